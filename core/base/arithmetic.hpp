#pragma once

#include <bit>
#include <cstdint>

namespace cudaops {

/// These take a positive divisor.
template <class T>
constexpr T floor_div(T dividend, T divisor) {
    return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}
constexpr int64_t floor_mod(int64_t dividend, int64_t divisor) {
    return dividend - divisor * floor_div(dividend, divisor);
}
constexpr int64_t ceil_div(int64_t dividend, int64_t divisor) { return (dividend + divisor - 1) / divisor; }
constexpr int64_t round_up(int64_t value, int64_t multiple) { return ceil_div(value, multiple) * multiple; }

/// The least power of two that is at least `value`.
constexpr int64_t ceil_power_of_two(int64_t value) {
    return static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(value)));
}

}  // namespace cudaops
