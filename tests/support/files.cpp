#include "support/files.hpp"

#include <gtest/gtest.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

namespace cudaops::test {

TempFolder::TempFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "cudaops-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category(), pattern);
    path_ = pattern;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    EXPECT_TRUE(file.is_open()) << "cannot read " << path;
    std::ostringstream contents;
    contents << file.rdbuf();
    return contents.str();
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
    std::ofstream file(path, std::ios::binary);
    file << contents << std::flush;
    EXPECT_TRUE(file.good()) << "cannot write " << path;
}

std::optional<std::filesystem::path> test_data(std::string_view relative) {
    const char* folder = std::getenv("CUDAOPS_TEST_DATA");
    if (folder == nullptr || *folder == '\0') return std::nullopt;
    return std::filesystem::path(folder) / relative;
}

}  // namespace cudaops::test
