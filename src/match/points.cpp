#include <algorithm>
#include <cmath>

#include <gameframe/match/points.hpp>
#include <gameframe/support/elo.hpp>

namespace gameframe {

void BlockPoints::add(double total, double count) {
    ++blocks_;
    total_ += total;
    count_ += count;
    total_squares_ += total * total;
    count_squares_ += count * count;
    products_ += total * count;
    lowest_ = std::min(lowest_, total / count);
    highest_ = std::max(highest_, total / count);
}

std::optional<Mean> BlockPoints::mean(double weight) const {
    if (blocks_ == 0) return std::nullopt;
    return mean_allowing_for(highest_ - lowest_, weight);
}

// The variance is that of a ratio, since blocks differ in size.
Mean BlockPoints::mean_allowing_for(double deviation, double weight) const {
    const double value = total_ / count_;
    const double evidence = blocks_ * weight;
    if (evidence < 2 || deviation == 0) return {value};
    const double size = count_ / blocks_;
    const double squares =
        std::max(0.0, total_squares_ - 2 * value * products_ + value * value * count_squares_);
    const double variance = squares / (size * size * blocks_) + deviation * deviation / evidence;
    return {value, mean_interval(value, variance, evidence)};
}

void BlockLeads::add_forfeit(bool by_opponent, double count) {
    forfeits_.add(by_opponent ? count : -count, count);
}

double BlockLeads::widest() const {
    return std::max({played_.highest_, -played_.lowest_, forfeits_.blocks_ > 0 ? 1.0 : 0.0});
}

BlockPoints BlockLeads::with_forfeits() const {
    const double lead = widest();
    BlockPoints all = played_;
    all.blocks_ += forfeits_.blocks_;
    all.total_ += lead * forfeits_.total_;
    all.count_ += forfeits_.count_;
    all.total_squares_ += lead * lead * forfeits_.total_squares_;
    all.count_squares_ += forfeits_.count_squares_;
    all.products_ += lead * forfeits_.products_;
    return all;
}

std::optional<Mean> BlockLeads::mean(double weight) const {
    const BlockPoints all = with_forfeits();
    if (all.blocks_ == 0) return std::nullopt;
    return all.mean_allowing_for(2 * widest(), weight);
}

// Each hypothesis fixes the ratio of a normal lead's mean to its deviation, and takes the likeliest
// deviation.
SprtState BlockLeads::judge(const Sprt& test, std::uint64_t games, double weight) const {
    const BlockPoints all = with_forfeits();
    const double seen = all.total_squares_ > 0 ? all.total_ / std::sqrt(all.blocks_ * all.total_squares_) : 0;
    const auto fit = [&](double elo) {
        const double ratio = elo / (2 * elo_per_logit<double>)*std::sqrt(static_cast<double>(games));
        const double precision = (seen * ratio + std::hypot(seen * ratio, 2)) / 2;
        return std::log(precision) - (precision * precision + ratio * ratio) / 2 + seen * ratio * precision;
    };
    return SprtState::at(test, all.blocks_ * weight * (fit(test.elo1) - fit(test.elo0)), weight);
}

}  // namespace gameframe
