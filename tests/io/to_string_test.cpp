// The expected texts are NumPy's. tests/numpy/test_printing.py compares many more.
#include <locale>

#include "support/arrays.hpp"
#include "support/fixture.hpp"

namespace cudaops::test {
namespace {

using ToString = ArrayTest;

TEST_F(ToString, AlignsTheElements) {
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_BOOL, {1, 0})), "[ True False]");
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_INT8, {1, -20, 3, 4}, {2, 2})), "[[  1 -20]\n [  3   4]]");
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_FLOAT32, {0.1, -2, kNan})), "[ 0.1 -2.   nan]");
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_FLOAT64, {1.5, 1e-100})), "[1.5e+000 1.0e-100]");
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_COMPLEX64, {1, 2, 3, -0.25})), "[1.+2.j   3.-0.25j]");
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_FLOAT32, {}, {2, 0})), "[]");
}

TEST_F(ToString, PrintsWeakScalarsInFull) {
    EXPECT_STREQ(cudaops_to_string(cudaops_bool(true)), "True");
    EXPECT_STREQ(cudaops_to_string(cudaops_int(-7)), "-7");
    EXPECT_STREQ(cudaops_to_string(cudaops_float(0.1 + 0.2)), "0.30000000000000004");
    EXPECT_STREQ(cudaops_to_string(cudaops_complex(1, -2.5)), "(1-2.5j)");
}

TEST_F(ToString, GivesBFloat16ItsOwnShortestDigits) {
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_BFLOAT16, {0.10009765625, 3.140625, 99})), "[ 0.1   3.14 99.  ]");
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_BFLOAT16, {528}, {})), "5.3e+02");
}

TEST_F(ToString, ComputesOnlyTheEdgesOfALargeArray) {
    const Growth peak = watch_peak_bytes();
    EXPECT_STREQ(cudaops_to_string(cudaops_arange(0, 1000000000, 1, CUDAOPS_INT64)),
                 "[        0         1         2 ... 999999997 999999998 999999999]");
    EXPECT_LT(peak.count(), 1 << 16);
}

TEST_F(ToString, IgnoresTheLocale) {
    struct Continental : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const std::locale old = std::locale::global(std::locale(std::locale::classic(), new Continental));
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_FLOAT64, {1234.5})), "[1234.5]");
    EXPECT_STREQ(cudaops_to_string(make(CUDAOPS_INT32, {1234})), "[1234]");
    std::locale::global(old);
}

TEST_F(ToString, ReportsAFailedRead) {
    const cudaops_array bad = cudaops_take(make(CUDAOPS_INT32, {1, 2}), make(CUDAOPS_INT32, {2}), 0);
    EXPECT_TRUE(failed(cudaops_to_string(bad), CUDAOPS_ERROR_INDEX, {"to_string"}));
    EXPECT_TRUE(failed(cudaops_to_string(nullptr), CUDAOPS_ERROR_HANDLE));
}

}  // namespace
}  // namespace cudaops::test
