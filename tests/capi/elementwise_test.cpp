// Ways in which fusing element-wise work could change its result.
#include <cmath>

#include "capi/expressions.hpp"

namespace cudaops::test {
namespace {

using Elementwise = FusedAndUnfused;
INSTANTIATE_TEST_SUITE_P(, Elementwise, ::testing::Bool(), FusedAndUnfused::name);

TEST_P(Elementwise, KernelsAreToldApartByInputDtype) {
    const auto scaled = [](cudaops_array v) { return add(multiply(astype(v, CUDAOPS_FLOAT32), 2), 1); };
    EXPECT_TRUE(holds(scaled(make(CUDAOPS_UINT8, {200, 3})), CUDAOPS_FLOAT32, {2}, {401, 7}));
    EXPECT_TRUE(holds(scaled(make(CUDAOPS_INT8, {-56, 3})), CUDAOPS_FLOAT32, {2}, {-111, 7}));
}

TEST_P(Elementwise, KernelsAreToldApartByWhatTheyShare) {
    cudaops_array a = make(CUDAOPS_INT32, {5, 7});
    cudaops_array b = make(CUDAOPS_INT32, {1, 2});
    EXPECT_TRUE(holds(subtract(multiply(a, a), a), CUDAOPS_INT32, {2}, {20, 42}));
    EXPECT_TRUE(holds(subtract(multiply(a, b), a), CUDAOPS_INT32, {2}, {0, 7}));
    EXPECT_TRUE(holds(subtract(multiply(a, b), b), CUDAOPS_INT32, {2}, {4, 12}));
    EXPECT_TRUE(holds(add(multiply(a, 2), 2), CUDAOPS_INT32, {2}, {12, 16}));
    EXPECT_TRUE(holds(add(multiply(a, 2), 3), CUDAOPS_INT32, {2}, {13, 17}));
}

TEST_P(Elementwise, NarrowArithmeticKeepsItsSignWhenCompared) {
    for (const cudaops_dtype dtype : {CUDAOPS_INT8, CUDAOPS_INT16, CUDAOPS_INT32}) {
        cudaops_array bytes = astype(make(dtype, {2, 3, -6, 0, 5, -7}), CUDAOPS_INT8);
        cudaops_array differences =
            subtract(take(arange(3, CUDAOPS_INT8), apply(cudaops_floor_divide, arange(6, CUDAOPS_INT32), 2)), bytes);
        EXPECT_EQ(read(reduce(cudaops_argmax, differences)), Values{5}) << dtype;
    }
    cudaops_array sums = add(make(CUDAOPS_INT8, {-2, -3, 7, 1, -3, 9}), make(CUDAOPS_INT8, {1, -1, -2, 1, -1, -2}));
    EXPECT_EQ(read(reduce(cudaops_argmax, sums)), Values{5});
    EXPECT_EQ(read(reduce(cudaops_min, add(sums, 1))), Values{-3});
}

TEST_P(Elementwise, ScalarsKeepEveryBit) {
    EXPECT_TRUE(holds(multiply(make(CUDAOPS_FLOAT32, {1}), 1.0000001), CUDAOPS_FLOAT32, {1}, {1.0000001F}));
    EXPECT_TRUE(holds(multiply(make(CUDAOPS_FLOAT64, {1}), 0.1 + 0.2), CUDAOPS_FLOAT64, {1}, {0.30000000000000004}));
}

TEST_P(Elementwise, ScalarsMayBeNanOrInfinite) {
    cudaops_array x = make(CUDAOPS_FLOAT32, {-2, 0, 3});
    cudaops_array y = where(apply(cudaops_less, x, 0), kNan, where(apply(cudaops_equal, x, 0), -kInf, x));
    EXPECT_TRUE(holds(y, CUDAOPS_FLOAT32, {3}, {kNan, -kInf, 3}));
}

TEST_P(Elementwise, NoRewriteLosesNanInfinityOrNegativeZero) {
    cudaops_array x = make(CUDAOPS_FLOAT32, {kNan, kInf, -3, 3, -0.0});
    EXPECT_TRUE(holds(multiply(x, 0), CUDAOPS_FLOAT32, {5}, {kNan, kNan, -0.0, 0, -0.0}));
    EXPECT_TRUE(holds(multiply(x, -0.0), CUDAOPS_FLOAT32, {5}, {kNan, kNan, 0, -0.0, 0}));
    EXPECT_TRUE(holds(add(x, 0), CUDAOPS_FLOAT32, {5}, {kNan, kInf, -3, 3, 0}));
    EXPECT_TRUE(holds(subtract(x, x), CUDAOPS_FLOAT32, {5}, {kNan, kNan, 0, 0, 0}));
    EXPECT_TRUE(holds(divide(x, x), CUDAOPS_FLOAT32, {5}, {kNan, kNan, 1, 1, kNan}));
    EXPECT_TRUE(holds(apply(cudaops_equal, x, x), CUDAOPS_BOOL, {5}, {0, 1, 1, 1, 1}));
}

TEST_P(Elementwise, AProductIsRoundedBeforeItIsAdded) {
    const std::vector<std::pair<cudaops_dtype, double>> epsilons = {
        {CUDAOPS_BFLOAT16, 0x1p-7}, {CUDAOPS_FLOAT16, 0x1p-10}, {CUDAOPS_FLOAT32, 0x1p-23}, {CUDAOPS_FLOAT64, 0x1p-52}};
    for (const auto& [dtype, epsilon] : epsilons) {
        cudaops_array product = multiply(make(dtype, {1 + epsilon}), make(dtype, {1 - epsilon}));
        EXPECT_TRUE(holds(subtract(product, 1), dtype, {1}, {0}));
    }
}

TEST_P(Elementwise, NothingIsReassociatedOrTurnedIntoAReciprocal) {
    EXPECT_TRUE(holds(subtract(add(make(CUDAOPS_FLOAT32, {1}), 1e8), 1e8), CUDAOPS_FLOAT32, {1}, {0}));
    EXPECT_TRUE(holds(divide(make(CUDAOPS_FLOAT64, {49}), 49), CUDAOPS_FLOAT64, {1}, {1}));
}

TEST_P(Elementwise, ANarrowIntermediateWrapsOrRounds) {
    cudaops_array x = make(CUDAOPS_INT8, {100, -100});
    EXPECT_TRUE(holds(apply(cudaops_floor_divide, add(x, x), 2), CUDAOPS_INT8, {2}, {-28, 28}));
    EXPECT_TRUE(holds(astype(multiply(x, 3), CUDAOPS_INT32), CUDAOPS_INT32, {2}, {44, -44}));
    cudaops_array halves = astype(make(CUDAOPS_FLOAT32, {2049, 70000}), CUDAOPS_FLOAT16);
    EXPECT_TRUE(holds(astype(halves, CUDAOPS_FLOAT32), CUDAOPS_FLOAT32, {2}, {2048, kInf}));
    cudaops_array largest = make(CUDAOPS_INT32, {INT32_MAX});
    EXPECT_TRUE(holds(apply(cudaops_greater, add(largest, 1), largest), CUDAOPS_BOOL, {1}, {0}));
}

TEST_P(Elementwise, IntegerDivisionNeverTraps) {
    for (const auto& [dtype, least] : {std::pair{CUDAOPS_INT32, -0x1p31}, std::pair{CUDAOPS_INT64, -0x1p63}}) {
        cudaops_array a = make(dtype, {9, least});
        cudaops_array b = make(dtype, {0, -1});
        EXPECT_TRUE(holds(apply(cudaops_floor_divide, a, b), dtype, {2}, {0, least}));
        EXPECT_TRUE(holds(apply(cudaops_remainder, a, b), dtype, {2}, {0, 0}));
    }
}

TEST_P(Elementwise, AnyNonZeroByteIsTrue) {
    const Bytes bytes = {0, 1, 2, 255};
    const int64_t count = 4;
    cudaops_array flags = cudaops_from_host(bytes.data(), CUDAOPS_BOOL, &count, 1);
    EXPECT_TRUE(holds(astype(flags, CUDAOPS_INT32), CUDAOPS_INT32, {4}, {0, 1, 1, 1}));
    EXPECT_TRUE(holds(apply(cudaops_equal, flags, cudaops_bool(true)), CUDAOPS_BOOL, {4}, {0, 1, 1, 1}));
}

TEST_P(Elementwise, ThousandsOfInputsAddUp) {
    cudaops_array total = cudaops_int(0);
    for (int k = 0; k < 5000; ++k) total = add(total, cudaops_transpose(make(CUDAOPS_FLOAT32, Values(4, k), {2, 2})));
    EXPECT_TRUE(holds(total, CUDAOPS_FLOAT32, {2, 2}, Values(4, 12497500)));
}

TEST_P(Elementwise, AVeryLongChainCanBeReadOrDropped) {
    const auto chain = [] {
        cudaops_array x = make(CUDAOPS_INT32, {0, 5});
        for (int i = 0; i < 400000; ++i) {
            const Scope scope;
            cudaops_assign(x, add(x, 1));
        }
        return x;
    };
    EXPECT_TRUE(holds(chain(), CUDAOPS_INT32, {2}, {400000, 400005}));
    cudaops_release(chain());
}

TEST_P(Elementwise, AValueUsedTwiceAtEachStepIsNotExpanded) {
    cudaops_array x = make(CUDAOPS_FLOAT64, {1, 3});
    for (int i = 0; i < 300; ++i) x = add(x, x);
    EXPECT_TRUE(holds(x, CUDAOPS_FLOAT64, {2}, {std::ldexp(1, 300), std::ldexp(3, 300)}));
}

}  // namespace
}  // namespace cudaops::test
