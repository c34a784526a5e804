#pragma once

#include <string>

namespace cudaops {

using LogCallback = void (*)(const char* message, void* context);

/// A null callback restores the default, which writes to standard error.
void set_log_callback(LogCallback callback, void* context);

/// Calls the callback, so hold no lock.
void warn(const std::string& message);

}  // namespace cudaops
