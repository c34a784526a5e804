#pragma once

#include "fusion/draft.hpp"
#include "fusion/nest.hpp"

namespace cudaops {

/// Turns a finished draft's sites into scalar values, merging equal ones.
Nest lower(const Snapshot& graph, const Draft& draft);

}  // namespace cudaops
