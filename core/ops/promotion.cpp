#include "ops/promotion.hpp"

#include "base/error.hpp"

namespace cudaops::ops {
namespace {

DType as_float(DType dtype) { return kind_of(dtype) >= Kind::Float ? dtype : promote(dtype, DType::Float16); }

bool holds(DType dtype, int64_t value) {
    const int bits = 8 * size_of(dtype);
    if (is_unsigned_integer(dtype)) return value >= 0 && (bits == 64 || value >> bits == 0);
    return value >> (bits - 1) == 0 || value >> (bits - 1) == -1;
}

/// A weak scalar above INT64_MAX.
bool is_large_scalar(const Node& a) { return a.weak && a.dtype == DType::UInt64 && a.kind == NodeKind::Fill; }

}  // namespace

DType result_type(const Node& a, const Node& b) {
    const DType promoted = promote(a.dtype, b.dtype);
    if (a.weak == b.weak) {
        const bool mixed_weak_integers =
            a.weak && kind_of(a.dtype) == Kind::Integer && kind_of(b.dtype) == Kind::Integer;
        return mixed_weak_integers && a.dtype != b.dtype ? DType::UInt64 : promoted;
    }
    const DType weak = a.weak ? a.dtype : b.dtype;
    const DType strong = a.weak ? b.dtype : a.dtype;
    if (kind_of(weak) <= kind_of(strong)) return strong;
    if (kind_of(weak) == Kind::Integer) return DType::Int64;
    return kind_of(strong) == Kind::Float ? promote(strong, DType::Complex64) : weak;
}

DType operand_type(Rule rule, const Node& a, const Node& b) {
    const DType promoted = result_type(a, b);
    switch (rule) {
        case Rule::BoolAsInt8: return promoted == DType::Bool ? DType::Int8 : promoted;
        case Rule::TrueDivide: return kind_of(promoted) >= Kind::Float ? promoted : DType::Float64;
        case Rule::Logical: return DType::Bool;
        case Rule::Floating:
            if (a.weak || b.weak || kind_of(a.dtype) >= Kind::Float || kind_of(b.dtype) >= Kind::Float)
                return as_float(promoted);
            return promote(as_float(a.dtype), as_float(b.dtype));
        default: return promoted;
    }
}

DType result_of(Rule rule, DType operand) {
    if (rule == Rule::Predicate) return DType::Bool;
    return rule == Rule::RealValued ? real_dtype(operand) : operand;
}

bool fits(const Node& a, DType dtype) {
    if (!a.weak || kind_of(a.dtype) != Kind::Integer || kind_of(dtype) != Kind::Integer) return true;
    if (a.dtype == DType::UInt64) return dtype == DType::UInt64;
    return holds(dtype, a.weak_low) && holds(dtype, a.weak_high);
}

void require_fit(const Node& a, DType dtype) {
    if (fits(a, dtype)) return;
    if (is_large_scalar(a)) fail(Status::Overflow, "the integer ", a.scalar.as<uint64_t>(), " does not fit ", dtype);
    if (a.dtype == DType::UInt64) fail(Status::Overflow, "an integer above 2^63 - 1 does not fit ", dtype);
    fail(Status::Overflow, "the integer ", holds(dtype, a.weak_low) ? a.weak_high : a.weak_low, " does not fit ",
         dtype);
}

}  // namespace cudaops::ops
