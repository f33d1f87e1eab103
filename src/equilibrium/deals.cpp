#include "equilibrium/deals.hpp"

#include <cmath>

namespace gameframe::cfr {
namespace {

constexpr std::uint64_t most_samples = 400'000;
constexpr std::uint64_t least_samples_a_deal = 50;
/// A game may list one deal many times, as when it rolls its dice in every order.
constexpr std::size_t most_listings_a_deal = 64;

}  // namespace

DealCensus::DealCensus(DealFunction deal, const KeyMaker& maker, std::size_t most, Duration patience,
                       Seed seed)
    : deal_(std::move(deal)), maker_(&maker), most_(most), patience_(patience), random_(seed) {
    const Random unused = random_;
    std::unique_ptr<IBoard> first = deal_(random_);
    if (random_ == unused) {
        add(std::move(first), 1);
    } else if (!list_deals(*first)) {
        deals_.clear();
        by_identity_.clear();
        most_ = std::min<std::size_t>(most_, most_samples / least_samples_a_deal);
        return;
    }
    normalize();
}

bool DealCensus::list_deals(const IBoard& first) {
    std::size_t listings = 0;
    const auto take = [&](std::unique_ptr<IBoard> board, double weight) {
        if (weight < 0 || !std::isfinite(weight))
            throw Error("the game's possible_deals gave a weight that is negative or no number");
        if (++listings > most_ * most_listings_a_deal) throw TooLarge();
        if (weight > 0) add(std::move(board), weight);
    };
    if (!first.seen_by(Seat::spectator)->possible_deals(take)) return false;
    if (deals_.empty())
        throw Error("the game's possible_deals gave no deal; add each that 'sample' could give");
    // The list leaves out other games if the set-up also deals something face up.
    const std::uint64_t open = maker_->view(first, Seat::spectator);
    for (int trial = 0; trial < 500; ++trial)
        if (maker_->view(*deal_(random_), Seat::spectator) != open) return false;
    return true;
}

void DealCensus::add(std::unique_ptr<IBoard> board, double weight) {
    const auto [place, fresh] =
        by_identity_.try_emplace(maker_->identity(*board), static_cast<std::uint32_t>(deals_.size()));
    if (fresh) deals_.push_back({std::move(board), 0});
    deals_[place->second].weight += weight;
    if (deals_.size() > most_) throw TooLarge();
}

bool DealCensus::advance(Budget::Meter& meter) {
    const Budget clock{Turn()};
    while (!complete_ && meter.spend()) {
        add(deal_(random_), 1);
        if (++samples_ % 64 != 0 || !sampled_enough(spent_ + clock.elapsed())) continue;
        level_if_even();
        normalize();
    }
    spent_ += clock.elapsed();
    return complete_;
}

bool DealCensus::sampled_enough(Duration spent) const {
    return samples_ >= most_samples ||
           (spent >= patience_ && samples_ >= least_samples_a_deal * deals_.size());
}

// Most games deal evenly. Where a chi-square test finds nothing against that, even odds are the better
// estimate.
void DealCensus::level_if_even() {
    const auto count = static_cast<double>(deals_.size());
    const double mean = static_cast<double>(samples_) / count;
    double chi_square = 0;
    for (const Deal& deal : deals_) chi_square += (deal.weight - mean) * (deal.weight - mean) / mean;
    if (chi_square > count + 4 * std::sqrt(2 * count)) return;
    for (Deal& deal : deals_) deal.weight = 1;
}

void DealCensus::normalize() {
    double total = 0;
    for (const Deal& deal : deals_) total += deal.weight;
    for (Deal& deal : deals_) deal.weight /= total;
    complete_ = true;
}

}  // namespace gameframe::cfr
