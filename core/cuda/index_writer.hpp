#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "cuda/code.hpp"
#include "fusion/index.hpp"

namespace cudaops::cuda {

/// Writes indices over a thread's own variables. The kernel's type I is unsigned, so a sum is right even where its
/// terms wrap.
///
/// Small numbers become literals. Others become parameters, so one kernel serves all sizes of a class.
class IndexWriter {
public:
    static constexpr int64_t kLargestLiteral = 64;

    IndexWriter(Code& code, bool wide) : code_(code), wide_(wide) {}

    /// An index that is the variable `name`, which is in [0, bound).
    Index variable(const Expr& name, int64_t bound);

    Index quotient(const Index& dividend, int64_t divisor, int64_t bound) {
        return algebra_.quotient(dividend, divisor, bound);
    }

    Expr write(const Index& index);

    /// As write, with the constant as a parameter whatever its size.
    Expr write_with_offset(const Index& index);

    /// A new parameter of type I.
    std::string size(int64_t value);

private:
    /// The terms' sum and `constant`, which may be empty.
    Expr write_sum(const Index& index, const std::string& constant);
    Expr write_quotient(const Atom& atom);
    std::string divisor(int64_t value);

    Code& code_;
    bool wide_;
    IndexAlgebra algebra_;
    std::map<std::string, Index> variables_;
    std::map<int, Expr> atoms_;
    std::map<Index, Expr> written_;
    /// Parameters that many accesses share.
    std::map<int64_t, std::string> strides_;
    std::map<int64_t, std::string> divisors_;
};

}  // namespace cudaops::cuda
