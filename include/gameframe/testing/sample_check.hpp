#pragma once

// Tests that `sample` deals all the positions that a viewer cannot rule out, and no others. Those are too
// many to list, so it compares facts, such as that a seat holds a card.

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <gameframe/testing/check_report.hpp>
#include <gameframe/testing/secret_checks.hpp>

namespace gameframe::checking {

class SampleCheck {
public:
    /// It draws about `budget` samples for each of its two tests.
    SampleCheck(Dealer deal, const IStateProbe& probe, int budget)
        : deal_(std::move(deal)), probe_(&probe), budget_(budget) {}

    std::optional<CheckFailure> run(Seed seed) {
        // A sound sample misses a very unlikely truth now and then, so one miss is no evidence.
        constexpr int enough_misses = 4;
        if (auto failure = find(seed, 48, enough_misses, &SampleCheck::misses_the_truth)) return failure;
        return find(seed, 200, 1, &SampleCheck::contradicts_the_last_move);
    }

private:
    using Facts = std::set<std::string>;
    using Test = Fault (SampleCheck::*)(const IBoard&, Seat);

    /// Tests one position of each game. Gives the earliest fault, if there are `enough`.
    std::optional<CheckFailure> find(Seed seed, std::uint64_t games, int enough, Test test) {
        std::optional<CheckFailure> earliest;
        drawn_ = 0;
        for (std::uint64_t game = 0; game < games && (drawn_ < budget_ || earliest); ++game) {
            const Seed deal(seed.value() + game);
            const std::unique_ptr<IBoard> board = some_position(deal);
            if (board->over()) continue;
            const Fault fault = (this->*test)(*board, random_.pick(viewers_of(*board)));
            if (!fault) continue;
            if (!earliest || board->ply() < std::ssize(earliest->moves))
                earliest = {"sample", *fault, deal, move_texts(board->history())};
            if (--enough == 0) return earliest;
        }
        return std::nullopt;
    }

    std::unique_ptr<IBoard> some_position(Seed deal) {
        std::unique_ptr<IBoard> board = deal_(deal);
        while (!board->over() && board->ply() < 400) board->push_move(board->random_move(random_));
        for (int back = random_.random_int(std::min(1, board->ply()), board->ply()); back > 0; --back)
            board->pop_move();
        return board;
    }

    std::unique_ptr<IBoard> draw(const IBoard& seen) {
        ++drawn_;
        return seen.sample(random_);
    }

    Facts facts_of(const IBoard& board) const {
        Facts facts;
        const std::unique_ptr<IBoard> bare = probe_->without_history(board);
        for (int number = 0; const Zone& zone : bare->view().zones) {
            const std::string place = " in zone " + std::to_string(++number) + ", " + quote(zone.name);
            for (const Cell& cell : zone.cells)
                if (cell.piece) facts.insert(quote(cell.piece->label()) + place);
        }
        for (const char mark : bare->position()) facts.insert(quote({&mark, 1}) + " in its position text");
        const Moves legal = listed_moves(board).value_or(Moves());
        for (std::size_t place = 0; place < std::min<std::size_t>(legal.size(), 64); ++place)
            facts.insert("the move " + quote(legal[place].text()) + " open to " + to_string(board.turn()));
        return facts;
    }

    /// The same, and who plays what in a random game from there, which shows up hands that no view does.
    Facts facts_and_future_of(const IBoard& board) {
        Facts facts = facts_of(board);
        const std::unique_ptr<IBoard> game = board.clone();
        for (int ply = 0; ply < 60 && !game->over(); ++ply) {
            const IMove move = game->random_move(random_);
            facts.insert(to_string(game->turn()) + " able to play " + quote(move.text()));
            game->push_move(move);
        }
        return facts;
    }

    Fault misses_the_truth(const IBoard& board, Seat viewer) {
        const std::unique_ptr<IBoard> seen = board.seen_by(viewer);
        const std::uint64_t truth = identity_of(board, *probe_);
        Facts missed = facts_of(board);
        std::map<std::uint64_t, int> counts;
        for (std::size_t draws = 1; draws <= 1000; ++draws) {
            const std::unique_ptr<IBoard> guess = draw(*seen);
            const std::uint64_t identity = identity_of(*guess, *probe_);
            if (identity == truth) return std::nullopt;
            if (++counts[identity] == 1 && !missed.empty())
                for (const std::string& fact : facts_of(*guess)) missed.erase(fact);
            const bool too_many_to_meet =
                draws >= 40 && counts.size() > std::min<std::size_t>(draws * 9 / 10, 150);
            if (missed.empty() && too_many_to_meet) return std::nullopt;
        }
        const std::string fault =
            "a sample() of " + to_string(viewer) + "'s view never gives the true position";
        const std::string remedy = "; it must be able to deal all that the view allows";
        if (!missed.empty()) return fault + ", which has " + *missed.begin() + remedy;
        // While some deals have come up only once, others may be still to come.
        const bool met_all = std::ranges::none_of(counts, [](const auto& one) { return one.second == 1; });
        return met_all ? Fault(fault + remedy) : std::nullopt;
    }

    /// What samples often hold after a move must be possible in some deal that allowed the move.
    Fault contradicts_the_last_move(const IBoard& board, Seat viewer) {
        if (board.ply() == 0) return std::nullopt;
        const std::unique_ptr<IBoard> earlier = board.clone();
        earlier->pop_move();
        const std::unique_ptr<IBoard> before = earlier->seen_by(viewer);
        const std::unique_ptr<IBoard> after = board.seen_by(viewer);
        const std::uint64_t look = look_of(*after, *probe_);

        Facts unexplained = frequent_facts(*after, 16, 0.2);
        int draws = 0;
        int agreeing = 0;
        for (; draws < 1500 && agreeing < 200 && !unexplained.empty(); ++draws) {
            if (draws == 100 && agreeing < 4) break;  // too rare to judge
            const std::unique_ptr<IBoard> guess = draw(*before);
            if (!play_as_shown(*guess, *after->peek_move(), viewer)) continue;
            const std::unique_ptr<IBoard> seen = guess->seen_by(viewer);
            if (!probe_->may_be_equal(*seen, *after) || look_of(*seen, *probe_) != look) continue;
            ++agreeing;
            for (const std::string& fact : facts_and_future_of(*guess)) unexplained.erase(fact);
        }
        // A move that every deal allows, such as "the third card", is taken to rule nothing out.
        if (unexplained.empty() || agreeing < 40 || agreeing == draws) return std::nullopt;
        // By luck alone, a fact that should have come up twenty times stays away once in 500 million.
        const Facts expected = frequent_facts(*after, 300, 20.0 / agreeing);
        std::erase_if(unexplained, [&expected](const std::string& fact) { return !expected.contains(fact); });
        if (unexplained.empty()) return std::nullopt;
        return "a sample() of " + to_string(viewer) + "'s view often has " + *unexplained.begin() +
               ", which " + quote(after->peek_move()->text()) +
               " has just ruled out; keep what a move shows in the state, such as a void suit, and deal to "
               "agree; or else seen_by shows too much";
    }

    Facts frequent_facts(const IBoard& seen, int draws, double least_share) {
        std::map<std::string, int> counts;
        for (int count = 0; count < draws; ++count)
            for (const std::string& fact : facts_and_future_of(*draw(seen))) ++counts[fact];
        Facts frequent;
        for (const auto& [fact, count] : counts)
            if (count > draws * least_share) frequent.insert(fact);
        return frequent;
    }

    /// Plays a move that `viewer` would be shown as `shown`, if there is one.
    bool play_as_shown(IBoard& board, const IMove& shown, Seat viewer) {
        Moves legal = listed_moves(board).value_or(Moves());
        random_.shuffle(legal);
        for (const IMove& move : legal) {
            if (board.move_seen_by(move, viewer) != shown) continue;
            board.push_move(move);
            return true;
        }
        return false;
    }

    Dealer deal_;
    const IStateProbe* probe_;
    int budget_;
    int drawn_ = 0;
    Random random_ = Inspection::random();
};

}  // namespace gameframe::checking
