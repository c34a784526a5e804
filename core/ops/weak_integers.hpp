#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graph/array.hpp"

/// A weak integer must be known to fit the dtype that it gives way to. So a weak integer array keeps the values that
/// it may hold, and becomes an ordinary int64 array once they are too many to keep.
namespace cudaops::ops {

using WideInteger = __int128;
using WideIntegers = std::vector<WideInteger>;

/// What a weak bool or integer array may hold.
WideIntegers possible_values(const Node& a);

/// The first possible value of a weak integer array that an integer dtype cannot hold. None for other arrays or dtypes.
std::optional<WideInteger> misfit(const Node& a, DType dtype);

/// Throws Status::Overflow if there is a misfit.
void require_fit(const Node& a, DType dtype);

/// A function of weak integer scalars, exactly as Python computes it. Throws Status::Overflow if that needs over 64
/// bits.
Array fold_integers(Function function, const Node& a, const Node& b);

/// Marks a new node, made only of weak operands, as weak, unless it is an integer whose values cannot be listed.
void mark_weak_result(Node& node, const Node& a, const Node& b);

}  // namespace cudaops::ops
