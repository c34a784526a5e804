#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>

#include "io/stream.hpp"

namespace cudaops::io {

/// New contents for a path, which appear whole at commit() or not at all. They are written to a temporary file
/// beside the one that the path leads to, and take over its permissions. Every failure is Status::Io.
class AtomicFile {
public:
    explicit AtomicFile(const std::string& path);

    void write(std::span<const std::byte> bytes);

    /// Returns once the contents, and the name that leads to them, are on disk.
    void commit();

    /// For a library that does its own writing.
    [[nodiscard]] std::FILE* stream() const { return stream_.get(); }

    [[noreturn]] void fail_to_write(const std::string& cause) const;

private:
    /// Removes its file, unless the path has been cleared.
    struct Temporary {
        Temporary() = default;
        Temporary(const Temporary&) = delete;
        Temporary& operator=(const Temporary&) = delete;
        ~Temporary();

        std::filesystem::path path;
    };

    void check(bool succeeded) const;
    void follow_links();
    void create_temporary(mode_t mode);
    void sync_folder() const;

    std::string name_;
    std::filesystem::path target_;
    Temporary temporary_;
    Stream stream_;
};

}  // namespace cudaops::io
