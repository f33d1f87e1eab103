#pragma once

// Tests of `encode_position`, and of the symmetries that it claims.

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/learn/shape.hpp>
#include <gameframe/testing/check_report.hpp>
#include <gameframe/testing/inspection.hpp>

namespace gameframe::checking {

using Contents = std::vector<std::uint8_t>;

inline Contents encoded(const IBoard& board, Seat viewer) {
    Inputs inputs;
    learn::encode(board, viewer, inputs);
    return {inputs.contents().begin(), inputs.contents().end()};
}

/// Objects to an encoding that changes its shape, or shows more than a seat sees.
class EncodingCheck {
public:
    Fault operator()(const Inspection& at) {
        for (int seat = 0; !at.board.over() && seat < at.board.traits().seats; ++seat) {
            Inputs inputs;
            try {
                learn::encode(at.board, Seat(seat), inputs);
                if (inputs.shape().size() == 1 && shape_.empty()) return std::nullopt;
                if (shape_.empty()) learn::symmetries_of(inputs.shape());
            } catch (const Error& error) {
                return error.what();
            }
            if (shape_.empty()) shape_ = inputs.shape();
            if (inputs.shape() != shape_)
                return "the encoding's shape is " + learn::to_string(inputs.shape()) + " here, and was " +
                       learn::to_string(shape_) + "; add the same regions in every position";
            if (!std::ranges::equal(inputs.contents(), encoded(*at.board.seen_by(Seat(seat)), Seat(seat))))
                return "the encoding is another on the board as " + to_string(Seat(seat)) +
                       " sees it; encode only what that seat may know";
            const auto own = inputs.contents().first(inputs.contents().size() - 2);  // without the turn
            if (first_.empty()) first_.assign(own.begin(), own.end());
            varies_ = varies_ || !std::ranges::equal(own, first_);
            ++positions_;
        }
        return std::nullopt;
    }

    /// Empty if the game has no encoding.
    const learn::Shape& shape() const { return shape_; }
    /// Whether many positions were seen, and all were encoded alike.
    bool is_constant() const { return positions_ > 2 * max_seats && !varies_; }

private:
    learn::Shape shape_;
    Contents first_;
    bool varies_ = false;
    int positions_ = 0;
};

/// Plays random games beside their mirror images. Wherever a symmetry leaves the start as it is, each move
/// must have an image, and the two games must end alike.
class SymmetryCheck {
public:
    static std::optional<CheckFailure> run(const Dealer& deal, Seed seed, const learn::Shape& shape) {
        const std::unique_ptr<IBoard> start = deal(seed);
        if (shape.empty() || start->over() || start->traits().hidden || !listed_moves(*start))
            return std::nullopt;
        const std::vector<learn::Permutation> turns = learn::symmetries_of(shape);
        Random random(seed);
        for (int game = 0; game < 8; ++game) {
            for (const learn::Permutation& turn : std::span(turns).subspan(1)) {
                const std::unique_ptr<IBoard> board = start->clone();
                if (!SymmetryCheck(turn, Seat(game % start->traits().seats)).holds_in_a_game(*board, random))
                    return CheckFailure{
                        "symmetry",
                        "the last of these moves has no mirror image that plays alike; give the grid "
                        "in encode_position a smaller Symmetry",
                        seed, move_texts(board->history())};
            }
        }
        return std::nullopt;
    }

private:
    using Boards = std::vector<std::unique_ptr<IBoard>>;

    SymmetryCheck(const learn::Permutation& turn, Seat viewer) : turn_(&turn), viewer_(viewer) {}

    Contents image_of(const IBoard& board) const {
        if (board.over()) return {};
        const Contents contents = encoded(board, viewer_);
        Contents image(contents.size());
        for (std::size_t place = 0; place < contents.size(); ++place)
            image[(*turn_)[place]] = contents[place];
        return image;
    }

    bool holds_in_a_game(IBoard& board, Random& random) const {
        if (image_of(board) != encoded(board, viewer_)) return true;
        // An encoding may leave something out, so several boards may look like the image.
        Boards images;
        images.push_back(board.clone());
        while (!board.over() && board.ply() < 60 && !images.empty() && images.size() < 8) {
            board.push_move(board.random_move(random));
            images = images_after(images, board);
        }
        return !images.empty();
    }

    Boards images_after(const Boards& earlier, const IBoard& board) const {
        const Contents wanted = image_of(board);
        Boards images;
        for (const std::unique_ptr<IBoard>& image : earlier) {
            for (const IMove& move : image->moves()) {
                image->push_move(move);
                if ((image->over() ? Contents() : encoded(*image, viewer_)) == wanted &&
                    status_of(*image) == status_of(board))
                    images.push_back(image->clone());
                image->pop_move();
            }
        }
        return images;
    }

    const learn::Permutation* turn_;
    Seat viewer_;
};

}  // namespace gameframe::checking
