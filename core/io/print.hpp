#pragma once

#include <string>

#include "graph/array.hpp"

namespace cudaops::io {

/// The array as NumPy's str() prints it with the default options. Reads only the elements that it shows.
std::string to_string(const Array& a);

}  // namespace cudaops::io
