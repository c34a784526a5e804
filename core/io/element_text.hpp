#pragma once

#include <string>
#include <vector>

#include "graph/array.hpp"

namespace cudaops::io {

/// Reads an array, and prints each element in row-major order as NumPy would: all to one width, or, for an array of
/// no dimensions, as a scalar.
std::vector<std::string> element_texts(const Array& a);

}  // namespace cudaops::io
