#pragma once

#include <span>

#include "graph/array.hpp"

namespace cudaops {

/// Plans and launches what stores these arrays, which are on one device. It takes the graph lock and may call
/// collectors, so hold no lock.
void store(std::span<const Array> arrays);

}  // namespace cudaops
