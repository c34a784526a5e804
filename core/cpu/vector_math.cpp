#include <immintrin.h>

#include <cstring>

#include "cpu/dispatch.hpp"
#include "cpu/loops.hpp"

// These are SLEEF's deterministic ("finz") functions, in which a lane's result does not depend on its neighbours.
// pow, sinh, cosh, asinh, acosh, log1p and hypot are left to libm, because SLEEF's overflow before they must.
// clang-format off
#define CUDAOPS_SLEEF_UNARY(X) \
    X(Exp, exp) X(Expm1, expm1) X(Log, log) X(Log2, log2) X(Log10, log10) X(Sin, sin) X(Cos, cos) X(Tan, tan) \
    X(Asin, asin) X(Acos, acos) X(Atan, atan) X(Tanh, tanh) X(Atanh, atanh) X(Erf, erf)
#define CUDAOPS_SLEEF_BINARY(X) X(Atan2, atan2)
// clang-format on

// sleef.h declares them only in a file that is compiled wholly for AVX, which would not load on every processor.
extern "C" {
#define CUDAOPS_DECLARE_UNARY(Body, name)         \
    __m256 Sleef_finz_##name##f8_u10avx2(__m256); \
    __m256d Sleef_finz_##name##d4_u10avx2(__m256d);
#define CUDAOPS_DECLARE_BINARY(Body, name)                \
    __m256 Sleef_finz_##name##f8_u10avx2(__m256, __m256); \
    __m256d Sleef_finz_##name##d4_u10avx2(__m256d, __m256d);
CUDAOPS_SLEEF_UNARY(CUDAOPS_DECLARE_UNARY)
CUDAOPS_SLEEF_BINARY(CUDAOPS_DECLARE_BINARY)
}

namespace cudaops::cpu {
namespace {

template <auto Math, class T, bool kBinary>
[[gnu::target("avx2,fma"), gnu::always_inline]] inline void map_vector(char* result, const char* a, const char* b,
                                                                       size_t offset, size_t bytes) {
    using Vector [[gnu::vector_size(sizeof(__m256))]] = T;
    Vector left{};
    std::memcpy(&left, a + offset, bytes);
    if constexpr (kBinary) {
        Vector right{};
        std::memcpy(&right, b + offset, bytes);
        left = Math(left, right);
    } else {
        left = Math(left);
    }
    std::memcpy(result + offset, &left, bytes);
}

template <auto Math, class T, bool kBinary>
[[gnu::target("avx2,fma")]] void map(void* result, const void* a, const void* b, const void* /*c*/, int count) {
    auto* out = static_cast<char*>(result);
    const auto* left = static_cast<const char*>(a);
    const auto* right = static_cast<const char*>(b);
    const size_t bytes = count * sizeof(T);
    size_t done = 0;
    for (; done + sizeof(__m256) <= bytes; done += sizeof(__m256)) {
        map_vector<Math, T, kBinary>(out, left, right, done, sizeof(__m256));
    }
    if (done < bytes) map_vector<Math, T, kBinary>(out, left, right, done, bytes - done);
}

}  // namespace

MapLoop vector_math_loop(Function function, DType dtype) {
    if (kind_of(dtype) != Kind::Float || !has_avx2() || !__builtin_cpu_supports("fma")) return nullptr;
#define CUDAOPS_CASE(Body, name, binary)                                                   \
    case Function::Body:                                                                   \
        return dtype == DType::Float32 ? map<Sleef_finz_##name##f8_u10avx2, float, binary> \
                                       : map<Sleef_finz_##name##d4_u10avx2, double, binary>;
#define CUDAOPS_UNARY_CASE(Body, name) CUDAOPS_CASE(Body, name, false)
#define CUDAOPS_BINARY_CASE(Body, name) CUDAOPS_CASE(Body, name, true)
    switch (function) {
        CUDAOPS_SLEEF_UNARY(CUDAOPS_UNARY_CASE)
        CUDAOPS_SLEEF_BINARY(CUDAOPS_BINARY_CASE)
        default: return nullptr;
    }
}

}  // namespace cudaops::cpu
