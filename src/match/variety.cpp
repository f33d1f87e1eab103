#include <gameframe/match/record.hpp>
#include <gameframe/match/variety.hpp>

#include "match/fingerprint.hpp"

namespace gameframe {

GameDigest GameDigest::of(const std::string& position, std::span<const std::string> moves, bool luck) {
    return {hash_of({&position, 1}), hash_of(moves), luck};
}

GameDigest GameDigest::of(const Record& record) { return of(record.position, record.moves, record.luck); }

void Variety::add(const GameDigest& game, std::uint64_t earlier) {
    luck_ = luck_ || game.luck || (compared_ > 0 && game.start != start_);
    start_ = game.start;
    ++compared_;
    if (earlier == 0) ++distinct_;
    twins_ += earlier;
}

double Variety::weight(std::uint64_t games) const {
    if (luck_ || twins_ == 0) return 1;
    const double chance_of_twins =
        static_cast<double>(2 * twins_) / static_cast<double>(compared_ * (compared_ - 1));
    return 1 / (1 + static_cast<double>(games - 1) * chance_of_twins);
}

}  // namespace gameframe
