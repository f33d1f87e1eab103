#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include <gameframe/cards/card.hpp>
#include <gameframe/core/error.hpp>
#include <gameframe/support/containers.hpp>

namespace gameframe {

namespace detail {

inline constexpr std::size_t most_hands = 16;

/// The open places of all the hands that may get the same cards.
struct Pool {
    Cards allowed;
    int room = 0;
    Cards dealt{};

    void take(Cards cards) { dealt |= cards, room -= cards.size(); }
};
using Pools = boost::container::static_vector<Pool, most_hands + 1>;

[[noreturn, gnu::cold]] inline void throw_no_deal(const std::string& reason) {
    throw BadInput("no deal fits what is known of the hands: " + reason);
}

/// Places the cards that some pools may get and others may not. Each goes to a pool in proportion to the
/// number of deals that then remain, which is what makes every whole deal as likely as the next.
class DealCounter {
public:
    DealCounter(Pools& pools, Cards cards) : pools_(&pools), cards_(cards) {
        constexpr std::size_t most_counts = std::size_t{1} << 22;
        std::size_t size = 1;
        for (std::size_t i = 0; i < pools.size(); ++i) {
            strides_[i] = size;
            size *= static_cast<std::size_t>(std::min(pools[i].room, (cards & pools[i].allowed).size()) + 1);
            if (size > most_counts)
                throw Unsupported(
                    "too many hands are barred from different cards to count the deals; bar fewer");
        }
        counts_.assign(size, unknown);
    }

    /// False if there is no way.
    bool place(Random& random) {
        if (count(cards_, 0) == 0) return false;
        std::size_t index = 0;
        for (Cards left = cards_; !left.empty(); left -= left.lowest()) {
            double share = random.fraction() * count(left, index);
            std::size_t chosen = 0;
            for (std::size_t pool = 0; pool < pools_->size() && share >= 0; ++pool) {
                const double deals = count_after(pool, left, index);
                if (deals > 0) chosen = pool;
                share -= deals;
            }
            (*pools_)[chosen].take(left.lowest());
            index += strides_[chosen];
        }
        return true;
    }

private:
    static constexpr double unknown = -1;

    /// The ways to put the cards `left` in the pools' open places, told apart. The cards that may go anywhere
    /// then fill the rest in a number of ways that is always the same. `index` says how many each pool took.
    double count(Cards left, std::size_t index) {
        if (left.empty()) return 1;
        if (counts_[index] == unknown) {
            double sum = 0;
            for (std::size_t pool = 0; pool < pools_->size(); ++pool) sum += count_after(pool, left, index);
            counts_[index] = sum;
        }
        return counts_[index];
    }

    /// Those of them in which `pool` gets the lowest card.
    double count_after(std::size_t pool, Cards left, std::size_t index) {
        int& room = (*pools_)[pool].room;
        if (room == 0 || !(*pools_)[pool].allowed.contains(left.lowest())) return 0;
        --room;
        const double rest = count(left - left.lowest(), index + strides_[pool]);
        return ++room * rest;
    }

    Pools* pools_;
    Cards cards_;
    std::array<std::size_t, most_hands + 1> strides_{};
    boost::container::small_vector<double, 512> counts_;
};

}  // namespace detail

/// Completes hands from a pack, so that every deal which fits what is known is as likely as the next. It
/// never tries and retries, so it is as sure with one deal left as with many.
class CardDealer {
public:
    explicit CardDealer(Cards pack = Cards::deck()) : pack_(pack) {}

    /// Has `deal` bring `hand` up to `size` cards. It keeps those that it holds, which no other hand then
    /// gets, and gains none that is `barred`, such as a suit that it failed to follow. At most 16 hands.
    void add_hand(Cards& hand, int size, Cards barred = {}) {
        if (hands_.size() == detail::most_hands) throw Unsupported("a CardDealer serves at most 16 hands");
        if (hand.size() > size)
            detail::throw_no_deal("a hand of " + std::to_string(size) + " cannot hold " + hand.text());
        if (!(hand & held_).empty()) detail::throw_no_deal("two hands hold " + (hand & held_).text());
        held_ |= hand;
        hands_.push_back({&hand, size - hand.size(), barred});
    }

    /// Deals, once, and returns the cards that are left over.
    /// @throws BadInput, changing no hand, if no deal fits.
    Cards deal(Random& random) {
        const Cards pack = pack_ - held_;
        int spare = pack.size();
        detail::Pools pools;
        for (Hand& hand : hands_) {
            hand.pool = join(pools, pack - hand.barred, hand.room);
            spare -= hand.room;
        }
        if (spare < 0) detail::throw_no_deal("the pack is " + std::to_string(-spare) + " short");
        join(pools, pack, spare);
        fill(pools, pack, random);

        Cards rest = pack;
        for (const Hand& hand : hands_) {
            if (hand.room == 0) continue;
            const Cards drawn = (pools[hand.pool].dealt & rest).pick(hand.room, random);
            *hand.cards |= drawn;
            rest -= drawn;
        }
        return rest;
    }

private:
    struct Hand {
        Cards* cards;
        int room;
        Cards barred;
        std::size_t pool = 0;
    };

    static std::size_t join(detail::Pools& pools, Cards allowed, int room) {
        if (room == 0) return 0;
        std::size_t index = 0;
        while (index < pools.size() && pools[index].allowed != allowed) ++index;
        if (index == pools.size()) pools.push_back({allowed});
        pools[index].room += room;
        return index;
    }

    static void fill(detail::Pools& pools, Cards pack, Random& random) {
        Cards wanted;
        Cards shared;  // by two pools or more
        Cards anywhere = pack;
        for (const detail::Pool& pool : pools) {
            shared |= wanted & pool.allowed;
            wanted |= pool.allowed;
            anywhere &= pool.allowed;
        }
        if (wanted != pack) detail::throw_no_deal("no hand may hold " + (pack - wanted).text());
        for (detail::Pool& pool : pools) {
            pool.take(pool.allowed - shared);
            if (pool.room < 0) detail::throw_no_deal("there is no room for all of " + pool.dealt.text());
        }
        const Cards limited = shared - anywhere;
        if (!limited.empty() && !detail::DealCounter(pools, limited).place(random))
            detail::throw_no_deal("there is no room for all of " + limited.text());
        for (detail::Pool& pool : pools) {
            pool.take(anywhere.pick(pool.room, random));
            anywhere -= pool.dealt;
        }
    }

    Cards pack_;
    Cards held_;
    boost::container::static_vector<Hand, detail::most_hands> hands_;
};

}  // namespace gameframe
