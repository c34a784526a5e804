#include <cmath>

#include "io/encoders.hpp"
#include "io/file_fixture.hpp"

namespace cudaops::test {
namespace {

using namespace std::string_literals;
using Png = FileTest;

std::string noisy_png(std::vector<PngChunk> chunks = {}) {
    return png_file({.height = 4, .width = 5, .samples = random_integers(20, 0, 255), .chunks = std::move(chunks)});
}

std::string claiming(uint32_t height, uint32_t width) {
    std::vector<PngChunk> chunks = split_png(noisy_png());
    chunks[0].data.replace(0, 8, big_endian(width, 4) + big_endian(height, 4));
    return join_png(chunks);
}

TEST_F(Png, ScalesEachDepthToEightBits) {
    for (const auto& [type, channels] : {std::pair{PNG_COLOR_TYPE_GRAY, 1},
                                         {PNG_COLOR_TYPE_GRAY_ALPHA, 2},
                                         {PNG_COLOR_TYPE_RGB, 3},
                                         {PNG_COLOR_TYPE_RGB_ALPHA, 4}}) {
        for (int depth = channels == 1 ? 1 : 8; depth <= 16; depth *= 2) {
            const Extents shape{9, 11, channels};
            const int top = (1 << depth) - 1;
            const Values samples = random_integers(size_of(shape), 0, top);
            Values expected;
            for (const double sample : samples) expected.push_back(std::round(sample * 255 / top));
            for (const bool interlaced : {false, true}) {
                const std::string file = png_file({9, 11, type, depth, interlaced, samples});
                EXPECT_TRUE(holds(load_image(file), CUDAOPS_UINT8, shape, expected))
                    << channels << " channels, depth " << depth << ", interlaced " << interlaced;
            }
        }
    }
}

TEST_F(Png, LooksUpThePalette) {
    for (const int depth : {1, 2, 4, 8}) {
        PngImage image{1, 3, PNG_COLOR_TYPE_PALETTE, depth, false, {1, 0, 1}, {{"PLTE", "\1\2\3\4\5\6"}}};
        EXPECT_TRUE(holds(load_image(png_file(image)), CUDAOPS_UINT8, {1, 3, 3}, {4, 5, 6, 1, 2, 3, 4, 5, 6}));
        image.chunks.push_back({"tRNS", "\7"});
        EXPECT_TRUE(
            holds(load_image(png_file(image)), CUDAOPS_UINT8, {1, 3, 4}, {4, 5, 6, 255, 1, 2, 3, 7, 4, 5, 6, 255}));
    }
}

TEST_F(Png, TurnsATransparentColourIntoAlpha) {
    const std::string grey = png_file({.width = 2, .samples = {9, 8}, .chunks = {{"tRNS", "\0\10"s}}});
    EXPECT_TRUE(holds(load_image(grey), CUDAOPS_UINT8, {1, 2, 2}, {9, 255, 8, 0}));
    const std::string rgb =
        png_file({1, 2, PNG_COLOR_TYPE_RGB, 8, false, {1, 2, 3, 1, 2, 4}, {{"tRNS", "\0\1\0\2\0\3"s}}});
    EXPECT_TRUE(holds(load_image(rgb), CUDAOPS_UINT8, {1, 2, 4}, {1, 2, 3, 0, 1, 2, 4, 255}));
}

TEST_F(Png, IgnoresMetadataQuietlyEvenIfItIsBroken) {
    const Values expected = read(load_image(noisy_png()));
    std::string file = noisy_png({{"gAMA", big_endian(100000, 4)},
                                  {"sBIT", "\3"},
                                  {"bKGD", "\0\1"s},
                                  {"iCCP", "profile\0\0not deflate"s},
                                  {"tEXt", "Title\0damaged"s}});
    file[file.find("damaged")] ^= 1;
    ::testing::internal::CaptureStderr();
    const cudaops_array image = load_image(file + "bytes after the end");
    EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
    EXPECT_TRUE(holds(image, CUDAOPS_UINT8, {4, 5, 1}, expected));
}

TEST_F(Png, RefusesEveryTruncation) {
    const std::string whole = noisy_png();
    for (size_t length = 4; length < whole.size(); ++length) {
        EXPECT_TRUE(refused(load_image(whole.substr(0, length)), "truncated")) << length;
    }
}

TEST_F(Png, RefusesDamageToWhatMakesUpThePixels) {
    const std::string whole = noisy_png({{"tRNS", "\0\10"s}});
    for (const char* type : {"IHDR", "tRNS", "IDAT"}) {
        std::string damaged = whole;
        damaged[damaged.find(type) + 5] ^= 1;
        EXPECT_TRUE(refused(load_image(damaged), "damaged")) << type;
    }
    EXPECT_TRUE(refused(load_image(claiming(5, 5)), "Not enough image data"));
}

TEST_F(Png, RefusesAWrongDeflateChecksumInAChunkOfItsOwn) {
    std::vector<PngChunk> chunks = split_png(noisy_png());
    chunks[1].data.resize(chunks[1].data.size() - 4);
    chunks.insert(chunks.begin() + 2, {"IDAT", "\1\2\3\4"});
    EXPECT_TRUE(refused(load_image(join_png(chunks)), "incorrect data check"));
}

TEST_F(Png, RefusesAHugeClaimBeforeDecoding) {
    EXPECT_TRUE(
        refused(load_image(claiming(16384, 16385)), "16385 wide and 16384 high is above the limit of 268435456"));
    EXPECT_TRUE(refused(load_image(claiming(PNG_UINT_31_MAX, PNG_UINT_31_MAX)), "limit of 268435456"));
    EXPECT_TRUE(refused(load_image(claiming(1, 1000001)), "limit of 1000000 pixels a side"));
    EXPECT_TRUE(refused(load_image(claiming(16384, 16384)), "cannot hold an image 16384 wide"));
}

TEST_F(Png, LoadsAPictureThatCompressesAsFarAsDeflateCan) {
    const std::string path = folder.file("black.png");
    const Extents shape{8, 1000000};
    ASSERT_TRUE(succeeded(cudaops_save_image(path.c_str(), cudaops_zeros(CUDAOPS_UINT8, shape.data(), 2))));
    ASSERT_LT(std::filesystem::file_size(path), size_of(shape) / 1000);
    EXPECT_TRUE(read_bytes(cudaops_load_image(path.c_str())) == Bytes(size_of(shape)));
}

}  // namespace
}  // namespace cudaops::test
