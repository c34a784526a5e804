#include "base/shape.hpp"

#include <ostream>

#include "base/error.hpp"

namespace cudaops {

Shape::Shape(std::span<const int64_t> extents) {
    for (const int64_t extent : extents) push_back(extent);
}

void Shape::push_back(int64_t extent) {
    if (rank_ == kMaxRank) fail(Status::Shape, "an array has at most ", kMaxRank, " dimensions");
    if (extent < 0) fail(Status::Shape, "extent ", extent, " is negative");
    int64_t product = 0;
    if (__builtin_mul_overflow(nonzero_product_, std::max<int64_t>(extent, 1), &product) || product > kMaxElements) {
        fail(Status::Shape, "size overflows: extent ", extent, rank_ > 0 ? text(" after ", *this) : "",
             " gives more than 2^58 elements");
    }
    nonzero_product_ = product;
    has_zero_ = has_zero_ || extent == 0;
    extents_[rank_++] = extent;
}

Shape Shape::only(AxisSet axes) const {
    Shape result;
    for (int axis = 0; axis < rank_; ++axis) {
        if (contains(axes, axis)) result.push_back(extents_[axis]);
    }
    return result;
}

void print_extents(std::ostream& stream, std::span<const int64_t> extents) {
    stream << '(';
    for (size_t axis = 0; axis < extents.size(); ++axis) stream << (axis == 0 ? "" : ", ") << extents[axis];
    stream << (extents.size() == 1 ? ",)" : ")");
}

std::ostream& operator<<(std::ostream& stream, const Shape& shape) {
    print_extents(stream, {shape.begin(), shape.end()});
    return stream;
}

Shape broadcast_shapes(const Shape& a, const Shape& b) {
    if (b.rank() == 0 || a == b) return a;
    Shape result;
    for (int from_end = std::max(a.rank(), b.rank()); from_end > 0; --from_end) {
        const int64_t left = from_end <= a.rank() ? a[a.rank() - from_end] : 1;
        const int64_t right = from_end <= b.rank() ? b[b.rank() - from_end] : 1;
        if (left != right && left != 1 && right != 1) {
            fail(Status::Shape, "shapes ", a, " and ", b, " do not broadcast");
        }
        result.push_back(left == 1 ? right : left);
    }
    return result;
}

int normalize_axis(int axis, int rank) {
    if (axis < -rank || axis >= rank) {
        fail(Status::Axis, "axis ", axis, " is out of range for an array of ", rank, " dimensions");
    }
    return axis < 0 ? axis + rank : axis;
}

AxisSet normalize_axes(std::span<const int32_t> axes, int rank) {
    AxisSet result = 0;
    for (const int32_t given : axes) {
        const int axis = normalize_axis(given, rank);
        if (contains(result, axis)) fail(Status::Axis, "axis ", given, " is repeated");
        result |= AxisSet{1} << axis;
    }
    return result;
}

}  // namespace cudaops
