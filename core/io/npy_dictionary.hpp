#pragma once

#include <string_view>

#include "io/npy_header.hpp"

namespace cudaops::io {

/// Parses the Python literal in a .npy header, such as {'descr': '<f8', 'fortran_order': False, 'shape': (3,), }.
/// Throws an Error that says, in printable ASCII, what is wrong with it.
NpyHeader parse_npy_dictionary(std::string_view dictionary);

}  // namespace cudaops::io
