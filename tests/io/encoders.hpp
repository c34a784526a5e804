// Files for the tests to load, made without cudaops.
#pragma once

#include <cstddef>
#include <cstdio>

#include <jpeglib.h>
#include <png.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/arrays.hpp"

namespace cudaops::test {

std::string big_endian(uint64_t value, int bytes);
std::string little_endian(uint64_t value, int bytes);

std::string npy_file(std::string_view dictionary, std::string_view data = "", char major_version = 1);
std::string npy_dictionary(std::string_view descr, std::string_view shape, std::string_view fortran_order = "False");

struct PngChunk {
    std::string type;
    std::string data;
};

struct PngImage {
    int height = 1;
    int width = 1;
    int color_type = PNG_COLOR_TYPE_GRAY;
    int bit_depth = 8;
    bool interlaced = false;
    // In row-major order, each below 2^bit_depth.
    Values samples{};
    // These go between the header and the pixels.
    std::vector<PngChunk> chunks{};
};

std::string png_file(const PngImage& image);

// Joining computes the checksums, so a test may change a chunk and still have them right.
std::vector<PngChunk> split_png(std::string_view file);
std::string join_png(const std::vector<PngChunk>& chunks);

// At quality 100, with no subsampling. `shape` has 1, 3 (RGB) or 4 (CMYK) channels.
using JpegSettings = std::function<void(jpeg_compress_struct*)>;
std::string jpeg_file(const Extents& shape, const Values& samples, const JpegSettings& adjust = nullptr);

// `jpeg` with an APP1 segment in front of its others.
std::string with_app1(const std::string& jpeg, std::string_view contents);

// The contents of an APP1 segment that holds an image width and an orientation.
std::string exif_data(int orientation, bool is_big_endian);

// A picture with gentle slopes, different in each channel, which JPEG keeps well.
Values smooth_picture(const Extents& shape);

}  // namespace cudaops::test
