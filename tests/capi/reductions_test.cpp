// What reductions give: axes, dtypes, NaN, ties and empty axes.
#include "capi/expressions.hpp"

namespace cudaops::test {
namespace {

using Reductions = FusedAndUnfused;
INSTANTIATE_TEST_SUITE_P(, Reductions, ::testing::Bool(), FusedAndUnfused::name);

TEST_P(Reductions, TakeAnyListOfAxes) {
    cudaops_array a = make(CUDAOPS_INT8, counting(12), {2, 3, 2});
    EXPECT_TRUE(holds(sum(a), CUDAOPS_INT64, {}, {66}));
    EXPECT_TRUE(holds(sum(a, {-1, 0}), CUDAOPS_INT64, {3}, {14, 22, 30}));
    EXPECT_TRUE(holds(sum(a, {1}, kKeepDims), CUDAOPS_INT64, {2, 1, 2}, {6, 9, 24, 27}));
    EXPECT_TRUE(holds(sum(a, {}), CUDAOPS_INT64, {2, 3, 2}, counting(12)));
    EXPECT_TRUE(holds(sum(make(CUDAOPS_INT8, {5}, {})), CUDAOPS_INT64, {}, {5}));
}

TEST_P(Reductions, NarrowIntegersAccumulateIn64Bits) {
    cudaops_array bytes = make(CUDAOPS_UINT8, Values(5, 200));
    EXPECT_TRUE(holds(reduce(cudaops_prod, bytes), CUDAOPS_UINT64, {}, {3.2e11}));
    EXPECT_TRUE(holds(sum(add(bytes, bytes)), CUDAOPS_UINT64, {}, {5 * 144}));
    EXPECT_TRUE(holds(reduce(cudaops_mean, make(CUDAOPS_INT64, Values(4, 0x1p62))), CUDAOPS_FLOAT64, {}, {0x1p62}));
}

TEST_P(Reductions, ATieGivesTheFirstPosition) {
    for (const int64_t count : {5000, 1000003}) {
        Values values(count, 0);
        for (const int64_t position : {int64_t{37}, int64_t{38}, int64_t{1024}, count - 1}) values[position] = 8;
        cudaops_array x = make(CUDAOPS_FLOAT32, values);
        EXPECT_TRUE(holds(reduce(cudaops_argmax, x), CUDAOPS_INT64, {}, {37}));
        EXPECT_TRUE(holds(reduce(cudaops_argmin, x), CUDAOPS_INT64, {}, {0}));
    }
    EXPECT_TRUE(holds(reduce(cudaops_argmin, make(CUDAOPS_FLOAT32, {1, 0, -0.0})), CUDAOPS_INT64, {}, {1}));
}

TEST_P(Reductions, ElementsEqualToTheIdentityStillHaveAPosition) {
    EXPECT_EQ(read(reduce(cudaops_argmax, make(CUDAOPS_FLOAT32, Values(5000, -kInf)))), Values{0});
    EXPECT_EQ(read(reduce(cudaops_argmin, make(CUDAOPS_UINT8, Values(5000, 255)))), Values{0});
    EXPECT_EQ(read(reduce(cudaops_max, make(CUDAOPS_FLOAT32, Values(5000, -kInf)))), Values{-kInf});
}

TEST_P(Reductions, PositionsCountInRowMajorOrderOfTheView) {
    cudaops_array a = make(CUDAOPS_INT32, {5, 0, 5, 0, 5, 5}, {2, 3});
    EXPECT_EQ(read(reduce(cudaops_argmin, a, {1, 0})), Values{1});
    EXPECT_EQ(read(reduce(cudaops_argmin, cudaops_transpose(a))), Values{1});
    EXPECT_EQ(read(reduce(cudaops_argmin, cudaops_flip(a, nullptr, 0))), Values{2});
}

TEST_P(Reductions, TheFirstNanWins) {
    Values values = counting(5000);
    values[2100] = values[4000] = kNan;
    cudaops_array x = make(CUDAOPS_FLOAT32, values);
    for (const Reduction function : {cudaops_min, cudaops_max, cudaops_sum}) {
        EXPECT_TRUE(holds(reduce(function, x), CUDAOPS_FLOAT32, {}, {kNan}));
    }
    for (const Reduction function : {cudaops_argmin, cudaops_argmax}) {
        EXPECT_TRUE(holds(reduce(function, x), CUDAOPS_INT64, {}, {2100}));
    }
}

TEST_P(Reductions, AnInfiniteTermGivesAnInfiniteSum) {
    Values values(5000, 1);
    values[7] = kInf;
    EXPECT_TRUE(holds(sum(make(CUDAOPS_FLOAT32, values)), CUDAOPS_FLOAT32, {}, {kInf}));
}

TEST_P(Reductions, NegativeZeroIsFalseAndNanIsTrue) {
    EXPECT_TRUE(holds(reduce(cudaops_any, make(CUDAOPS_FLOAT32, {-0.0, 0, -0.0})), CUDAOPS_BOOL, {}, {0}));
    EXPECT_TRUE(holds(reduce(cudaops_all, make(CUDAOPS_FLOAT32, {3, -0.0, 1})), CUDAOPS_BOOL, {}, {0}));
    EXPECT_TRUE(holds(reduce(cudaops_all, make(CUDAOPS_FLOAT32, {3, kNan, 0.5})), CUDAOPS_BOOL, {}, {1}));
}

TEST_P(Reductions, AnEmptyAxisGivesTheIdentityOrAnError) {
    cudaops_array empty = make(CUDAOPS_FLOAT32, {}, {2, 0});
    EXPECT_TRUE(holds(sum(empty, {1}), CUDAOPS_FLOAT32, {2}, {0, 0}));
    EXPECT_TRUE(holds(reduce(cudaops_prod, empty, {1}), CUDAOPS_FLOAT32, {2}, {1, 1}));
    EXPECT_TRUE(holds(reduce(cudaops_mean, empty, {1}), CUDAOPS_FLOAT32, {2}, {kNan, kNan}));
    EXPECT_TRUE(holds(reduce(cudaops_any, empty), CUDAOPS_BOOL, {}, {0}));
    EXPECT_TRUE(holds(reduce(cudaops_all, empty), CUDAOPS_BOOL, {}, {1}));
    for (const Reduction function : {cudaops_min, cudaops_max, cudaops_argmin, cudaops_argmax}) {
        EXPECT_TRUE(failed(reduce(function, empty, {1}), CUDAOPS_ERROR_SHAPE, {"empty"}));
        EXPECT_EQ(shape_of(reduce(function, empty, {0})), Extents{0});
    }
}

TEST_P(Reductions, ABroadcastAxisCountsEachElement) {
    cudaops_array rows = broadcast_to(make(CUDAOPS_INT32, {2, 3}), {10, 2});
    EXPECT_TRUE(holds(sum(rows, {0}), CUDAOPS_INT64, {2}, {20, 30}));
    EXPECT_TRUE(holds(reduce(cudaops_prod, rows, {0}), CUDAOPS_INT64, {2}, {1024, 59049}));
    EXPECT_TRUE(holds(reduce(cudaops_argmax, rows, {0}), CUDAOPS_INT64, {2}, {0, 0}));
}

TEST_P(Reductions, RowSumsMayBeUsedAsColumnTerms) {
    cudaops_array a = make(CUDAOPS_INT64, {1, 2, 3, 4}, {2, 2});
    cudaops_array row_sums = sum(a, {1});
    EXPECT_TRUE(holds(add(add(a, row_sums), reshape(row_sums, {2, 1})), CUDAOPS_INT64, {2, 2}, {7, 12, 13, 18}));
}

TEST_P(Reductions, VarianceDividesByTheCountLessTheCorrection) {
    cudaops_array x = make(CUDAOPS_INT32, {1, 3, 5, 7});
    EXPECT_TRUE(holds(cudaops_var(x, nullptr, 0, false, 0), CUDAOPS_FLOAT64, {}, {5}));
    EXPECT_TRUE(holds(cudaops_std(x, nullptr, 0, true, 2.75), CUDAOPS_FLOAT64, {1}, {4}));
    EXPECT_TRUE(holds(cudaops_var(x, nullptr, 0, false, 5), CUDAOPS_FLOAT64, {}, {kInf}));
}

}  // namespace
}  // namespace cudaops::test
