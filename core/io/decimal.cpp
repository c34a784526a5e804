#include "io/decimal.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string_view>

namespace cudaops::io {
namespace {

struct FloatFormat {
    int significant_bits;
    /// The smallest subnormal is two to this power.
    int lowest_exponent;
    double positional_limit;
};

constexpr FloatFormat format_of(DType dtype) {
    switch (dtype) {
        case DType::BFloat16: return {8, -133, 1e2};
        case DType::Float16: return {11, -24, 1e3};
        case DType::Float32: return {24, -149, 1e6};
        default: return {53, -1074, 1e16};
    }
}

Decimal trimmed(Decimal decimal) {
    decimal.fraction.erase(decimal.fraction.find_last_not_of('0') + 1);
    return decimal;
}

/// Splits what std::to_chars makes of its arguments.
template <class... Arguments>
Decimal printed(Arguments... arguments) {
    std::array<char, 400> buffer{};  // the largest double has 309 digits
    const std::string_view all(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), arguments...).ptr);
    const std::string_view digits = all.substr(0, all.find('e'));
    const size_t point = std::min(digits.find('.'), digits.size());
    return trimmed({.whole = std::string(digits.substr(0, point)),
                    .fraction = std::string(digits.substr(std::min(point + 1, digits.size()))),
                    .exponent = digits == all ? 0 : std::stoi(std::string(all.substr(digits.size() + 1)))});
}

double value_of(const Decimal& decimal) {
    const std::string number = decimal.whole + "." + decimal.fraction + decimal.exponent_text();
    double value = 0;
    std::from_chars(number.data(), number.data() + number.size(), value);
    return value;
}

/// std::to_chars knows no 16-bit float, so each length is tried in turn.
Decimal shortest_by_search(double magnitude, DType dtype) {
    for (size_t precision = 0;; ++precision) {
        Decimal nearest = rounded_decimal(magnitude, precision, Notation::Scientific);
        if (identifies(nearest, magnitude, dtype)) return nearest;
        // A power of two has twice the room above it, so the next decimal up may do where the nearest does not.
        const double step = std::pow(10.0, nearest.exponent - static_cast<int>(precision));
        Decimal above = rounded_decimal(value_of(nearest) + step, precision, Notation::Scientific);
        if (identifies(above, magnitude, dtype)) return above;
    }
}

Decimal shortest_scientific(double magnitude, DType dtype) {
    if (is_16_bit_float(dtype)) return shortest_by_search(magnitude, dtype);
    if (dtype == DType::Float32) return printed(static_cast<float>(magnitude), std::chars_format::scientific);
    return printed(magnitude, std::chars_format::scientific);
}

Decimal to_positional(const Decimal& scientific) {
    std::string digits = scientific.whole + scientific.fraction;
    if (scientific.exponent < 0) digits.insert(0, static_cast<size_t>(-scientific.exponent), '0');
    const size_t point = static_cast<size_t>(std::max(scientific.exponent, 0)) + 1;
    digits.resize(std::max(digits.size(), point), '0');
    return {.whole = digits.substr(0, point), .fraction = digits.substr(point)};
}

}  // namespace

std::string Decimal::exponent_text(size_t digits) const {
    const std::string number = std::to_string(std::abs(exponent));
    return (exponent < 0 ? "e-" : "e+") + std::string(digits - std::min(digits, number.size()), '0') + number;
}

double round_to(DType dtype, double value) {
    if (value == 0 || !std::isfinite(value)) return value;
    const FloatFormat format = format_of(dtype);
    const int last_bit = std::max(std::ilogb(value) + 1 - format.significant_bits, format.lowest_exponent);
    return std::ldexp(std::nearbyint(std::ldexp(value, -last_bit)), last_bit);
}

double positional_limit(DType dtype) { return format_of(dtype).positional_limit; }

Decimal shortest_decimal(double magnitude, DType dtype, Notation notation) {
    const Decimal scientific = shortest_scientific(magnitude, dtype);
    return notation == Notation::Scientific ? scientific : to_positional(scientific);
}

Decimal rounded_decimal(double magnitude, size_t precision, Notation notation) {
    const auto format = notation == Notation::Scientific ? std::chars_format::scientific : std::chars_format::fixed;
    return printed(magnitude, format, static_cast<int>(precision));
}

bool identifies(const Decimal& decimal, double magnitude, DType dtype) {
    return round_to(dtype, value_of(decimal)) == magnitude;
}

}  // namespace cudaops::io
