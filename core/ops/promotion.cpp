#include "ops/promotion.hpp"

#include "ops/weak_integers.hpp"

namespace cudaops::ops {
namespace {

DType as_float(DType dtype) { return kind_of(dtype) >= Kind::Float ? dtype : promote(dtype, DType::Float16); }

}  // namespace

DType result_type(const Node& a, const Node& b) {
    const DType promoted = promote(a.dtype, b.dtype);
    if (a.weak == b.weak) {
        const bool mixed_weak_integers =
            a.weak && kind_of(a.dtype) == Kind::Integer && kind_of(b.dtype) == Kind::Integer;
        const bool unsigned_holds_both = gives_way_to(a, DType::UInt64) && gives_way_to(b, DType::UInt64);
        return mixed_weak_integers && a.dtype != b.dtype && unsigned_holds_both ? DType::UInt64 : promoted;
    }
    const DType weak = a.weak ? a.dtype : b.dtype;
    const DType strong = a.weak ? b.dtype : a.dtype;
    if (kind_of(weak) <= kind_of(strong)) return gives_way_to(a.weak ? a : b, strong) ? strong : promoted;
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

}  // namespace cudaops::ops
