#pragma once

#include <array>
#include <csetjmp>
#include <cstdint>
#include <string_view>

#include "io/atomic_file.hpp"
#include "io/input_file.hpp"

namespace cudaops::io {

/// Turns a failure inside libpng or libjpeg into an Error. Their error handlers may neither return nor throw, so they
/// call escape(), which jumps back to the latest read() or write().
///
/// The jump runs no destructors: no object that has one may be alive inside `calls`.
class CodecGuard {
public:
    enum class Cause : uint8_t { Rejected, Truncated, NoMemory };

    explicit CodecGuard(const char* format) : format_(format) {}

    template <class Calls>
    void read(const InputFile& file, const Calls& calls) {
        if (!completes(calls)) fail_to_read(file);
    }

    template <class Calls>
    void write(const AtomicFile& file, const Calls& calls) {
        if (!completes(calls)) fail_to_write(file);
    }

    [[noreturn]] void escape(Cause cause, std::string_view message) noexcept;

private:
    template <class Calls>
    bool completes(const Calls& calls) {
        if (setjmp(landing_) != 0) return false;
        calls();
        return true;
    }

    [[noreturn]] void fail_to_read(const InputFile& file) const;
    [[noreturn]] void fail_to_write(const AtomicFile& file) const;

    const char* format_;
    std::jmp_buf landing_{};
    Cause cause_ = Cause::Rejected;
    int errno_ = 0;
    std::array<char, 256> message_{};
};

}  // namespace cudaops::io
