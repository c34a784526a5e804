#pragma once

#include <cudaops/cudaops.h>

namespace cudaops::bindings {

/// Hands a failure to the managed side, which throws it as soon as the native call has returned.
void raise(cudaops_status status, const char* message);

}  // namespace cudaops::bindings
