// Making and reading arrays. Values are converted on the host, so none of this launches a kernel of its own.
#pragma once

#include <cudaops/cudaops.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <limits>
#include <vector>

namespace cudaops::test {

using Extents = std::vector<int64_t>;
using Bytes = std::vector<uint8_t>;

// Elements in row-major order. A complex element takes two: its real part, then its imaginary part.
using Values = std::vector<double>;

inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kInf = std::numeric_limits<double>::infinity();

int64_t size_of(const Extents& shape);
inline int32_t rank_of(const Extents& shape) { return static_cast<int32_t>(shape.size()); }

// A stored array. With no shape it has one axis.
cudaops_array make(cudaops_dtype dtype, const Values& values, const Extents& shape);
cudaops_array make(cudaops_dtype dtype, const Values& values);

// 0, 1, 2, ...
Values counting(int64_t count);

// Whole numbers in [low, high], and float32 numbers in [low, high]. A seed always gives the same ones.
Values random_integers(int64_t count, int64_t low, int64_t high, uint64_t seed = 1);
Values random_floats(int64_t count, double low, double high, uint64_t seed = 1);

// These fail the test, and return nothing, if the array cannot be read.
Extents shape_of(cudaops_array a);
Bytes read_bytes(cudaops_array a);
Values read(cudaops_array a);

// The status of reading the whole array.
cudaops_status try_read(cudaops_array a);

// Whether the array has exactly this dtype, shape and values. NaN matches NaN, and 0 does not match -0.
::testing::AssertionResult holds(cudaops_array a, cudaops_dtype dtype, const Extents& shape, const Values& values);

// Whether each element is within absolute + relative * |expected| of the expected one. NaN matches NaN.
::testing::AssertionResult near(cudaops_array a, const Values& expected, double relative, double absolute = 0);

}  // namespace cudaops::test
