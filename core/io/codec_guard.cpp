#include "io/codec_guard.hpp"

#include <cerrno>
#include <new>

namespace cudaops::io {

void CodecGuard::escape(Cause cause, std::string_view message) noexcept {
    errno_ = errno;
    cause_ = cause;
    message_[message.copy(message_.data(), message_.size() - 1)] = '\0';
    std::longjmp(landing_, 1);
}

void CodecGuard::fail_to_read(const InputFile& file) const {
    if (cause_ == Cause::NoMemory) throw std::bad_alloc();
    if (std::ferror(file.stream()) != 0) file.fail_to_read(errno_);
    if (cause_ == Cause::Truncated) file.refuse("the ", format_, " file is truncated");
    file.refuse("the ", format_, " file is damaged or unsupported: ", message_.data());
}

void CodecGuard::fail_to_write(const AtomicFile& file) const {
    if (cause_ == Cause::NoMemory) throw std::bad_alloc();
    file.fail_to_write(std::ferror(file.stream()) != 0 ? describe_errno(errno_) : message_.data());
}

}  // namespace cudaops::io
