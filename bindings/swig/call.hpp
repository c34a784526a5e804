#pragma once

#include <bit>
#include <cstdint>

/// What the Java and C# wrappers share.
namespace cudaops::bindings {

/// Clears this thread's error record and applies the managed caller's device. If it returns false, the record says why.
bool begin_call();

/// Checks that a device is usable, and returns the token that stands for it. 0 stands for the default device.
int64_t open_device(const char* name);

/// Sends warnings to the managed side, or restores the default.
void forward_log(bool enabled);

/// The calls into managed code, which each language's runtime file defines. None throws.
namespace managed {
int64_t device_token();
void log(const char* message, void* context);
}  // namespace managed

}  // namespace cudaops::bindings
