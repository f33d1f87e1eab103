#include <cmath>
#include <ranges>

#include <doctest/doctest.h>

#include <gameframe/learn/inference.hpp>

#include "train/episode.hpp"
#include "train/gradient.hpp"
#include "train/patterns.hpp"

namespace gameframe::test {
namespace {

using learn::Network;

/// A 9 x 9 grid and a number, filled at random.
void fill_at_random(Inputs& inputs, Random& random, int stones) {
    inputs.clear();
    const auto grid = inputs.grid(9, 9, 3, Symmetry::square);
    for (int stone = 0; stone < stones; ++stone) grid.put(random.random_int(0, 80), random.random_int(1, 2));
    inputs.number(random.random_int(0, 4), 4);
}

Network random_network(const std::shared_ptr<const learn::Tuples>& tuples, std::size_t width,
                       Random& random) {
    Network network(tuples, width);
    for (float& weight : network.all()) weight = static_cast<float>(random.fraction() - 0.5) / 4;
    learn::round_table(network);
    return network;
}

/// The network as the manual describes it, with plain loops.
double plain_output(const Network& network, std::span<const std::uint8_t> contents) {
    const std::vector<std::uint32_t> bases = learn::contents_by_place(network.tuples().shape());
    std::vector<double> sums(network.width());
    for (const learn::Tuple& tuple : network.tuples().all()) {
        learn::Row number = 0;
        for (const learn::Place place : tuple.places | std::views::reverse)
            number = number * bases[place] + contents[place];
        for (std::size_t column = 0; column < sums.size(); ++column)
            sums[column] += network.row(tuple.first_row + number)[column];
    }
    if (network.is_table()) return sums.front();
    double output = network.output_bias().front();
    for (std::size_t unit = 0; unit < Network::block; ++unit) {
        double hidden = network.hidden_biases()[unit];
        for (std::size_t column = 0; column < sums.size(); ++column)
            hidden += std::max(sums[column], 0.0) * network.hidden_weights()[column * Network::block + unit];
        output += std::max(hidden, 0.0) * network.output_weights()[unit];
    }
    return output;
}

std::shared_ptr<const learn::Tuples> few_tuples(const learn::Shape& shape) {
    std::vector<learn::Tuple> tuples{{0, {81}}};
    for (learn::Place place = 0; place < 71; ++place)
        tuples.push_back(
            {5 + 27U * (place % 3),
             {place, static_cast<learn::Place>(place + 1), static_cast<learn::Place>(place + 10)}});
    return std::make_shared<const learn::Tuples>(shape, std::move(tuples));
}

TEST_CASE("a running inference agrees with plain loops, and exactly with a fresh one") {
    Random random(Seed(1));
    Inputs inputs;
    fill_at_random(inputs, random, 0);
    for (const std::size_t width : {1U, 32U, 64U}) {
        const Network network = random_network(few_tuples(inputs.shape()), width, random);
        learn::Inference running(network);
        for (int position = 0; position < 30; ++position) {
            fill_at_random(inputs, random, position % 8 == 7 ? 60 : position % 3);
            const float output = running.run(inputs);
            CHECK(output == doctest::Approx(plain_output(network, inputs.contents())).epsilon(1e-4));
            CHECK(output == learn::Inference(network).run(inputs));
        }
        inputs.number(0, 1);
        CHECK_THROWS_AS(running.run(inputs), Unsupported);
        fill_at_random(inputs, random, 0);
    }
}

TEST_CASE("gradients agree with finite differences") {
    Random random(Seed(2));
    Inputs inputs;
    fill_at_random(inputs, random, 30);
    const Network network = random_network(few_tuples(inputs.shape()), 64, random);
    std::vector<learn::Row> rows;
    network.tuples().find_rows(inputs.contents(), rows);
    const float target = 0.9F;
    for (const double stake : {0.0, 3.0}) {
        const auto loss = [&] {
            const double output = plain_output(network, inputs.contents());
            return stake > 0 ? std::pow((output - target) / stake, 2) / 2
                             : std::log1p(std::exp(output)) - target * output;
        };
        train::Gradient gradient(network, stake);
        gradient.add(rows, 0);
        gradient.clear();
        gradient.add(rows, target);

        int nonzero = 0;
        const auto compare = [&](float& weight, float derivative) {
            constexpr float step = 0x1p-16F;
            const float usual = std::exchange(weight, weight + step);
            const double above = loss();
            weight = usual - step;
            const double slope = (above - loss()) / (2 * step);
            weight = usual;
            CHECK(std::abs(slope - derivative) < 1e-6 + 0.01 * std::abs(slope));
            nonzero += std::abs(slope) > 1e-4 ? 1 : 0;
        };
        const std::size_t size = network.layers().size();
        for (std::size_t index = 0; index < size; index += index < size - 70 ? 37 : 1)
            compare(network.layers()[index], gradient.of_layers()[index]);
        for (const learn::Row row : gradient.rows())
            compare(network.row(row)[row % 64], gradient.of_row(row)[row % 64]);
        CHECK(nonzero > 30);
    }
}

TEST_CASE("a grid's symmetries are the turns that it names") {
    CHECK(learn::symmetries_of({{2, 3, 2, Symmetry::rectangle}, {0, 1, 2}}) ==
          std::vector<learn::Permutation>{
              {0, 1, 2, 3, 4, 5, 6}, {2, 1, 0, 5, 4, 3, 6}, {3, 4, 5, 0, 1, 2, 6}, {5, 4, 3, 2, 1, 0, 6}});
    CHECK(learn::symmetries_of({{2, 2, 2, Symmetry::diagonal}}).back() == learn::Permutation{0, 2, 1, 3});
    CHECK_THROWS_AS(learn::symmetries_of({{2, 3, 2, Symmetry::square}}), Error);
}

TEST_CASE("every shape of grid gets tuples within the limits") {
    for (const Symmetry symmetry : {Symmetry::none, Symmetry::rectangle})
        for (const Region grid :
             {Region{1, 1, 1}, Region{1, 60, 2}, Region{30, 2, 3}, Region{7, 7, 256}, Region{12, 12, 11}}) {
            const auto tuples = train::network_tuples({{grid.rows, grid.columns, grid.contents, symmetry}});
            CHECK(tuples->rows() < 500'000);
            CHECK(std::ssize(tuples->all()) >= grid.places());
        }
    // Four clumps of four places, each in its eight turns.
    const auto table = train::table_tuples({{4, 4, 16, Symmetry::square}}, 4);
    CHECK(table->all().size() == 32);
    CHECK(table->rows() == 4 * 65'536);
}

TEST_CASE("targets blend what followed, change sides, and stop at a random move") {
    train::Episode episode{.moments = {{Seat(0), 0, 0.2F},
                                       {Seat(1), 0, 0.6F, false, true},
                                       {Seat(0), 0, 0.5F, true},
                                       {Seat(1), 0, 0.4F}},
                           .contents = {0, 1, 2, 3},
                           .results = {1, 0},
                           .teams = Teams::none(2),
                           .one_view = true};
    std::array<float, 4> targets{-1, -1, -1, -1};
    episode.back_up(
        0.5, [](const train::Episode::Moment& moment, auto) { return double{moment.estimate}; },
        [&](std::span<const std::uint8_t> contents, float target) { targets.at(contents[0]) = target; });
    CHECK(targets[3] == 0);
    CHECK(targets[2] == doctest::Approx((0.5 + 0.8) / 2));
    CHECK(targets[1] == -1);
    CHECK(targets[0] == doctest::Approx(0.4));
}

}  // namespace
}  // namespace gameframe::test
