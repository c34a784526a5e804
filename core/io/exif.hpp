#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "graph/array.hpp"

namespace cudaops::io {

/// Exif's orientations run from 1, stored as it is shown, to 8.
inline constexpr int kUpright = 1;

/// The orientation in the contents of a JPEG's APP1 segment, if that is Exif data and has a valid one.
std::optional<int> exif_orientation(std::span<const uint8_t> segment) noexcept;

/// A view of `image`, of shape (height, width, channels), as it is meant to be shown.
Array turn_upright(Array image, int orientation);

}  // namespace cudaops::io
