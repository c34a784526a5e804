// Short names for the C functions, so that a test reads like the NumPy expression that it checks.
#pragma once

#include <cudaops/cudaops.h>

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "support/arrays.hpp"
#include "support/fixture.hpp"

namespace cudaops::test {

// Runs each test twice: as written, and with the result of every function below stored at once.
class FusedAndUnfused : public ArrayTest, public ::testing::WithParamInterface<bool> {
public:
    static std::string name(const ::testing::TestParamInfo<bool>& fused) { return fused.param ? "Fused" : "Unfused"; }

protected:
    void SetUp() override;
    void TearDown() override;
};

// An array, or a number that becomes a weak scalar.
class Operand {
public:
    Operand(cudaops_array array) : array_(array) {}
    Operand(int value) : array_(cudaops_int(value)) {}
    Operand(double value) : array_(cudaops_float(value)) {}
    [[nodiscard]] cudaops_array array() const { return array_; }

private:
    cudaops_array array_;
};

using Axes = std::vector<int32_t>;
using Index = std::initializer_list<cudaops_index>;
using Unary = cudaops_array (*)(cudaops_array);
using Binary = cudaops_array (*)(cudaops_array, cudaops_array);
using Reduction = cudaops_array (*)(cudaops_array, const int32_t*, int32_t, bool);

inline constexpr int64_t kNone = CUDAOPS_NONE;
inline constexpr bool kKeepDims = true;

// Evaluates `a`, and returns it.
cudaops_array stored(cudaops_array a);

cudaops_array apply(Unary function, Operand a);
cudaops_array apply(Binary function, Operand a, Operand b);
inline cudaops_array add(Operand a, Operand b) { return apply(cudaops_add, a, b); }
inline cudaops_array subtract(Operand a, Operand b) { return apply(cudaops_subtract, a, b); }
inline cudaops_array multiply(Operand a, Operand b) { return apply(cudaops_multiply, a, b); }
inline cudaops_array divide(Operand a, Operand b) { return apply(cudaops_divide, a, b); }
cudaops_array where(Operand condition, Operand a, Operand b);
cudaops_array astype(Operand a, cudaops_dtype dtype);

cudaops_array full(Operand value, cudaops_dtype dtype, const Extents& shape);
cudaops_array arange(int64_t stop, cudaops_dtype dtype);

cudaops_array reshape(cudaops_array a, const Extents& shape);
cudaops_array permute(cudaops_array a, const Axes& axes);
cudaops_array broadcast_to(cudaops_array a, const Extents& shape);
cudaops_array get(cudaops_array a, Index index);
cudaops_status set(cudaops_array a, Index index, Operand value);
cudaops_array take(cudaops_array a, Operand indices, int32_t axis = 0);
cudaops_array scatter_add(cudaops_array a, Operand indices, Operand values, int32_t axis = 0);

// With no axes given, over all of them.
cudaops_array reduce(Reduction function, cudaops_array a);
cudaops_array reduce(Reduction function, cudaops_array a, const Axes& axes, bool keepdims = false);
inline cudaops_array sum(cudaops_array a) { return reduce(cudaops_sum, a); }
inline cudaops_array sum(cudaops_array a, const Axes& axes, bool keepdims = false) {
    return reduce(cudaops_sum, a, axes, keepdims);
}

// Expressions that several tests share, written as users write them.
cudaops_array softmax(cudaops_array x, int32_t axis);
cudaops_array stencil(cudaops_array u);  // the mean of each inner element's four neighbours

}  // namespace cudaops::test
