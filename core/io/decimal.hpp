#pragma once

#include <cstdint>
#include <string>

#include "base/dtype.hpp"

/// Decimal digits of floats. A value of any float dtype is passed as the double that equals it.
namespace cudaops::io {

enum class Notation : uint8_t { Positional, Scientific };

/// The text of a magnitude, in parts: whole.fraction, times ten to the exponent.
struct Decimal {
    std::string whole;
    /// Has no zeros at its end, and so may be empty.
    std::string fraction;
    /// 0 in positional notation.
    int exponent = 0;

    /// Such as "e-07", with at least `digits` digits.
    [[nodiscard]] std::string exponent_text(size_t digits = 2) const;
};

/// The nearest value of a float dtype, ties to even, but with no overflow to infinity.
double round_to(DType dtype, double value);

/// The power of ten from which `dtype` may lack digits in front of the point.
double positional_limit(DType dtype);

/// The fewest digits that tell a finite `magnitude` from every other value of its dtype.
Decimal shortest_decimal(double magnitude, DType dtype, Notation notation);

/// A finite `magnitude`, rounded to `precision` digits after the point.
Decimal rounded_decimal(double magnitude, size_t precision, Notation notation);

/// Whether `decimal` reads back as `magnitude` in `dtype`.
bool identifies(const Decimal& decimal, double magnitude, DType dtype);

}  // namespace cudaops::io
