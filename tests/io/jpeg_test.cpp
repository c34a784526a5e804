#include <cmath>

#include "io/encoders.hpp"
#include "io/file_fixture.hpp"

namespace cudaops::test {
namespace {

using namespace std::string_literals;
using Jpeg = FileTest;

constexpr std::string_view kStartOfScan = "\xff\xda";
constexpr const char* kEndOfImage = "\xff\xd9";

// Quality 100 still rounds the colour conversion and the transform.
constexpr double kRounding = 3;

std::string small_jpeg(const JpegSettings& adjust = nullptr) {
    return jpeg_file({16, 24, 3}, smooth_picture({16, 24, 3}), adjust);
}

std::string claiming(int height, int width, bool progressive) {
    std::string file = progressive ? small_jpeg(jpeg_simple_progression) : small_jpeg();
    const size_t frame = file.find(progressive ? "\xff\xc2" : "\xff\xc0");
    return file.replace(frame + 5, 4, big_endian(height, 2) + big_endian(width, 2));
}

TEST_F(Jpeg, LoadsGreyAndColourHoweverTheyAreCoded) {
    const std::vector<JpegSettings> codings{
        nullptr,
        jpeg_simple_progression,
        [](jpeg_compress_struct* info) { info->restart_interval = 2; },
        [](jpeg_compress_struct* info) { jpeg_set_colorspace(info, info->in_color_space); },
    };
    for (const Extents& shape : {Extents{19, 33, 1}, Extents{19, 33, 3}}) {
        for (const JpegSettings& coding : codings) {
            const cudaops_array image = load_image(jpeg_file(shape, smooth_picture(shape), coding));
            EXPECT_EQ(shape_of(image), shape);
            EXPECT_TRUE(near(image, smooth_picture(shape), 0, kRounding));
        }
    }
}

TEST_F(Jpeg, ConvertsCmykToRgb) {
    const Values inks{0, 255, 102, 51};
    const Values inverted{255, 0, 153, 204};
    const auto as_ycck = [](jpeg_compress_struct* info) { jpeg_set_colorspace(info, JCS_YCCK); };
    const auto without_adobe_marker = [](jpeg_compress_struct* info) { info->write_Adobe_marker = FALSE; };
    for (const std::string& file : {jpeg_file({1, 1, 4}, inverted), jpeg_file({1, 1, 4}, inverted, as_ycck),
                                    jpeg_file({1, 1, 4}, inks, without_adobe_marker)}) {
        EXPECT_TRUE(near(load_image(file), {204, 0, 122}, 0, kRounding));
    }
}

TEST_F(Jpeg, TurnsThePictureUpright) {
    const std::string stored = jpeg_file({2, 3, 1}, {10, 20, 30, 40, 50, 60});
    const std::vector<Values> shown{
        {10, 20, 30, 40, 50, 60}, {30, 20, 10, 60, 50, 40}, {60, 50, 40, 30, 20, 10}, {40, 50, 60, 10, 20, 30},
        {10, 40, 20, 50, 30, 60}, {40, 10, 50, 20, 60, 30}, {60, 30, 50, 20, 40, 10}, {30, 60, 20, 50, 10, 40},
    };
    for (int orientation = 1; orientation <= 8; ++orientation) {
        for (const bool is_big_endian : {false, true}) {
            const std::string file = with_app1(stored, exif_data(orientation, is_big_endian));
            const cudaops_array image = load_image(with_app1(file, std::string(65533, 'x')));
            EXPECT_EQ(shape_of(image), (orientation <= 4 ? Extents{2, 3, 1} : Extents{3, 2, 1}));
            EXPECT_TRUE(near(image, shown[orientation - 1], 0, kRounding)) << orientation;
        }
    }
}

TEST_F(Jpeg, LoadsFilesWithHarmlessSlipsQuietly) {
    const std::string clean = small_jpeg();
    const Values expected = read(load_image(clean));
    const size_t scan = clean.find(kStartOfScan);
    ::testing::internal::CaptureStderr();
    for (const std::string& file : {
             clean + "bytes after the end",
             std::string(clean).insert(scan, "stray bytes in the header"),
             std::string(clean).insert(clean.size() - 2, 40, '\0'),
             std::string(clean).replace(clean.find("JFIF") + 5, 1, "\2"),  // an unknown version
             std::string(clean).replace(scan + 12, 1, "\0"s),              // the last coefficient of the scan
             with_app1(clean, ""),
             with_app1(clean, exif_data(0, false)),
             with_app1(clean, exif_data(9, false)),
             with_app1(clean, exif_data(6, true).substr(0, 30)),
         }) {
        EXPECT_TRUE(holds(load_image(file), CUDAOPS_UINT8, {16, 24, 3}, expected));
    }
    EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
}

TEST_F(Jpeg, RefusesEveryTruncation) {
    for (const std::string& whole :
         {with_app1(small_jpeg(), exif_data(6, true)), small_jpeg(jpeg_simple_progression)}) {
        for (size_t length = 2; length < whole.size(); ++length) {
            EXPECT_TRUE(refused(load_image(whole.substr(0, length)), "truncated")) << length;
        }
    }
}

TEST_F(Jpeg, MakesUpNoPixels) {
    const std::string whole = small_jpeg();
    EXPECT_TRUE(refused(load_image(whole.substr(0, whole.size() - 40) + kEndOfImage), "premature end"));

    std::string restarted = small_jpeg([](jpeg_compress_struct* info) { info->restart_interval = 1; });
    EXPECT_TRUE(refused(load_image(restarted.replace(restarted.find("\xff\xd1"), 2, "\xff\xd3")), "RST1"));

    const std::vector<jpeg_scan_info> scans{{1, {0}, 0, 63, 0, 0}, {1, {1}, 0, 63, 0, 0}, {1, {2}, 0, 63, 0, 0}};
    const std::string by_channel = small_jpeg([&](jpeg_compress_struct* info) {
        info->scan_info = scans.data();
        info->num_scans = 3;
    });
    EXPECT_TRUE(near(load_image(by_channel), smooth_picture({16, 24, 3}), 0, kRounding));
    EXPECT_TRUE(refused(load_image(by_channel.substr(0, by_channel.rfind(kStartOfScan)) + kEndOfImage), "no data"));
}

TEST_F(Jpeg, RefusesAScanThatLeavesDataOver) {
    const std::string whole = small_jpeg();
    const size_t end = whole.size() - 2;
    EXPECT_TRUE(refused(load_image(std::string(whole).insert(end, whole.substr(end - 60, 60))), "extraneous bytes"));
}

TEST_F(Jpeg, TakesPaddingWhereverItMeetsTheEndOfAReadBuffer) {
    const std::string whole = small_jpeg();
    for (size_t length = BUFSIZ - 12; length < BUFSIZ + 12; ++length) {
        const std::string padded = std::string(whole).insert(whole.size() - 2, length - whole.size(), '\0');
        EXPECT_EQ(shape_of(load_image(padded)), (Extents{16, 24, 3})) << length;
    }
}

TEST_F(Jpeg, RefusesAHugeClaim) {
    for (const bool progressive : {false, true}) {
        EXPECT_TRUE(refused(load_image(claiming(16385, 16384, progressive)), "limit of 268435456 pixels"));
        EXPECT_TRUE(refused(load_image(claiming(1, 65501, progressive)), "65500"));
        EXPECT_TRUE(refused(load_image(claiming(16384, 16384, progressive)), "premature end"));
    }
}

TEST_F(Jpeg, LimitsTheScans) {
    std::vector<jpeg_scan_info> scans{{3, {0, 1, 2}, 0, 0, 0, 0}};
    for (int i = 0; i < 100; ++i) scans.push_back({1, {i % 3}, (i / 3) + 1, (i / 3) + 1, 0, 0});
    const auto with_scans = [&](int count) {
        return small_jpeg([&](jpeg_compress_struct* info) {
            info->scan_info = scans.data();
            info->num_scans = count;
        });
    };
    EXPECT_EQ(shape_of(load_image(with_scans(100))), (Extents{16, 24, 3}));
    EXPECT_TRUE(refused(load_image(with_scans(101)), "limit of 100 scans"));
}

TEST_F(Jpeg, NamesWhatItDoesNotSupport) {
    std::string file = small_jpeg();
    const size_t frame = file.find("\xff\xc0");
    EXPECT_TRUE(refused(load_image(std::string(file).replace(frame, 2, "\xff\xc9")), "arithmetic"));
    EXPECT_TRUE(refused(load_image(file.replace(frame + 4, 1, "\14")), "precision 12"));
    EXPECT_TRUE(refused(load_image(jpeg_file({1, 1, 2}, {1, 2})), "2 channels"));
}

}  // namespace
}  // namespace cudaops::test
