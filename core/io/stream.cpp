#include "io/stream.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace cudaops::io {

Stream adopt_descriptor(int descriptor, const char* mode) {
    if (descriptor < 0) return nullptr;
    Stream stream(fdopen(descriptor, mode));
    if (!stream) {
        const int error = errno;
        close(descriptor);
        errno = error;
    }
    return stream;
}

std::string quote_path(const std::string& path) { return "'" + path + "'"; }

std::string describe_errno(int error) { return std::generic_category().message(error); }

}  // namespace cudaops::io
