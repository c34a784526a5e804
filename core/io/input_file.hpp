#pragma once

#include <string>

#include "io/byte_source.hpp"
#include "io/stream.hpp"

namespace cudaops::io {

/// A regular file, open for reading. A failure of the system is Status::Io.
class InputFile final : public ByteSource {
public:
    explicit InputFile(const std::string& path);

    [[nodiscard]] int64_t remaining() const override;
    void read(std::span<std::byte> bytes) override;

    /// Up to `count` of the file's first bytes, wherever reading has got to.
    [[nodiscard]] std::string head(size_t count) const;

    /// For a library that does its own reading.
    [[nodiscard]] std::FILE* stream() const { return stream_.get(); }

    [[noreturn]] void fail_to_read(int error) const;

private:
    Stream stream_;
    int64_t size_ = 0;
};

}  // namespace cudaops::io
