// Operators over the C ABI, so that a workload reads as it does in the peers.
#pragma once

#include <cudaops/cudaops.h>

#include <initializer_list>
#include <stdexcept>

namespace cudaops::bench {

// A handle that the enclosing Scope owns. A number converts to a weak scalar.
struct Array {
    Array(cudaops_array handle) : handle(handle) {}
    Array(double value) : handle(cudaops_float(value)) {}

    Array operator[](std::initializer_list<cudaops_index> indices) const {
        return cudaops_get(handle, indices.begin(), static_cast<int32_t>(indices.size()));
    }

    cudaops_array handle;
};

struct Scope {
    Scope() { cudaops_scope_begin(); }
    ~Scope() { cudaops_scope_end(); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
};

inline void throw_on_error() {
    if (cudaops_last_status() != CUDAOPS_OK) throw std::runtime_error(cudaops_last_message());
}

inline Array operator+(Array a, Array b) { return cudaops_add(a.handle, b.handle); }
inline Array operator-(Array a, Array b) { return cudaops_subtract(a.handle, b.handle); }
inline Array operator*(Array a, Array b) { return cudaops_multiply(a.handle, b.handle); }
inline Array operator/(Array a, Array b) { return cudaops_divide(a.handle, b.handle); }

inline Array sqrt(Array a) { return cudaops_sqrt(a.handle); }
inline Array exp(Array a) { return cudaops_exp(a.handle); }
inline Array log(Array a) { return cudaops_log(a.handle); }
inline Array erf(Array a) { return cudaops_erf(a.handle); }
inline Array floor(Array a) { return cudaops_floor(a.handle); }
inline Array transpose(Array a) { return cudaops_transpose(a.handle); }
inline Array where(Array condition, Array a, Array b) { return cudaops_where(condition.handle, a.handle, b.handle); }

inline constexpr bool keepdims = true;

inline Array sum(Array a) { return cudaops_sum(a.handle, nullptr, 0, false); }
inline Array sum(Array a, int32_t axis, bool keep = false) { return cudaops_sum(a.handle, &axis, 1, keep); }
inline Array mean(Array a, int32_t axis, bool keep = false) { return cudaops_mean(a.handle, &axis, 1, keep); }
inline Array max(Array a, int32_t axis, bool keep = false) { return cudaops_max(a.handle, &axis, 1, keep); }
inline Array argmin(Array a, int32_t axis) { return cudaops_argmin(a.handle, &axis, 1, false); }

}  // namespace cudaops::bench
