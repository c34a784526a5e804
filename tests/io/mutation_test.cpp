// Valid files with a few bytes changed at random either load or are refused, and nothing is printed.
#include <algorithm>
#include <random>

#include "io/encoders.hpp"
#include "io/file_fixture.hpp"

namespace cudaops::test {
namespace {

constexpr int kRounds = 400;

class Mutation : public FileTest {
protected:
    std::string mutated(std::string bytes) {
        for (size_t changes = 1 + below(3); changes > 0 && !bytes.empty(); --changes) {
            const size_t at = below(bytes.size());
            switch (below(5)) {
                case 0: bytes.erase(at, 1 + below(4)); break;
                case 1: bytes.insert(at, bytes.substr(below(bytes.size()), 1 + below(4))); break;
                case 2: bytes[at] = static_cast<char>(below(256)); break;
                default: bytes[at] = static_cast<char>(bytes[at] ^ (1 << below(8)));
            }
        }
        return bytes;
    }

    size_t below(size_t bound) { return random_() % bound; }

    // Returns how many of the files loaded.
    static int count_loaded(const std::function<cudaops_array()>& load_mutant) {
        int loaded = 0;
        ::testing::internal::CaptureStderr();
        for (int round = 0; round < kRounds; ++round) {
            const Scope scope;
            if (const cudaops_array a = load_mutant()) {
                EXPECT_TRUE(succeeded(try_read(a))) << "round " << round;
                ++loaded;
                continue;
            }
            const std::string message = cudaops_last_message();
            const std::string cause = message.substr(message.find(kInput));
            EXPECT_TRUE(std::ranges::all_of(cause, [](char c) { return c >= ' ' && c <= '~'; })) << message;
            EXPECT_TRUE(recorded(CUDAOPS_ERROR_FORMAT)) << "round " << round;
        }
        EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
        EXPECT_LT(loaded, kRounds);
        return loaded;
    }

private:
    std::mt19937_64 random_{7};
};

std::string palette_png() {
    const std::vector<PngChunk> chunks{{"PLTE", "abcdefghijkl"}, {"tRNS", "xy"}};
    return png_file({9, 9, PNG_COLOR_TYPE_PALETTE, 2, true, random_integers(81, 0, 3), chunks});
}

TEST_F(Mutation, Npy) {
    const std::string valid = npy_file(npy_dictionary(">i4", "(2, 3, 4)", "True"), std::string(96, 'x'));
    EXPECT_GT(count_loaded([&] { return load_npy(mutated(valid)); }), 0);
}

TEST_F(Mutation, PngNeverLoadsWithOtherColours) {
    const std::string valid = png_file({9, 9, PNG_COLOR_TYPE_RGB, 16, true, random_integers(243, 0, 65535)});
    const Bytes expected = read_bytes(load_image(valid));
    count_loaded([&] {
        const cudaops_array image = load_image(mutated(valid));
        EXPECT_TRUE(image == nullptr || read_bytes(image) == expected);
        return image;
    });
}

TEST_F(Mutation, PngWithRightChecksums) {
    const std::vector<PngChunk> valid = split_png(palette_png());
    const auto load_mutant = [&] {
        std::vector<PngChunk> chunks = valid;
        std::string& data = chunks[below(chunks.size())].data;
        data = mutated(data);
        return load_image(join_png(chunks));
    };
    EXPECT_GT(count_loaded(load_mutant), 0);
}

TEST_F(Mutation, Jpeg) {
    for (const Extents& shape : {Extents{9, 17, 3}, Extents{9, 9, 4}}) {
        for (const JpegSettings& coding : {JpegSettings{}, JpegSettings{jpeg_simple_progression}}) {
            const std::string valid = with_app1(jpeg_file(shape, smooth_picture(shape), coding), exif_data(6, false));
            EXPECT_GT(count_loaded([&] { return load_image(mutated(valid)); }), 0);
        }
    }
}

}  // namespace
}  // namespace cudaops::test
