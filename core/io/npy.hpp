#pragma once

#include <string>

#include "graph/array.hpp"
#include "io/byte_source.hpp"

namespace cudaops::io {

/// Streams one array onto the calling thread's device, and leaves any bytes after it unread. Allocates nothing for
/// the array until the source is known to hold all of it.
Array read_npy(ByteSource& source);

Array load_npy(const std::string& path);
void save_npy(const std::string& path, const Array& a);

}  // namespace cudaops::io
