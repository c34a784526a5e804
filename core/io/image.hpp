#pragma once

#include <string>

#include "graph/array.hpp"

namespace cudaops::io {

/// A PNG or JPEG file, whatever its name, as uint8 of shape (height, width, channels).
Array load_image(const std::string& path);

/// Saves uint8 of shape (height, width) or (height, width, channels), in the format that the path's ending names.
void save_image(const std::string& path, const Array& a);

}  // namespace cudaops::io
