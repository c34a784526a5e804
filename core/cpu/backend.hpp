#pragma once

#include <memory>

#include "fusion/backend.hpp"

namespace cudaops::cpu {

/// Runs nests with no compiler: a block of elements at a time through vectorised loops, on all cores.
std::unique_ptr<Backend> make_backend();

}  // namespace cudaops::cpu
