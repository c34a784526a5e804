#pragma once

#include <cudaops/types.h>

#include <cstdint>

#include "graph/array.hpp"

/// The table of handles. A handle is a slot's number and its generation, so a released one is never mistaken for a
/// live one. Any thread may call these.
namespace cudaops::capi::handles {

cudaops_array insert(Array array);

/// Empty if the handle is not live.
Array find(cudaops_array handle);

/// Makes a live handle hold `next`, if it holds `expected` or that is null. Says whether it did.
bool replace(cudaops_array handle, const Node* expected, Array next);

void erase(cudaops_array handle) noexcept;

/// Stands for an absent array, and is never live.
cudaops_array none();

}  // namespace cudaops::capi::handles
