#include "ops/views.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>
#include <vector>

#include "base/error.hpp"
#include "ops/nodes.hpp"

namespace cudaops::ops {

AxisSet resolve_axes(const Axes& axes, const Shape& shape) {
    return axes ? normalize_axes(*axes, shape.rank()) : shape.all_axes();
}

Array reshape(const Array& a, const Shape& shape) {
    if (shape.size() != a->shape.size()) fail(Status::Shape, "shape ", a->shape, " cannot become ", shape);
    return shape == a->shape ? a : view(a, shape, NodeKind::Reshape);
}

Array reshape_inferring(const Array& a, std::span<const int64_t> extents) {
    std::vector<int64_t> known(extents.begin(), extents.end());
    const auto unknown = std::ranges::find(known, -1);
    if (unknown == known.end()) return reshape(a, Shape(known));
    *unknown = 1;
    if (std::ranges::count(known, -1) > 0) fail(Status::Shape, "only one extent may be -1");
    const int64_t others = Shape(known).size();
    if (others == 0 || a->shape.size() % others != 0) {
        std::ostringstream wanted;
        print_extents(wanted, extents);
        fail(Status::Shape, "shape ", a->shape, " cannot become ", wanted.str());
    }
    *unknown = a->shape.size() / others;
    return reshape(a, Shape(known));
}

Array permute_dims(const Array& a, std::span<const int32_t> axes) {
    const int rank = a->shape.rank();
    if (normalize_axes(axes, rank) != a->shape.all_axes()) {
        fail(Status::Axis, axes.size(), " axes were given for an array of ", rank, " dimensions");
    }
    Shape shape;
    ViewMap map(rank);
    for (const int32_t given : axes) {
        const int source = normalize_axis(given, rank);
        map[source] = {0, 1, shape.rank()};
        shape.push_back(a->shape[source]);
    }
    return rank < 2 ? a : view(a, shape, NodeKind::View, std::move(map));
}

Array transpose(const Array& a) {
    std::vector<int32_t> axes(a->shape.rank());
    std::iota(axes.rbegin(), axes.rend(), 0);
    return permute_dims(a, axes);
}

Array broadcast_to(const Array& a, const Shape& shape) {
    if (shape == a->shape) return a;
    const int added = shape.rank() - a->shape.rank();
    ViewMap map;
    for (int axis = 0; axis < a->shape.rank(); ++axis) {
        if (added < 0 || (a->shape[axis] != 1 && a->shape[axis] != shape[added + axis])) {
            fail(Status::Shape, "shape ", a->shape, " does not broadcast to ", shape);
        }
        map.push_back({0, a->shape[axis] == 1 ? 0 : 1, added + axis});
    }
    return view(a, shape, NodeKind::View, std::move(map));
}

Array expand_dims(const Array& a, int axis) {
    if (axis < -a->shape.rank() - 1 || axis > a->shape.rank()) {
        fail(Status::Axis, "axis ", axis, " is out of range for a new axis of shape ", a->shape);
    }
    std::vector<int64_t> extents(a->shape.begin(), a->shape.end());
    extents.insert(extents.begin() + normalize_axis(axis, a->shape.rank() + 1), 1);
    return reshape(a, Shape(extents));
}

Array squeeze(const Array& a, const Axes& axes) {
    AxisSet removed = resolve_axes(axes, a->shape);
    for (int axis = 0; axis < a->shape.rank(); ++axis) {
        if (!contains(removed, axis) || a->shape[axis] == 1) continue;
        if (axes) fail(Status::Shape, "axis ", axis, " of shape ", a->shape, " does not have extent 1");
        removed &= ~(AxisSet{1} << axis);
    }
    return reshape(a, a->shape.without(removed));
}

Array flip(const Array& a, const Axes& axes) {
    const AxisSet flipped = resolve_axes(axes, a->shape);
    ViewMap map;
    for (int axis = 0; axis < a->shape.rank(); ++axis) {
        map.push_back(contains(flipped, axis) ? AxisMap{a->shape[axis] - 1, -1, axis} : AxisMap{0, 1, axis});
    }
    return flipped == 0 ? a : view(a, a->shape, NodeKind::View, std::move(map));
}

}  // namespace cudaops::ops
