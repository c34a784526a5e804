#pragma once

#include <vector>

#include "fusion/planner.hpp"
#include "ops/creation.hpp"
#include "ops/elementwise.hpp"
#include "ops/indexing.hpp"
#include "ops/reductions.hpp"
#include "ops/views.hpp"

/// Graphs to plan and never run, so their inputs may be of any size.
namespace cudaops::graphs {

inline Array input(const Shape& shape, DType dtype = DType::Float32) {
    auto node = std::make_shared<Node>(NodeKind::Data, dtype, shape, &cpu_device());
    node->store({}, {});
    return node;
}

inline std::vector<Nest> plan_of(const std::vector<Array>& arrays) {
    std::vector<Node*> roots;
    roots.reserve(arrays.size());
    for (const Array& array : arrays) roots.push_back(array.get());
    return plan(Snapshot(roots));
}

inline Array plus(const Array& a, const Array& b) { return ops::compute(Function::Add, a, b); }
inline Array minus(const Array& a, const Array& b) { return ops::compute(Function::Subtract, a, b); }
inline Array times(const Array& a, const Array& b) { return ops::compute(Function::Multiply, a, b); }
inline Array over(const Array& a, const Array& b) { return ops::compute(Function::Divide, a, b); }

inline Array along(decltype(ops::sum) reduction, const Array& a, int32_t axis, bool keepdims = false) {
    return reduction(a, std::span<const int32_t>(&axis, 1), keepdims);
}

inline Array range(const Array& a, int axis, int64_t start, int64_t stop) {
    return ops::slice(a, axis, {ops::IndexItem::Kind::Slice, start, stop});
}

inline Array softmax(const Array& x, int32_t axis) {
    const Array e = ops::compute(Function::Exp, minus(x, along(ops::max, x, axis, true)));
    return over(e, along(ops::sum, e, axis, true));
}

inline Array nearest(const Array& points, const Array& centres) {
    const Array d = minus(ops::expand_dims(points, 1), centres);
    return along(ops::argmin, along(ops::sum, times(d, d), 2), 1);
}

inline Array gravity(const Array& places, const Array& masses) {
    const Array d = minus(ops::expand_dims(places, 0), ops::expand_dims(places, 1));
    const Array r2 = plus(along(ops::sum, times(d, d), 2, true), ops::weak_float(1e-3));
    return along(ops::sum, times(d, over(ops::expand_dims(masses, 1), times(r2, ops::compute(Function::Sqrt, r2)))), 1);
}

inline Array stencil(const Array& u) {
    const auto part = [&](int64_t row, int64_t column) {
        return range(range(u, 0, row, u->shape[0] - 2 + row), 1, column, u->shape[1] - 2 + column);
    };
    return plus(plus(part(0, 1), part(2, 1)), plus(part(1, 0), part(1, 2)));
}

}  // namespace cudaops::graphs
