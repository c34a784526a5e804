#pragma once

#include "graph/array.hpp"

namespace cudaops {

/// Call on each new pending node, holding no lock. It counts the graph below the node, and if that has too many
/// operations or inputs, or keeps too many bytes alive, it evaluates part of it. The cuts depend only on the graph.
void bound_backlog(const Array& node);

}  // namespace cudaops
