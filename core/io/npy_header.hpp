#pragma once

#include <string>

#include "base/dtype.hpp"
#include "base/shape.hpp"
#include "io/byte_source.hpp"

namespace cudaops::io {

/// What a .npy file says of the data that follows.
struct NpyHeader {
    DType dtype = DType::Bool;
    bool big_endian = false;
    bool fortran_order = false;
    Shape shape;
};

/// Reads up to the first byte of the data. Throws Status::Format for what is not a header of an array of ours.
NpyHeader read_npy_header(ByteSource& source);

/// The bytes that np.save puts in front of little-endian, row-major data. Throws Status::DType for bfloat16.
std::string format_npy_header(DType dtype, const Shape& shape);

}  // namespace cudaops::io
