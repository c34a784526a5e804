#pragma once

#include "fusion/backend.hpp"
#include "graph/snapshot.hpp"

namespace cudaops {

/// Launches one nest's kernel and stores its outputs in their nodes, which frees what only they needed. Hold the
/// graph lock. If it runs out of memory, nothing has changed.
void run_step(const Snapshot& graph, const Nest& nest, const Kernel& kernel, const Device& device);

}  // namespace cudaops
