#pragma once

#include <memory>

#include "graph/node.hpp"

namespace cudaops {

/// An array is a shared, immutable value: a node of the expression graph, pending or stored.
using Array = std::shared_ptr<Node>;

}  // namespace cudaops
