#include <optional>
#include <span>
#include <vector>

#include "io/exif.hpp"
#include "io/jpeg.hpp"
#include "io/jpeg_codec.hpp"

namespace cudaops::io {
namespace {

static_assert(kMaxJpegSide == JPEG_MAX_DIMENSION);

/// A scan of a few bytes can take a pass over the whole picture. Encoders write about ten.
constexpr int kMaxScans = 100;

constexpr size_t kMaxSegmentBytes = 65535;
constexpr size_t kInks = 4;
constexpr int kFull = 255;

/// With no colour profile. Adobe's programs, and others that write their marker, store 255 for no ink.
void cmyk_to_rgb(std::span<const uint8_t> cmyk, bool inverted, uint8_t* rgb) {
    const auto paper = [&](size_t at) { return inverted ? cmyk[at] : kFull - cmyk[at]; };
    for (size_t pixel = 0; pixel < cmyk.size(); pixel += kInks) {
        for (size_t ink = 0; ink < 3; ++ink) {
            *rgb++ = static_cast<uint8_t>(((paper(pixel + ink) * paper(pixel + 3)) + (kFull / 2)) / kFull);
        }
    }
}

class Reader {
public:
    explicit Reader(InputFile& file) : file_(file), codec_(file.stream()) {}

    Array read() {
        const ImageSize size = read_header();
        guarded([&] { jpeg_start_decompress(&info_); });
        for (const jpeg_component_info& component :
             std::span(info_.comp_info, info_.comp_info + info_.num_components)) {
            if (component.quant_table == nullptr) file_.refuse("the JPEG file is truncated: a channel has no data");
        }
        const Pixels pixels(size);
        std::vector<uint8_t> cmyk(info_.out_color_space == JCS_CMYK ? info_.output_width * kInks : 0);
        guarded([&] {
            for (int64_t y = 0; y < size.height; ++y) {
                uint8_t* row = cmyk.empty() ? pixels.row(y) : cmyk.data();
                jpeg_read_scanlines(&info_, &row, 1);
                cmyk_to_rgb(cmyk, info_.saw_Adobe_marker != FALSE, pixels.row(y));
            }
            jpeg_finish_decompress(&info_);
        });
        return turn_upright(pixels.to_array(), orientation_.value_or(kUpright));
    }

private:
    ImageSize read_header() {
        guarded([&] {
            jpeg_create_decompress(&info_);
            info_.client_data = this;
            progress_.progress_monitor = limit_scans;
            info_.progress = &progress_;
            jpeg_stdio_src(&info_, file_.stream());
            jpeg_set_marker_processor(&info_, JPEG_APP0 + 1, read_app1_segment);
            jpeg_read_header(&info_, TRUE);
        });
        // Its decoder makes up whatever data is missing, without a warning.
        if (info_.arith_code != FALSE) file_.refuse("arithmetic-coded JPEG is not supported");
        if (info_.out_color_space == JCS_UNKNOWN) {
            file_.refuse("a JPEG of ", info_.num_components, " channels is not supported");
        }
        const ImageSize size{.height = info_.image_height,
                             .width = info_.image_width,
                             .channels = info_.out_color_space == JCS_GRAYSCALE ? 1 : 3};
        if (const auto excess = size.excess(kMaxJpegSide)) file_.refuse(*excess);
        return size;
    }

    template <class Calls>
    void guarded(const Calls& calls) {
        codec_.errors.guard.read(file_, calls);
    }

    static void limit_scans(j_common_ptr info) {
        auto& reader = *static_cast<Reader*>(info->client_data);
        static_assert(kMaxScans == 100, "the message states the limit");
        if (reader.info_.input_scan_number <= kMaxScans) return;
        reader.codec_.errors.guard.escape(CodecGuard::Cause::Rejected, "it is above the limit of 100 scans");
    }

    /// jpeg_save_markers would keep every such segment, in time that is quadratic in their number.
    static boolean read_app1_segment(j_decompress_ptr info) {
        auto& reader = *static_cast<Reader*>(info->client_data);
        const size_t high = reader.next_byte();
        const size_t length = (high << 8U) | reader.next_byte();
        const std::span contents(reader.segment_.data(), length < 2 ? 0 : length - 2);
        for (uint8_t& byte : contents) byte = reader.next_byte();
        if (!reader.orientation_) reader.orientation_ = exif_orientation(contents);
        return TRUE;
    }

    uint8_t next_byte() {
        jpeg_source_mgr& source = *info_.src;
        if (source.bytes_in_buffer == 0) source.fill_input_buffer(&info_);
        --source.bytes_in_buffer;
        return *source.next_input_byte++;
    }

    InputFile& file_;
    JpegCodec<jpeg_decompress_struct> codec_;
    jpeg_decompress_struct& info_ = codec_.info;
    jpeg_progress_mgr progress_{};
    std::vector<uint8_t> segment_ = std::vector<uint8_t>(kMaxSegmentBytes);
    std::optional<int> orientation_;
};

}  // namespace

Array read_jpeg(InputFile& file) { return Reader(file).read(); }

}  // namespace cudaops::io
