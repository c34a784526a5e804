#include "io/jpeg_codec.hpp"

#include <jerror.h>

#include <array>

namespace cudaops::io {
namespace {

[[noreturn]] void on_error(j_common_ptr info) {
    using Cause = CodecGuard::Cause;
    std::array<char, JMSG_LENGTH_MAX> message{};
    info->err->format_message(info, message.data());
    Cause cause = Cause::Rejected;
    if (info->err->msg_code == JWRN_JPEG_EOF) cause = Cause::Truncated;
    if (info->err->msg_code == JERR_OUT_OF_MEMORY) cause = Cause::NoMemory;
    static_cast<JpegErrors*>(info->err)->guard.escape(cause, message.data());
}

/// Slips that cameras make. After any other warning, libjpeg would make up the pixels that it could not decode.
bool is_harmless(int warning) {
    return warning == JWRN_EXTRANEOUS_DATA || warning == JWRN_JFIF_MAJOR || warning == JWRN_ADOBE_XFORM ||
           warning == JWRN_NOT_SEQUENTIAL;
}

/// A negative level is a warning; the others are tracing.
void on_message(j_common_ptr info, int level) {
    if (level < 0 && !is_harmless(info->err->msg_code)) on_error(info);
}

}  // namespace

JpegErrors::JpegErrors() : jpeg_error_mgr{} {
    jpeg_std_error(this);
    error_exit = on_error;
    emit_message = on_message;
}

}  // namespace cudaops::io
