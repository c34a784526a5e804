#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/dtype.hpp"

/// Floats as NumPy prints them. `dtype` is the real dtype that the doubles came from.
namespace cudaops::io {

/// An imaginary part always has a sign, and ends in j.
enum class Part : uint8_t { Real, Imaginary };

/// The elements of one array, in one notation, padded so that their points line up.
std::vector<std::string> aligned_floats(std::span<const double> values, DType dtype, Part part);

/// A number by itself, with all the digits that it needs: "0.1", "1e+16", "(1-2.5j)".
std::string float_scalar(double value, DType dtype);
std::string complex_scalar(double real, double imaginary, DType dtype);

}  // namespace cudaops::io
