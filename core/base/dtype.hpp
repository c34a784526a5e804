#pragma once

#include <cstdint>
#include <iosfwd>

namespace cudaops {

/// The values are the C ABI's.
enum class DType : uint8_t {
    Bool,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Float16,
    BFloat16,
    Float32,
    Float64,
    Complex64,
    Complex128,
};
inline constexpr int kDTypeCount = 15;

/// In the order in which a weak scalar outranks an array.
enum class Kind : uint8_t { Bool, Integer, Float, Complex };

const char* name_of(DType dtype);
int size_of(DType dtype);
std::ostream& operator<<(std::ostream& stream, DType dtype);

constexpr Kind kind_of(DType dtype) {
    if (dtype == DType::Bool) return Kind::Bool;
    if (dtype <= DType::UInt64) return Kind::Integer;
    return dtype <= DType::Float64 ? Kind::Float : Kind::Complex;
}
constexpr bool is_signed_integer(DType dtype) { return dtype >= DType::Int8 && dtype <= DType::Int64; }
constexpr bool is_unsigned_integer(DType dtype) { return dtype >= DType::UInt8 && dtype <= DType::UInt64; }
constexpr bool is_16_bit_float(DType dtype) { return dtype == DType::Float16 || dtype == DType::BFloat16; }

/// The dtype of a complex dtype's parts; any other dtype itself.
constexpr DType real_dtype(DType dtype) {
    if (dtype == DType::Complex64) return DType::Float32;
    return dtype == DType::Complex128 ? DType::Float64 : dtype;
}

/// NumPy's result_type. bfloat16 holds what float16 holds, and the two together give float32.
DType promote(DType a, DType b);

}  // namespace cudaops
