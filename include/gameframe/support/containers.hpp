#pragma once

// Boost's containers, without a false warning: g++ cannot see that a small_vector on its inline storage is no
// longer than that storage.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>
#pragma GCC diagnostic pop
