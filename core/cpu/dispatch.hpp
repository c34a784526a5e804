#pragma once

#include <type_traits>

#include "base/dtype.hpp"
#include "base/error.hpp"
#include "graph/scalar_types.cuh"

namespace cudaops::cpu {

/// Calls visitor(T{}, dtype as a constant) with the element type of `dtype`.
template <class Visitor>
auto visit_dtype(DType dtype, const Visitor& visitor) {
#define CUDAOPS_CASE(Name, Type) \
    case DType::Name: return visitor(Type{}, std::integral_constant<DType, DType::Name>{})
    switch (dtype) {
        CUDAOPS_CASE(Bool, bool);
        CUDAOPS_CASE(Int8, Int8);
        CUDAOPS_CASE(Int16, Int16);
        CUDAOPS_CASE(Int32, Int32);
        CUDAOPS_CASE(Int64, Int64);
        CUDAOPS_CASE(UInt8, UInt8);
        CUDAOPS_CASE(UInt16, UInt16);
        CUDAOPS_CASE(UInt32, UInt32);
        CUDAOPS_CASE(UInt64, UInt64);
        CUDAOPS_CASE(Float16, Half);
        CUDAOPS_CASE(BFloat16, BFloat16);
        CUDAOPS_CASE(Float32, float);
        CUDAOPS_CASE(Float64, double);
        CUDAOPS_CASE(Complex64, Complex<float>);
        CUDAOPS_CASE(Complex128, Complex<double>);
    }
#undef CUDAOPS_CASE
    fail(Status::Internal, "unknown dtype");
}

inline bool has_avx2() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("f16c"); }

/// Compiles a loop twice, for any x86-64 and for AVX2, which give the same bits.
template <auto Loop>
struct Vectorised;

template <class... Parameters, void (*Loop)(Parameters...)>
struct Vectorised<Loop> {
    [[gnu::target("avx2,f16c"), gnu::flatten]] static void with_avx2(Parameters... parameters) { Loop(parameters...); }

    static auto best() { return has_avx2() ? with_avx2 : Loop; }
};

}  // namespace cudaops::cpu
