#pragma once

#include <span>

namespace cudaops::jit {

struct Header {
    const char* name;
    const char* source;
};

/// Every .cuh file of the core, named as it is included. The build generates the definition.
std::span<const Header> embedded_headers();

}  // namespace cudaops::jit
