#include "io/float_text.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "io/decimal.hpp"

namespace cudaops::io {
namespace {

/// The most digits after the point, in an array.
constexpr size_t kPrecision = 8;

/// An array is positional if its magnitudes are within these bounds, and within this ratio of one another.
constexpr double kMinPositional = 1e-4;
constexpr double kMaxPositional = 1e8;
constexpr double kMaxPositionalRatio = 1e3;

std::string sign_of(double value, Part part) {
    if (std::signbit(value) && !std::isnan(value)) return "-";
    return part == Part::Imaginary ? "+" : "";
}

std::string non_finite(double value, Part part) { return sign_of(value, part) + (std::isnan(value) ? "nan" : "inf"); }

Notation notation_for(std::span<const double> values, DType dtype) {
    double smallest = std::numeric_limits<double>::infinity();
    double largest = 0;
    for (const double value : values) {
        if (value == 0 || !std::isfinite(value)) continue;
        smallest = std::min(smallest, std::abs(value));
        largest = std::max(largest, std::abs(value));
    }
    // NumPy makes these comparisons in the array's own dtype.
    const bool scientific = largest >= std::min(kMaxPositional, positional_limit(dtype)) ||
                            smallest < round_to(dtype, kMinPositional) ||
                            round_to(dtype, largest / smallest) > kMaxPositionalRatio;
    return scientific ? Notation::Scientific : Notation::Positional;
}

/// The notation and the widths that the elements of one array share.
class Column {
public:
    Column(std::span<const double> values, DType dtype, Part part)
        : dtype_(dtype), part_(part), notation_(notation_for(values, dtype)) {
        size_t widest_non_finite = 0;
        size_t widest_whole = 0;
        for (const double value : values) {
            if (!std::isfinite(value)) {
                widest_non_finite = std::max(widest_non_finite, non_finite(value, part).size());
                continue;
            }
            const Decimal decimal = capped(std::abs(value), kPrecision);
            widest_whole = std::max(widest_whole, sign_of(value, part).size() + decimal.whole.size());
            fraction_digits_ = std::max(fraction_digits_, decimal.fraction.size());
            exponent_digits_ = std::max(exponent_digits_, std::to_string(std::abs(decimal.exponent)).size());
        }
        const size_t exponent_width = notation_ == Notation::Scientific ? 2 + exponent_digits_ : 0;
        width_ = std::max(widest_non_finite, widest_whole + 1 + fraction_digits_ + exponent_width);
    }

    [[nodiscard]] std::string print(double value) const {
        const std::string suffix = part_ == Part::Imaginary ? "j" : "";
        std::string word;
        if (!std::isfinite(value)) {
            word = non_finite(value, part_) + suffix;
        } else if (notation_ == Notation::Scientific) {
            Decimal decimal = filled(std::abs(value));
            decimal.fraction.resize(fraction_digits_, '0');
            word = signed_digits(value, decimal) + decimal.exponent_text(exponent_digits_) + suffix;
        } else {
            const Decimal decimal = capped(std::abs(value), kPrecision);
            word =
                signed_digits(value, decimal) + suffix + std::string(fraction_digits_ - decimal.fraction.size(), ' ');
        }
        return std::string(width_ + suffix.size() - std::min(word.size(), width_ + suffix.size()), ' ') + word;
    }

private:
    [[nodiscard]] std::string signed_digits(double value, const Decimal& decimal) const {
        return sign_of(value, part_) + decimal.whole + "." + decimal.fraction;
    }

    [[nodiscard]] Decimal capped(double magnitude, size_t precision) const {
        const Decimal shortest = shortest_decimal(magnitude, dtype_, notation_);
        return shortest.fraction.size() <= precision ? shortest : rounded_decimal(magnitude, precision, notation_);
    }

    /// A value that needs fewer digits than the others shows its true ones, unless they would name another value.
    [[nodiscard]] Decimal filled(double magnitude) const {
        const Decimal rounded = rounded_decimal(magnitude, fraction_digits_, notation_);
        return identifies(rounded, magnitude, dtype_) ? rounded : capped(magnitude, fraction_digits_);
    }

    DType dtype_;
    Part part_;
    Notation notation_;
    size_t fraction_digits_ = 0;
    size_t exponent_digits_ = 2;
    size_t width_ = 0;
};

/// `whole_suffix` ends a whole number in positional notation.
std::string scalar_part(double value, DType dtype, Part part, const char* whole_suffix) {
    if (!std::isfinite(value)) return non_finite(value, part);
    const double magnitude = std::abs(value);
    const bool positional = magnitude == 0 || (magnitude >= kMinPositional && magnitude < positional_limit(dtype));
    const Decimal decimal =
        shortest_decimal(magnitude, dtype, positional ? Notation::Positional : Notation::Scientific);
    const std::string digits = sign_of(value, part) + decimal.whole + (decimal.fraction.empty() ? "" : ".");
    if (!positional) return digits + decimal.fraction + decimal.exponent_text();
    return digits + (decimal.fraction.empty() ? whole_suffix : decimal.fraction);
}

}  // namespace

std::vector<std::string> aligned_floats(std::span<const double> values, DType dtype, Part part) {
    const Column column(values, dtype, part);
    std::vector<std::string> words;
    words.reserve(values.size());
    for (const double value : values) words.push_back(column.print(value));
    return words;
}

std::string float_scalar(double value, DType dtype) { return scalar_part(value, dtype, Part::Real, ".0"); }

std::string complex_scalar(double real, double imaginary, DType dtype) {
    if (real == 0 && !std::signbit(real)) return scalar_part(imaginary, dtype, Part::Real, "") + "j";
    return "(" + scalar_part(real, dtype, Part::Real, "") + scalar_part(imaginary, dtype, Part::Imaginary, "") + "j)";
}

}  // namespace cudaops::io
