#pragma once

// What card games share: cards, sets of them, fair deals, and their places in a view.

#include <gameframe/cards/card.hpp>
#include <gameframe/cards/dealer.hpp>
#include <gameframe/cards/notation.hpp>
#include <gameframe/cards/zones.hpp>
