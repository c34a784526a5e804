#include "io/jpeg.hpp"
#include "io/jpeg_codec.hpp"

namespace cudaops::io {
namespace {

constexpr int kQuality = 95;

}  // namespace

void write_jpeg(AtomicFile& file, const Array& image, const ImageSize& size) {
    JpegCodec<jpeg_compress_struct> codec(file.stream());
    jpeg_compress_struct& info = codec.info;
    CodecGuard& guard = codec.errors.guard;
    guard.write(file, [&] {
        jpeg_create_compress(&info);
        jpeg_stdio_dest(&info, file.stream());
        info.image_height = static_cast<JDIMENSION>(size.height);
        info.image_width = static_cast<JDIMENSION>(size.width);
        info.input_components = static_cast<int>(size.channels);
        info.in_color_space = size.channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
        jpeg_set_defaults(&info);
        jpeg_set_quality(&info, kQuality, TRUE);
        jpeg_start_compress(&info, TRUE);
    });
    for_each_row(image, size, [&](uint8_t* row) { guard.write(file, [&] { jpeg_write_scanlines(&info, &row, 1); }); });
    guard.write(file, [&] { jpeg_finish_compress(&info); });
}

}  // namespace cudaops::io
