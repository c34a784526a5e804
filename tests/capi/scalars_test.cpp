// Promotion, weak scalars, and reading single elements.
#include "capi/expressions.hpp"

namespace cudaops::test {
namespace {

using Scalars = FusedAndUnfused;
INSTANTIATE_TEST_SUITE_P(, Scalars, ::testing::Bool(), FusedAndUnfused::name);

cudaops_array one(cudaops_dtype dtype) { return cudaops_ones(dtype, nullptr, 0); }

TEST_P(Scalars, ArraysPromoteAsInNumPy) {
    struct Case {
        cudaops_dtype a, b, result;
    };
    for (const auto& [a, b, result] : std::vector<Case>{{CUDAOPS_BOOL, CUDAOPS_INT8, CUDAOPS_INT8},
                                                        {CUDAOPS_INT8, CUDAOPS_UINT8, CUDAOPS_INT16},
                                                        {CUDAOPS_INT64, CUDAOPS_UINT64, CUDAOPS_FLOAT64},
                                                        {CUDAOPS_INT16, CUDAOPS_FLOAT16, CUDAOPS_FLOAT32},
                                                        {CUDAOPS_INT32, CUDAOPS_FLOAT32, CUDAOPS_FLOAT64},
                                                        {CUDAOPS_UINT8, CUDAOPS_BFLOAT16, CUDAOPS_BFLOAT16},
                                                        {CUDAOPS_FLOAT16, CUDAOPS_BFLOAT16, CUDAOPS_FLOAT32},
                                                        {CUDAOPS_FLOAT64, CUDAOPS_COMPLEX64, CUDAOPS_COMPLEX128}}) {
        EXPECT_EQ(cudaops_dtype_of(cudaops_add(one(a), one(b))), result) << a << ", " << b;
        EXPECT_EQ(cudaops_dtype_of(cudaops_add(one(b), one(a))), result) << b << ", " << a;
    }
}

TEST_P(Scalars, AWeakOneTakesTheArraysDtypeUnlessItIsOfAHigherKind) {
    EXPECT_TRUE(holds(multiply(make(CUDAOPS_FLOAT16, {3}), 0.5), CUDAOPS_FLOAT16, {1}, {1.5}));
    EXPECT_TRUE(holds(add(make(CUDAOPS_UINT8, {250}), 10), CUDAOPS_UINT8, {1}, {4}));
    EXPECT_TRUE(holds(multiply(make(CUDAOPS_INT8, {3}), 0.5), CUDAOPS_FLOAT64, {1}, {1.5}));
    EXPECT_TRUE(holds(add(make(CUDAOPS_BOOL, {1}), 1), CUDAOPS_INT64, {1}, {2}));
    EXPECT_TRUE(holds(add(make(CUDAOPS_FLOAT32, {1}), cudaops_complex(2, 3)), CUDAOPS_COMPLEX64, {1}, {3, 3}));
}

TEST_P(Scalars, ReadAloneAWeakOneIs64BitsWideAndHasNoDevice) {
    EXPECT_TRUE(holds(cudaops_bool(true), CUDAOPS_BOOL, {}, {1}));
    EXPECT_TRUE(holds(cudaops_int(-3), CUDAOPS_INT64, {}, {-3}));
    EXPECT_TRUE(holds(cudaops_uint(uint64_t{1} << 63U), CUDAOPS_UINT64, {}, {0x1p63}));
    EXPECT_TRUE(holds(add(0.1, 0.2), CUDAOPS_FLOAT64, {}, {0.1 + 0.2}));
    EXPECT_TRUE(holds(cudaops_complex(1, -2), CUDAOPS_COMPLEX128, {}, {1, -2}));
    EXPECT_STREQ(cudaops_device_of(cudaops_float(1)), "");
    EXPECT_STREQ(cudaops_device_of(add(1, 2.5)), "");
}

TEST_P(Scalars, AResultOfWeakValuesStaysWeak) {
    cudaops_array x = make(CUDAOPS_FLOAT32, {3, 8});
    EXPECT_TRUE(holds(add(multiply(x, multiply(0.5, 1.5)), 1), CUDAOPS_FLOAT32, {2}, {3.25, 7}));
    cudaops_array rate = where(make(CUDAOPS_BOOL, {1, 0}), 0.08, 0.1);
    EXPECT_TRUE(holds(multiply(x, rate), CUDAOPS_FLOAT32, {2}, {3 * 0.08F, 8 * 0.1F}));
    EXPECT_TRUE(holds(rate, CUDAOPS_FLOAT64, {2}, {0.08, 0.1}));
    EXPECT_EQ(cudaops_dtype_of(cudaops_multiply(x, rate)), CUDAOPS_FLOAT32) << "a read must not change promotion";
}

TEST_P(Scalars, ACastOrARankZeroArrayIsNotWeak) {
    cudaops_array x = make(CUDAOPS_FLOAT32, {3});
    EXPECT_EQ(cudaops_dtype_of(cudaops_add(x, astype(0.5, CUDAOPS_FLOAT64))), CUDAOPS_FLOAT64);
    EXPECT_EQ(cudaops_dtype_of(cudaops_add(x, make(CUDAOPS_FLOAT64, {0.5}, {}))), CUDAOPS_FLOAT64);
}

TEST_P(Scalars, AWeakIntegerThatDoesNotFitIsAnError) {
    cudaops_array bytes = make(CUDAOPS_UINT8, {1});
    EXPECT_TRUE(failed(add(bytes, 256), CUDAOPS_ERROR_OVERFLOW, {"add", "256", "uint8"}));
    EXPECT_TRUE(failed(multiply(-1, bytes), CUDAOPS_ERROR_OVERFLOW, {"-1"}));
    EXPECT_TRUE(failed(add(bytes, add(200, 100)), CUDAOPS_ERROR_OVERFLOW, {"300"}));
    EXPECT_TRUE(failed(add(make(CUDAOPS_INT64, {1}), cudaops_uint(UINT64_MAX)), CUDAOPS_ERROR_OVERFLOW));
    EXPECT_TRUE(failed(set(bytes, {CUDAOPS_AT(0)}, 256), CUDAOPS_ERROR_OVERFLOW));
    EXPECT_TRUE(failed(scatter_add(bytes, 0, 256), CUDAOPS_ERROR_OVERFLOW));
    EXPECT_TRUE(failed(full(256, CUDAOPS_UINT8, {2}), CUDAOPS_ERROR_OVERFLOW));
    EXPECT_TRUE(holds(apply(cudaops_less, bytes, 256), CUDAOPS_BOOL, {1}, {1}));
}

TEST_P(Scalars, AComputedWeakArrayIsNotWrappedToFit) {
    cudaops_array bytes = make(CUDAOPS_UINT8, {250, 250});
    cudaops_array limits = add(where(make(CUDAOPS_BOOL, {1, 0}), 200, 100), 100);
    EXPECT_TRUE(holds(apply(cudaops_less, bytes, limits), CUDAOPS_BOOL, {2}, {1, 0}));
    EXPECT_TRUE(holds(apply(cudaops_greater, bytes, apply(cudaops_negative, limits)), CUDAOPS_BOOL, {2}, {1, 1}));
    cudaops_array larger = apply(cudaops_maximum, bytes, limits);
    if (larger == nullptr) {
        EXPECT_TRUE(recorded(CUDAOPS_ERROR_OVERFLOW));
    } else {
        EXPECT_EQ(read(larger), (Values{300, 250}));
    }
}

TEST_P(Scalars, AComputedWeakArrayIsNeverRefusedForValuesThatItMightHold) {
    cudaops_array mask = make(CUDAOPS_BOOL, {1, 0});
    cudaops_array span = subtract(where(mask, 200, 50), where(mask, 100, 20));
    EXPECT_EQ(read(add(make(CUDAOPS_UINT8, {10, 10}), span)), (Values{110, 40}));
    EXPECT_TRUE(holds(add(make(CUDAOPS_INT16, {10, 10}), span), CUDAOPS_INT16, {2}, {110, 40}));
}

TEST_P(Scalars, WeakArraysStayWeakThroughLoopsAndGathers) {
    cudaops_array mask = make(CUDAOPS_BOOL, {1, 0});
    cudaops_array floats = make(CUDAOPS_FLOAT32, {2, 2});
    cudaops_array count = cudaops_int(0);
    for (int round = 0; round < 300; ++round) count = add(count, where(mask, 1, 0));
    EXPECT_TRUE(holds(multiply(floats, count), CUDAOPS_FLOAT32, {2}, {600, 0}));
    EXPECT_TRUE(holds(add(make(CUDAOPS_UINT8, {1, 1}), count), CUDAOPS_INT64, {2}, {301, 1}));
    EXPECT_TRUE(holds(multiply(floats, take(where(mask, 0.5, 4.0), make(CUDAOPS_INT32, {1, 0}))), CUDAOPS_FLOAT32, {2},
                      {8, 1}));
}

TEST_P(Scalars, WeakIntegersNeverWrap) {
    cudaops_array top_bit = cudaops_uint(uint64_t{1} << 63U);
    const auto exact_or_refused = [](cudaops_array result, double exact) {
        return result == nullptr ? recorded(CUDAOPS_ERROR_OVERFLOW) : near(result, {exact}, 0);
    };
    EXPECT_TRUE(exact_or_refused(multiply(cudaops_int(int64_t{1} << 62), 4), 0x1p64));
    EXPECT_TRUE(exact_or_refused(add(cudaops_int(INT64_MAX), 1), 0x1p63));
    EXPECT_TRUE(exact_or_refused(apply(cudaops_pow, 10, 20), 1e20));
    EXPECT_TRUE(exact_or_refused(apply(cudaops_negative, top_bit), -0x1p63));
    EXPECT_TRUE(exact_or_refused(subtract(1, top_bit), -0x1p63));
}

TEST_P(Scalars, TheFirstTwoElementsOfARangeMustFit) {
    EXPECT_TRUE(failed(cudaops_arange(-1, 3, 1, CUDAOPS_UINT8), CUDAOPS_ERROR_OVERFLOW, {"-1"}));
    EXPECT_TRUE(failed(cudaops_arange(0, 600, 300, CUDAOPS_UINT8), CUDAOPS_ERROR_OVERFLOW, {"300"}));
    EXPECT_EQ(read(cudaops_arange(0, 200, 300, CUDAOPS_UINT8)), Values{0});
}

using Items = ArrayTest;

TEST_F(Items, AReadWidens) {
    double real = 0;
    int64_t whole = 0;
    EXPECT_TRUE(succeeded(cudaops_item_float(make(CUDAOPS_BFLOAT16, {-1.5}, {1, 1}), &real)));
    EXPECT_EQ(real, -1.5);
    EXPECT_TRUE(succeeded(cudaops_item_float(cudaops_int(INT64_MIN), &real)));
    EXPECT_EQ(real, -0x1p63);
    EXPECT_TRUE(succeeded(cudaops_item_int(make(CUDAOPS_INT8, {-7}), &whole)));
    EXPECT_EQ(whole, -7);
    EXPECT_TRUE(succeeded(cudaops_item_int(make(CUDAOPS_UINT32, {UINT32_MAX}), &whole)));
    EXPECT_EQ(whole, UINT32_MAX);
}

TEST_F(Items, AReadNeverNarrows) {
    double real = 5;
    int64_t whole = 5;
    for (cudaops_array rounded :
         {cudaops_int((int64_t{1} << 53) + 1), cudaops_int(INT64_MAX), cudaops_uint(UINT64_MAX)}) {
        EXPECT_NE(cudaops_item_float(rounded, &real), CUDAOPS_OK);
    }
    EXPECT_NE(cudaops_item_int(cudaops_uint(UINT64_MAX), &whole), CUDAOPS_OK);
    EXPECT_TRUE(failed(cudaops_item_float(cudaops_complex(1, 0), &real), CUDAOPS_ERROR_DTYPE, {"complex128"}));
    EXPECT_TRUE(failed(cudaops_item_int(cudaops_float(1), &whole), CUDAOPS_ERROR_DTYPE, {"float64"}));
    EXPECT_TRUE(failed(cudaops_item_int(make(CUDAOPS_INT8, {1, 2}), &whole), CUDAOPS_ERROR_SHAPE, {"(2,)"}));
    EXPECT_TRUE(failed(cudaops_item_float(make(CUDAOPS_INT8, {}), &real), CUDAOPS_ERROR_SHAPE));
    EXPECT_EQ(real, 5);
    EXPECT_EQ(whole, 5);
}

}  // namespace
}  // namespace cudaops::test
