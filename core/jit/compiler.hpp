#pragma once

#include <string>

namespace cudaops::jit {

/// The cubin of CUDA source for an architecture (90 for sm_90), from the disk cache or else from NVRTC. The source
/// may include the embedded headers. Needs no GPU. Throws Status::Library or Status::Compile.
std::string cubin_for(const std::string& source, int architecture);

}  // namespace cudaops::jit
