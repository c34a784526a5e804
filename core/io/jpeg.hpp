#pragma once

#include <cstdint>

#include "graph/array.hpp"
#include "io/atomic_file.hpp"
#include "io/input_file.hpp"
#include "io/pixels.hpp"

namespace cudaops::io {

/// libjpeg's limit.
inline constexpr int64_t kMaxJpegSide = 65500;

/// Grey or RGB (CMYK is converted), turned upright as its Exif orientation says.
Array read_jpeg(InputFile& file);

/// `image` is uint8, with 1 or 3 channels.
void write_jpeg(AtomicFile& file, const Array& image, const ImageSize& size);

}  // namespace cudaops::io
