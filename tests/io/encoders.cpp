#include "io/encoders.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace cudaops::test {
namespace {

std::string written_by_libpng(const std::function<void(png_structp, png_infop)>& write) {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp from, png_bytep data, size_t size) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + size);
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    write(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

png_const_bytep bytes_of(const std::string& text) { return reinterpret_cast<png_const_bytep>(text.data()); }

}  // namespace

std::string little_endian(uint64_t value, int bytes) {
    std::string result;
    for (int i = 0; i < bytes; ++i) result += static_cast<char>(value >> (8 * i));
    return result;
}

std::string big_endian(uint64_t value, int bytes) {
    std::string result = little_endian(value, bytes);
    std::ranges::reverse(result);
    return result;
}

std::string npy_file(std::string_view dictionary, std::string_view data, char major_version) {
    std::string file = std::string("\x93NUMPY") + major_version + '\0';
    return file.append(little_endian(dictionary.size(), major_version == 1 ? 2 : 4)).append(dictionary).append(data);
}

std::string npy_dictionary(std::string_view descr, std::string_view shape, std::string_view fortran_order) {
    return (::testing::Message() << "{'descr': '" << descr << "', 'fortran_order': " << fortran_order
                                 << ", 'shape': " << shape << ", }\n")
        .GetString();
}

std::string png_file(const PngImage& image) {
    std::string samples;
    for (const double sample : image.samples) {
        samples += big_endian(static_cast<uint64_t>(sample), image.bit_depth == 16 ? 2 : 1);
    }
    // Indices are packed as grey is, and libpng then asks for no palette.
    const int written_type = image.color_type == PNG_COLOR_TYPE_PALETTE ? PNG_COLOR_TYPE_GRAY : image.color_type;
    std::vector<PngChunk> chunks = split_png(written_by_libpng([&](png_structp png, png_infop info) {
        png_set_IHDR(png, info, image.width, image.height, image.bit_depth, written_type,
                     image.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
        png_write_info(png, info);
        png_set_packing(png);
        const size_t row_bytes = samples.size() / image.height;
        const int rows = png_set_interlace_handling(png) * image.height;
        for (int row = 0; row < rows; ++row) png_write_row(png, bytes_of(samples) + (row % image.height * row_bytes));
        png_write_end(png, nullptr);
    }));
    chunks[0].data[9] = static_cast<char>(image.color_type);
    chunks.insert(chunks.begin() + 1, image.chunks.begin(), image.chunks.end());
    return join_png(chunks);
}

std::vector<PngChunk> split_png(std::string_view file) {
    std::vector<PngChunk> chunks;
    for (file.remove_prefix(8); !file.empty(); file.remove_prefix(chunks.back().data.size() + 12)) {
        const size_t length = png_get_uint_32(reinterpret_cast<png_const_bytep>(file.data()));
        chunks.push_back({std::string(file.substr(4, 4)), std::string(file.substr(8, length))});
    }
    return chunks;
}

std::string join_png(const std::vector<PngChunk>& chunks) {
    return written_by_libpng([&](png_structp png, png_infop) {
        png_write_sig(png);
        for (const auto& [type, data] : chunks) png_write_chunk(png, bytes_of(type), bytes_of(data), data.size());
    });
}

std::string jpeg_file(const Extents& shape, const Values& samples, const JpegSettings& adjust) {
    jpeg_error_mgr errors{};
    jpeg_compress_struct info{};
    info.err = jpeg_std_error(&errors);
    jpeg_create_compress(&info);
    unsigned char* buffer = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&info, &buffer, &size);
    info.image_height = shape[0];
    info.image_width = shape[1];
    info.input_components = static_cast<int>(shape[2]);
    info.in_color_space = std::array{JCS_GRAYSCALE, JCS_UNKNOWN, JCS_RGB, JCS_CMYK}[shape[2] - 1];
    jpeg_set_defaults(&info);
    jpeg_set_quality(&info, 100, TRUE);
    if (adjust) adjust(&info);
    for (int i = 0; i < info.num_components; ++i) info.comp_info[i].h_samp_factor = info.comp_info[i].v_samp_factor = 1;
    jpeg_start_compress(&info, TRUE);
    Bytes bytes(samples.begin(), samples.end());
    while (info.next_scanline < info.image_height) {
        JSAMPROW row = &bytes[info.next_scanline * shape[1] * shape[2]];
        jpeg_write_scanlines(&info, &row, 1);
    }
    jpeg_finish_compress(&info);
    jpeg_destroy_compress(&info);
    std::string file(buffer, buffer + size);
    std::free(buffer);
    return file;
}

std::string with_app1(const std::string& jpeg, std::string_view contents) {
    return std::string(jpeg).insert(2, ("\xff\xe1" + big_endian(contents.size() + 2, 2)).append(contents));
}

std::string exif_data(int orientation, bool is_big_endian) {
    const auto number = is_big_endian ? big_endian : little_endian;
    const auto entry = [&](int tag, int value) {
        return number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
    };
    return std::string("Exif\0\0", 6) + (is_big_endian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(2, 2) +
           entry(0x100, 3) + entry(0x112, orientation) + number(0, 4);
}

Values smooth_picture(const Extents& shape) {
    Values samples;
    for (int i = 0; i < size_of(shape); ++i) {
        const auto [pixel, channel] = std::div(i, static_cast<int>(shape[2]));
        const auto [y, x] = std::div(pixel, static_cast<int>(shape[1]));
        samples.push_back(std::round(128 + (90 * std::sin((0.03 * x) + (0.02 * y) + channel))));
    }
    return samples;
}

}  // namespace cudaops::test
