#pragma once

#include <vector>

#include "fusion/nest.hpp"
#include "graph/snapshot.hpp"

namespace cudaops {

/// The nests that store the snapshot's roots, in the order in which they run. It depends only on what the
/// snapshot's signature holds.
std::vector<Nest> plan(const Snapshot& graph);

}  // namespace cudaops
