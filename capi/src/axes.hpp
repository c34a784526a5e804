#pragma once

#include "entry.hpp"
#include "ops/views.hpp"

namespace cudaops::capi {

/// Gives the handle of `operation`(array, axes), where NULL axes mean all of them.
template <class Operation>
cudaops_array over_axes(const char* function, cudaops_array a, const int32_t* axes, int32_t count,
                        const Operation& operation) {
    return returning_array(function, [&] {
        const Array array = array_of(a);
        return operation(array, axes == nullptr ? ops::Axes() : list_of(axes, count, "axes"));
    });
}

}  // namespace cudaops::capi
