#pragma once

#include "base/dtype.hpp"
#include "graph/array.hpp"
#include "graph/functions.hpp"

namespace cudaops::ops {

Array astype(const Array& a, DType dtype);

/// As astype, for a value that is put into an array of `dtype`: a weak number that does not fit is an error.
Array convert(const Array& a, DType dtype);

Array compute(Function function, const Array& a);
Array compute(Function function, const Array& a, const Array& b);
Array where(const Array& condition, const Array& a, const Array& b);

/// An empty Array is an absent bound.
Array clip(const Array& a, const Array& min, const Array& max);

}  // namespace cudaops::ops
