// Files that other programs wrote.
#include <gmock/gmock.h>

#include <sstream>

#include "io/file_fixture.hpp"

namespace cudaops::test {
namespace {

using RealFiles = FileTest;

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> fields;
    std::istringstream stream(text);
    for (std::string field; std::getline(stream, field, separator);) fields.push_back(field);
    return fields;
}

// The sum of (i + 1) times element i. A complex element counts as the sum of its parts.
double weighted_sum(cudaops_array a) {
    const Values values = read(a);
    const size_t parts = cudaops_dtype_of(a) >= CUDAOPS_COMPLEX64 ? 2 : 1;
    double sum = 0;
    for (size_t i = 0, weight = 1; i < values.size(); i += parts, ++weight) {
        sum += static_cast<double>(weight) * (parts == 2 ? values[i] + values[i + 1] : values[i]);
    }
    return sum;
}

TEST_F(RealFiles, EachNpyGivesWhatNumPyGives) {
    const auto data = test_data("npy");
    if (!data) GTEST_SKIP() << kNoTestData;
    const std::vector<std::string> lines = split(read_file(*data / "expected.tsv"), '\n');
    ASSERT_GT(lines.size(), 1);
    for (size_t line = 1; line < lines.size(); ++line) {
        SCOPED_TRACE(lines[line]);
        // The fields are the file, the archive's member, the dtype, the shape and the weighted sum.
        const std::vector<std::string> fields = split(lines[line], '\t');
        const cudaops_array a = cudaops_load_npy((*data / fields[0]).c_str());
        const bool is_archive = fields[0].ends_with(".npz");
        if (is_archive || fields[2] == "refuse") {
            EXPECT_TRUE(failed(a, CUDAOPS_ERROR_FORMAT, {fields[0], is_archive ? "archive" : "not supported"}));
            continue;
        }
        Extents shape;
        for (const std::string& extent : split(fields[3], ',')) shape.push_back(std::stoll(extent));
        EXPECT_STREQ(cudaops_dtype_name(cudaops_dtype_of(a)), fields[2].c_str());
        EXPECT_EQ(shape_of(a), shape);
        EXPECT_THAT(weighted_sum(a), ::testing::NanSensitiveDoubleEq(std::stod(fields[4])));
    }
}

TEST_F(RealFiles, BigEndianComplexInFortranOrder) {
    const auto path = test_data("npy/ndarray_example_c64_big_endian_fortran.npy");
    if (!path) GTEST_SKIP() << kNoTestData;
    Values expected;
    for (const double i : counting(24)) expected.insert(expected.end(), {i, -i});
    EXPECT_TRUE(near(cudaops_load_npy(path->c_str()), expected, 0));
}

// The sums are of the samples that Java's ImageIO decodes.
TEST_F(RealFiles, Photos) {
    const auto data = test_data("images");
    if (!data) GTEST_SKIP() << kNoTestData;
    for (const auto& [name, shape, sum] : {std::tuple{"camera.png", Extents{512, 512, 1}, 3887750363765.0},
                                           {"chelsea.png", Extents{300, 451, 3}, 9825641266234.0},
                                           {"china.jpg", Extents{427, 640, 3}, 36722110657070.0}}) {
        const cudaops_array photo = cudaops_load_image((*data / name).c_str());
        EXPECT_EQ(shape_of(photo), shape) << name;
        EXPECT_EQ(weighted_sum(photo), sum) << name;
    }
}

}  // namespace
}  // namespace cudaops::test
