#include "io/encoders.hpp"
#include "io/file_fixture.hpp"

namespace cudaops::test {
namespace {

using namespace std::string_literals;

class Image : public FileTest {
protected:
    cudaops_array saved_and_loaded(const char* name, cudaops_array image) {
        EXPECT_TRUE(succeeded(cudaops_save_image(folder.file(name).c_str(), image)));
        return cudaops_load_image(folder.file(name).c_str());
    }

    cudaops_status save_zeros(const char* name, const Extents& shape, cudaops_dtype dtype = CUDAOPS_UINT8) {
        return cudaops_save_image(folder.file(name).c_str(), cudaops_zeros(dtype, shape.data(), rank_of(shape)));
    }
};

TEST_F(Image, PngKeepsEverySample) {
    for (int64_t channels = 1; channels <= 4; ++channels) {
        const Extents shape{7, 13, channels};
        const Values samples = random_integers(size_of(shape), 0, 255);
        EXPECT_TRUE(
            holds(saved_and_loaded("a.png", make(CUDAOPS_UINT8, samples, shape)), CUDAOPS_UINT8, shape, samples));
    }
}

TEST_F(Image, JpegKeepsASmoothPictureClosely) {
    for (const Extents& shape : {Extents{37, 53, 1}, Extents{37, 53, 3}}) {
        const cudaops_array image = saved_and_loaded("a.jpg", make(CUDAOPS_UINT8, smooth_picture(shape), shape));
        EXPECT_EQ(shape_of(image), shape);
        EXPECT_TRUE(near(image, smooth_picture(shape), 0, 6));
    }
}

TEST_F(Image, SavesALargePendingPictureOfTwoAxes) {
    const Extents shape{4201, 4099};
    const cudaops_array row = cudaops_astype(cudaops_arange(0, shape[1], 1, CUDAOPS_INT32), CUDAOPS_UINT8);
    const cudaops_array column = cudaops_astype(cudaops_arange(0, shape[0], 1, CUDAOPS_INT32), CUDAOPS_UINT8);
    const cudaops_array picture = cudaops_add(cudaops_expand_dims(column, 1), row);
    const cudaops_array loaded = saved_and_loaded("a.png", picture);
    EXPECT_EQ(shape_of(loaded), (Extents{4201, 4099, 1}));
    EXPECT_TRUE(read_bytes(loaded) == read_bytes(picture));
}

TEST_F(Image, TheEndingPicksTheFormatInEitherCase) {
    for (const auto& [name, signature] :
         {std::pair{"a.jpg.PNG", "\x89PNG"}, {"a.JPG", "\xff\xd8"}, {"a.jpeg", "\xff\xd8"}}) {
        ASSERT_TRUE(succeeded(save_zeros(name, {2, 2})));
        EXPECT_TRUE(read_file(folder.file(name)).starts_with(signature)) << name;
    }
}

TEST_F(Image, TheContentsPickTheFormatToLoad) {
    write_file(folder.file("really-png.jpg"), png_file({.samples = {77}}));
    EXPECT_TRUE(holds(cudaops_load_image(folder.file("really-png.jpg").c_str()), CUDAOPS_UINT8, {1, 1, 1}, {77}));
}

TEST_F(Image, SaysWhatAnotherKindOfFileIs) {
    EXPECT_TRUE(refused(load_image(""), "empty"));
    EXPECT_TRUE(refused(load_image("<html>"), "not a PNG or JPEG"));
    EXPECT_TRUE(refused(load_image("GIF89a"), "GIF"));
    EXPECT_TRUE(refused(load_image("RIFF\4\0\0\0WEBPVP8 "s), "WebP"));
    EXPECT_TRUE(refused(load_image("\0\0\0\30ftypheic"s), "HEIC"));
}

TEST_F(Image, RefusesToSaveWhatIsNoImage) {
    EXPECT_TRUE(failed(save_zeros("a.gif", {2, 2}), CUDAOPS_ERROR_ARGUMENT, {"save_image", "a.gif", ".png"}));
    EXPECT_TRUE(failed(save_zeros("a.png", {2, 2}, CUDAOPS_FLOAT32), CUDAOPS_ERROR_DTYPE, {"uint8", "float32"}));
    EXPECT_TRUE(failed(save_zeros("a.png", {4}), CUDAOPS_ERROR_SHAPE, {"(4,)"}));
    EXPECT_TRUE(failed(save_zeros("a.png", {0, 2, 3}), CUDAOPS_ERROR_SHAPE, {"(0, 2, 3)"}));
    EXPECT_TRUE(failed(save_zeros("a.png", {2, 2, 5}), CUDAOPS_ERROR_SHAPE, {"1 to 4 channels", "(2, 2, 5)"}));
    EXPECT_TRUE(failed(save_zeros("a.jpg", {2, 2, 4}), CUDAOPS_ERROR_SHAPE, {"1 or 3 channels"}));
    EXPECT_TRUE(failed(save_zeros("a.jpg", {1, 65501}), CUDAOPS_ERROR_SHAPE, {"limit of 65500"}));
    EXPECT_TRUE(failed(save_zeros("a.png", {1000001, 1}), CUDAOPS_ERROR_SHAPE, {"limit of 1000000"}));
    EXPECT_TRUE(failed(save_zeros("a.png", {16385, 16384}), CUDAOPS_ERROR_SHAPE, {"limit of 268435456"}));
    EXPECT_EQ(files_in_folder(), 0);
}

}  // namespace
}  // namespace cudaops::test
