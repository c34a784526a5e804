#include "capi/expressions.hpp"

namespace cudaops::test {
namespace {

bool& fusing() {
    static bool enabled = true;
    return enabled;
}

cudaops_array step(cudaops_array a) { return fusing() || a == nullptr ? a : stored(a); }

template <class List>
int32_t count_of(const List& list) {
    return static_cast<int32_t>(list.size());
}

}  // namespace

void FusedAndUnfused::SetUp() {
    ArrayTest::SetUp();
    fusing() = GetParam();
}

void FusedAndUnfused::TearDown() {
    fusing() = true;
    ArrayTest::TearDown();
}

cudaops_array stored(cudaops_array a) {
    EXPECT_TRUE(succeeded(cudaops_eval(&a, 1)));
    return a;
}

cudaops_array apply(Unary function, Operand a) { return step(function(a.array())); }

cudaops_array apply(Binary function, Operand a, Operand b) { return step(function(a.array(), b.array())); }

cudaops_array where(Operand condition, Operand a, Operand b) {
    return step(cudaops_where(condition.array(), a.array(), b.array()));
}

cudaops_array astype(Operand a, cudaops_dtype dtype) { return step(cudaops_astype(a.array(), dtype)); }

cudaops_array full(Operand value, cudaops_dtype dtype, const Extents& shape) {
    return step(cudaops_full(value.array(), dtype, shape.data(), count_of(shape)));
}

cudaops_array arange(int64_t stop, cudaops_dtype dtype) { return step(cudaops_arange(0, stop, 1, dtype)); }

cudaops_array reshape(cudaops_array a, const Extents& shape) {
    return step(cudaops_reshape(a, shape.data(), count_of(shape)));
}

cudaops_array permute(cudaops_array a, const Axes& axes) {
    return step(cudaops_permute_dims(a, axes.data(), count_of(axes)));
}

cudaops_array broadcast_to(cudaops_array a, const Extents& shape) {
    return step(cudaops_broadcast_to(a, shape.data(), count_of(shape)));
}

cudaops_array get(cudaops_array a, Index index) { return step(cudaops_get(a, index.begin(), count_of(index))); }

cudaops_status set(cudaops_array a, Index index, Operand value) {
    const cudaops_status status = cudaops_set(a, index.begin(), count_of(index), value.array());
    if (status == CUDAOPS_OK) step(a);
    return status;
}

cudaops_array take(cudaops_array a, Operand indices, int32_t axis) {
    return step(cudaops_take(a, indices.array(), axis));
}

cudaops_array scatter_add(cudaops_array a, Operand indices, Operand values, int32_t axis) {
    return step(cudaops_scatter_add(a, indices.array(), values.array(), axis));
}

cudaops_array reduce(Reduction function, cudaops_array a) { return step(function(a, nullptr, 0, false)); }

cudaops_array reduce(Reduction function, cudaops_array a, const Axes& axes, bool keepdims) {
    const int32_t unused = 0;  // an empty list must not be NULL, which means every axis
    return step(function(a, axes.empty() ? &unused : axes.data(), count_of(axes), keepdims));
}

cudaops_array softmax(cudaops_array x, int32_t axis) {
    cudaops_array powers = apply(cudaops_exp, subtract(x, reduce(cudaops_max, x, {axis}, kKeepDims)));
    return divide(powers, sum(powers, {axis}, kKeepDims));
}

cudaops_array stencil(cudaops_array u) {
    const cudaops_index inner = CUDAOPS_RANGE(1, -1);
    const cudaops_index before = CUDAOPS_RANGE(kNone, -2);
    const cudaops_index after = CUDAOPS_RANGE(2, kNone);
    cudaops_array vertical = add(get(u, {before, inner}), get(u, {after, inner}));
    return multiply(0.25, add(add(vertical, get(u, {inner, before})), get(u, {inner, after})));
}

}  // namespace cudaops::test
