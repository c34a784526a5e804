// Temporary folders, whole files, and the optional folder of test data.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace cudaops::test {

// A new, empty folder, which is removed with all that it holds.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::string file(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view contents);

// A path under the folder that CUDAOPS_TEST_DATA names, or nothing if that is not set:
//   const auto path = test_data("images/china.jpg");
//   if (!path) GTEST_SKIP() << kNoTestData;
std::optional<std::filesystem::path> test_data(std::string_view relative);
inline constexpr std::string_view kNoTestData = "set CUDAOPS_TEST_DATA to the folder of test data to run this test";

}  // namespace cudaops::test
