#pragma once

#include "graph/array.hpp"

/// NumPy 2's rules for the dtype that an operation computes in.
namespace cudaops::ops {

/// A weak operand takes the other's dtype, unless it is of a higher kind.
DType result_type(const Node& a, const Node& b);

/// The dtype that a function with this rule takes its operands in. A unary function passes its operand twice.
DType operand_type(Rule rule, const Node& a, const Node& b);

DType result_of(Rule rule, DType operand);

}  // namespace cudaops::ops
