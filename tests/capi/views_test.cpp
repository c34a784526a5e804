// Slices, reshapes, transposes and broadcasts.
#include "capi/expressions.hpp"

namespace cudaops::test {
namespace {

using Views = FusedAndUnfused;
INSTANTIATE_TEST_SUITE_P(, Views, ::testing::Bool(), FusedAndUnfused::name);

cudaops_array numbered(const Extents& shape) { return make(CUDAOPS_INT32, counting(size_of(shape)), shape); }

TEST_P(Views, SlicesFollowPythonsRules) {
    struct Case {
        int64_t start, stop, step;
        Values expected;
    };
    for (const auto& [start, stop, step, expected] : std::vector<Case>{{1, -2, kNone, {1, 2, 3, 4}},
                                                                       {-100, 100, 3, {0, 3, 6}},
                                                                       {kNone, 0, -2, {6, 4, 2}},
                                                                       {2, -100, -1, {2, 1, 0}},
                                                                       {5, 2, 1, {}},
                                                                       {7, kNone, 1, {}},
                                                                       {1, INT64_MAX, INT64_MAX, {1}},
                                                                       {INT64_MAX, -INT64_MAX, -INT64_MAX, {6}}}) {
        EXPECT_TRUE(
            holds(cudaops_slice(numbered({7}), -1, start, stop, step), CUDAOPS_INT32, {std::ssize(expected)}, expected))
            << start << ":" << stop << ":" << step;
    }
}

TEST_P(Views, GetTakesEveryKindOfItem) {
    cudaops_array a = numbered({2, 3, 4});
    EXPECT_TRUE(holds(get(a, {CUDAOPS_AT(-1), CUDAOPS_NEW_AXIS, CUDAOPS_ELLIPSIS, CUDAOPS_AT(1)}), CUDAOPS_INT32,
                      {1, 3}, {13, 17, 21}));
    EXPECT_TRUE(holds(get(a, {CUDAOPS_AT(1), CUDAOPS_AT(2), CUDAOPS_AT(3)}), CUDAOPS_INT32, {}, {23}));
    EXPECT_TRUE(holds(get(a, {}), CUDAOPS_INT32, {2, 3, 4}, counting(24)));
    EXPECT_TRUE(holds(get(numbered({7, 1}), {CUDAOPS_RANGE(1, -2), CUDAOPS_AT(0)}), CUDAOPS_INT32, {4}, {1, 2, 3, 4}));
}

TEST_P(Views, AReadFollowsTheStrides) {
    cudaops_array a = reshape(cudaops_arange(10, 20, 1, CUDAOPS_INT32), {2, 5});
    EXPECT_TRUE(holds(cudaops_copy(get(a, {CUDAOPS_ALL, CUDAOPS_SLICE(1, kNone, 2)})), CUDAOPS_INT32, {2, 2},
                      {11, 13, 16, 18}));
}

TEST_P(Views, AReshapeOfAViewCountsInRowMajorOrder) {
    cudaops_array turned = permute(numbered({2, 3}), {1, 0});
    EXPECT_TRUE(holds(reshape(turned, {2, -1}), CUDAOPS_INT32, {2, 3}, {0, 3, 1, 4, 2, 5}));
    EXPECT_TRUE(holds(permute(reshape(turned, {2, 3}), {1, 0}), CUDAOPS_INT32, {3, 2}, {0, 4, 3, 2, 1, 5}));
    EXPECT_TRUE(holds(reshape(broadcast_to(numbered({2}), {3, 2}), {2, 3}), CUDAOPS_INT32, {2, 3}, {0, 1, 0, 1, 0, 1}));
}

TEST_P(Views, FlipSqueezeAndExpand) {
    cudaops_array a = numbered({2, 1, 2});
    const int32_t last = -1;
    EXPECT_TRUE(holds(cudaops_flip(a, nullptr, 0), CUDAOPS_INT32, {2, 1, 2}, {3, 2, 1, 0}));
    EXPECT_TRUE(holds(cudaops_flip(a, &last, 1), CUDAOPS_INT32, {2, 1, 2}, {1, 0, 3, 2}));
    EXPECT_TRUE(holds(cudaops_squeeze(a, nullptr, 0), CUDAOPS_INT32, {2, 2}, counting(4)));
    EXPECT_EQ(shape_of(cudaops_squeeze(a, &last, 0)), (Extents{2, 1, 2}));
    EXPECT_EQ(shape_of(cudaops_expand_dims(a, -1)), (Extents{2, 1, 2, 1}));
}

TEST_P(Views, SixteenAxesReverse) {
    const Extents shape(CUDAOPS_MAX_NDIM, 2);
    Values reversed_bits;
    for (uint32_t i = 0; i < 65536; ++i) {
        uint32_t reversed = 0;
        for (uint32_t bit = 0; bit < 16; ++bit) reversed |= ((i >> bit) & 1U) << (15 - bit);
        reversed_bits.push_back(reversed);
    }
    EXPECT_TRUE(holds(apply(cudaops_transpose, numbered(shape)), CUDAOPS_INT32, shape, reversed_bits));
}

TEST_P(Views, EmptyArraysPassThrough) {
    cudaops_array empty = numbered({2, 0});
    EXPECT_TRUE(holds(add(cudaops_transpose(empty), numbered({2})), CUDAOPS_INT32, {0, 2}, {}));
    EXPECT_TRUE(holds(reshape(empty, {5, -1}), CUDAOPS_INT32, {5, 0}, {}));
    EXPECT_TRUE(succeeded(set(empty, {CUDAOPS_AT(1)}, 3)));
    EXPECT_TRUE(succeeded(cudaops_to_host(empty, nullptr, 0)));
}

using LazyViews = ArrayTest;

TEST_F(LazyViews, CostNoLaunchAndNoMemory) {
    cudaops_array a = numbered({100, 100});
    const Growth launches("launches");
    const Growth peak = watch_peak_bytes();
    cudaops_array view = broadcast_to(reshape(cudaops_transpose(get(a, {CUDAOPS_RANGE(1, -1)})), {-1}), {1000, 9800});
    EXPECT_EQ(cudaops_size(view), 9800000);
    EXPECT_EQ(launches.count(), 0);
    EXPECT_EQ(peak.count(), 0);
}

TEST_F(LazyViews, ReachPositionsAboveTwoToThe32WithoutStoringThem) {
    const int64_t rows = 3000000;
    cudaops_array grid = cudaops_transpose(reshape(arange(rows * 5000, CUDAOPS_INT64), {rows, 5000}));
    EXPECT_TRUE(
        holds(get(reshape(grid, {-1}), {CUDAOPS_RANGE(-2, kNone)}), CUDAOPS_INT64, {2}, {14999994999, 14999999999}));
}

TEST_F(LazyViews, AVeryLongChainOfThemCanBeRead) {
    cudaops_array a = numbered({2, 3});
    for (int i = 0; i < 40001; ++i) {  // the shuffle repeats after four steps
        const Scope scope;
        cudaops_assign(a, reshape(cudaops_transpose(a), {2, 3}));
    }
    EXPECT_TRUE(holds(a, CUDAOPS_INT32, {2, 3}, {0, 3, 1, 4, 2, 5}));
}

}  // namespace
}  // namespace cudaops::test
