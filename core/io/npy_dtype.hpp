#pragma once

#include <string>
#include <string_view>

#include "base/dtype.hpp"

namespace cudaops::io {

/// The dtype that a .npy header's 'descr' names, in either byte order: "<f8", "d" or "float64". Throws
/// Status::Format, saying what it is, if it is none of ours.
DType parse_npy_dtype(std::string_view descr);

/// The 'descr' of little-endian data, as NumPy spells it. Throws Status::DType for bfloat16.
std::string format_npy_dtype(DType dtype);

}  // namespace cudaops::io
