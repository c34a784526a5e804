#pragma once

// jpeglib.h needs these two first.
#include <cstddef>
#include <cstdio>

#include <jpeglib.h>

#include "io/codec_guard.hpp"

namespace cudaops::io {

/// Handlers that print nothing, and escape through `guard` on an error and on each warning of lost pixels.
struct JpegErrors : jpeg_error_mgr {
    explicit JpegErrors(std::FILE* file);

    std::FILE* stream;
    CodecGuard guard{"JPEG"};
};

/// Owns a jpeg_compress_struct or a jpeg_decompress_struct, which the caller creates under the guard.
template <class Info>
struct JpegCodec {
    explicit JpegCodec(std::FILE* stream) : errors(stream) { info.err = &errors; }
    JpegCodec(const JpegCodec&) = delete;
    JpegCodec& operator=(const JpegCodec&) = delete;
    ~JpegCodec() { jpeg_destroy(reinterpret_cast<j_common_ptr>(&info)); }

    JpegErrors errors;
    Info info{};
};

}  // namespace cudaops::io
