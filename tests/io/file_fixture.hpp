// The fixture of tests that load and save files.
#pragma once

#include <iterator>
#include <string>
#include <string_view>

#include "support/arrays.hpp"
#include "support/files.hpp"
#include "support/fixture.hpp"

namespace cudaops::test {

class FileTest : public ArrayTest {
protected:
    // Loads a file with these contents. Its name, kInput, says nothing of its format.
    cudaops_array load_npy(std::string_view contents) { return cudaops_load_npy(input(contents).c_str()); }
    cudaops_array load_image(std::string_view contents) { return cudaops_load_image(input(contents).c_str()); }

    // Whether a load failed for the file's contents, with a message that names the file and the cause.
    static ::testing::AssertionResult refused(cudaops_array loaded, std::string_view cause) {
        return failed(loaded, CUDAOPS_ERROR_FORMAT, {kInput, cause});
    }

    [[nodiscard]] auto files_in_folder() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }

    static constexpr std::string_view kInput = "input.bin";
    TempFolder folder;

private:
    std::string input(std::string_view contents) {
        write_file(folder.file(kInput), contents);
        return folder.file(kInput);
    }
};

}  // namespace cudaops::test
