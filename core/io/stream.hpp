#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace cudaops::io {

struct CloseStream {
    void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

/// Takes over a file descriptor, and closes it even on failure. Empty, with errno set, if there is no stream to be
/// had; a negative descriptor keeps the errno of the call that gave it.
Stream adopt_descriptor(int descriptor, const char* mode);

/// A path as messages show it.
std::string quote_path(const std::string& path);

/// What the system calls an errno value.
std::string describe_errno(int error);

}  // namespace cudaops::io
