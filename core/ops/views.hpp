#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/shape.hpp"
#include "graph/array.hpp"

namespace cudaops::ops {

/// Axes as the user gave them. No value means all of them.
using Axes = std::optional<std::span<const int32_t>>;
AxisSet resolve_axes(const Axes& axes, const Shape& shape);

Array reshape(const Array& a, const Shape& shape);
/// As reshape, and one extent may be -1.
Array reshape_inferring(const Array& a, std::span<const int64_t> extents);
Array permute_dims(const Array& a, std::span<const int32_t> axes);
Array transpose(const Array& a);
Array broadcast_to(const Array& a, const Shape& shape);
Array expand_dims(const Array& a, int axis);
Array squeeze(const Array& a, const Axes& axes);
Array flip(const Array& a, const Axes& axes);

}  // namespace cudaops::ops
