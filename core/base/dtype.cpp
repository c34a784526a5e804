#include "base/dtype.hpp"

#include <algorithm>
#include <array>
#include <ostream>

namespace cudaops {
namespace {

struct Description {
    const char* name;
    int size;
};

constexpr std::array<Description, kDTypeCount> kDescriptions{{
    {"bool", 1},
    {"int8", 1},
    {"int16", 2},
    {"int32", 4},
    {"int64", 8},
    {"uint8", 1},
    {"uint16", 2},
    {"uint32", 4},
    {"uint64", 8},
    {"float16", 2},
    {"bfloat16", 2},
    {"float32", 4},
    {"float64", 8},
    {"complex64", 8},
    {"complex128", 16},
}};

DType promote_mixed_signs(DType signed_dtype, DType unsigned_dtype) {
    if (size_of(signed_dtype) > size_of(unsigned_dtype)) return signed_dtype;
    switch (unsigned_dtype) {
        case DType::UInt8: return DType::Int16;
        case DType::UInt16: return DType::Int32;
        case DType::UInt32: return DType::Int64;
        default: return DType::Float64;
    }
}

/// The bytes of the narrowest float that NumPy takes to hold `dtype`, or each of its parts.
int float_size_for(DType dtype) {
    return kind_of(dtype) == Kind::Integer ? std::min(2 * size_of(dtype), 8) : size_of(real_dtype(dtype));
}

}  // namespace

const char* name_of(DType dtype) { return kDescriptions[static_cast<size_t>(dtype)].name; }

int size_of(DType dtype) { return kDescriptions[static_cast<size_t>(dtype)].size; }

std::ostream& operator<<(std::ostream& stream, DType dtype) { return stream << name_of(dtype); }

DType promote(DType a, DType b) {
    const DType low = std::min(a, b);
    const DType high = std::max(a, b);
    if (low == high || low == DType::Bool) return high;
    if (kind_of(high) == Kind::Integer) {
        return is_signed_integer(low) == is_signed_integer(high) ? high : promote_mixed_signs(low, high);
    }
    const int size = std::max(float_size_for(low), float_size_for(high));
    if (kind_of(high) == Kind::Complex) return size == 8 ? DType::Complex128 : DType::Complex64;
    if (size == 2 && kind_of(low) == Kind::Integer) return high;
    return size == 8 ? DType::Float64 : DType::Float32;
}

}  // namespace cudaops
