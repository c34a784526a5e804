#pragma once

#include "cuda/value_writer.hpp"

namespace cudaops::cuda {

/// Writes the body of a kernel whose nest has a row.
void write_rows(const Nest& nest, const Schedule& schedule, Code& code, IndexWriter& indices, ValueWriter& values);

}  // namespace cudaops::cuda
