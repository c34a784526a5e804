#include "fusion/index.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace cudaops {
namespace {

int64_t value_of(const Index& index, const std::vector<int64_t>& atom_values) {
    int64_t sum = index.constant;
    for (const Term& term : index.terms) sum += term.coefficient * atom_values[term.atom];
    return sum;
}

/// Also checks that each atom and dividend is within its bound.
int64_t evaluate(const Index& index, const IndexAlgebra& algebra, const std::vector<int64_t>& loops) {
    std::vector<int64_t> values;
    for (const Atom& atom : algebra.atoms()) {
        const bool is_loop = atom.kind == Atom::Kind::Loop;
        const int64_t whole = is_loop ? loops[atom.id] : value_of(atom.dividend, values);
        EXPECT_TRUE(whole >= 0 && whole < (is_loop ? atom.bound : atom.dividend_bound));
        values.push_back(whole / atom.divisor);
        EXPECT_LT(values.back(), atom.bound);
    }
    return value_of(index, values);
}

/// Three extents whose product is 360.
Shape random_shape(std::mt19937& random) {
    std::array<int64_t, 3> extents{1, 1, 1};
    for (const int64_t prime : {2, 2, 2, 3, 3, 5}) extents[random() % 3] *= prime;
    return Shape(extents);
}

TEST(IndexAlgebra, ChainsOfReshapesSwapsAndFlipsAgreeWithPlainArithmetic) {
    for (unsigned seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        IndexAlgebra algebra;
        Shape shape{24, 1, 15};
        Coordinates coordinates{algebra.loop(0, 24), {}, algebra.loop(1, 15)};
        std::vector<int64_t> expected(360);
        std::iota(expected.begin(), expected.end(), 0);
        for (unsigned link = 0; link < 1 + seed % 12; ++link) {
            const Shape next = random_shape(random);
            const Coordinates reshaped = algebra.reshape(coordinates, shape, next);
            const bool flip = random() % 2 == 0;
            shape = {next[2], next[1], next[0]};
            coordinates = {reshaped[2], flip ? reshaped[1] * -1 + (next[1] - 1) : reshaped[1], reshaped[0]};
            for (int64_t& position : expected) {
                const int64_t middle = position / next[2] % next[1];
                position = (position % next[2] * next[1] + (flip ? next[1] - 1 - middle : middle)) * next[0] +
                           position / next[2] / next[1];
            }
        }
        const Index position = flatten(coordinates, shape);
        for (int64_t start = 0; start < 360; ++start) {
            ASSERT_EQ(evaluate(position, algebra, {start / 15, start % 15}), expected[start]) << "seed " << seed;
        }
    }
}

TEST(IndexAlgebra, SplittingAndJoiningCancel) {
    IndexAlgebra algebra;
    const Index position = algebra.loop(0, 3003);
    const Shape shape{7, 1, 33, 13};
    EXPECT_EQ(flatten(algebra.unflatten(position, shape), shape), position);
}

TEST(IndexAlgebra, LanesOfOneGroupShareAQuotient) {
    IndexAlgebra algebra;
    const Index group = algebra.loop(0, 1000);
    EXPECT_EQ(algebra.quotient(group * 4 + 3, 4, 4000), group);
    EXPECT_EQ(algebra.quotient(group * 4 + 3, 100, 4000), algebra.quotient(group, 25, 1000));
    EXPECT_NE(algebra.quotient(group * 4 + 3, 101, 4000), algebra.quotient(group * 4, 101, 4000));
}

}  // namespace
}  // namespace cudaops
