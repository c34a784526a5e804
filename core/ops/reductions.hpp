#pragma once

#include "graph/array.hpp"
#include "ops/views.hpp"

namespace cudaops::ops {

Array sum(const Array& a, const Axes& axes, bool keepdims);
Array prod(const Array& a, const Axes& axes, bool keepdims);
Array mean(const Array& a, const Axes& axes, bool keepdims);
Array min(const Array& a, const Axes& axes, bool keepdims);
Array max(const Array& a, const Axes& axes, bool keepdims);
Array argmin(const Array& a, const Axes& axes, bool keepdims);
Array argmax(const Array& a, const Axes& axes, bool keepdims);
Array any(const Array& a, const Axes& axes, bool keepdims);
Array all(const Array& a, const Axes& axes, bool keepdims);
Array variance(const Array& a, const Axes& axes, bool keepdims, double correction);
Array deviation(const Array& a, const Axes& axes, bool keepdims, double correction);

}  // namespace cudaops::ops
