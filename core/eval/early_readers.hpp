#pragma once

#include <vector>

#include "graph/array.hpp"
#include "graph/snapshot.hpp"

namespace cudaops {

/// An update must copy its base while anything pending still reads it. If those readers come down to a few small
/// values, such as a row that is being swapped, storing them first is cheaper. This gives them for the first such
/// update, or nothing. Hold the graph lock.
std::vector<Array> early_readers(const Snapshot& graph);

}  // namespace cudaops
