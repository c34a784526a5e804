#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "cuda/code.hpp"
#include "cuda/index_writer.hpp"
#include "fusion/nest.hpp"

namespace cudaops::cuda {

/// Writes loads and stores. Wherever the terms of an index are all multiples of a vector's length, the accesses that
/// differ only in their constants are joined into vectors.
class AccessWriter {
public:
    struct Element {
        Index index;
        Expr value;
    };

    AccessWriter(const Nest& nest, Code& code, IndexWriter& indices) : nest_(nest), code_(code), indices_(indices) {}

    Expr load(int input, const Index& index);

    /// `prefix` goes before each statement, and may be a condition.
    void store(int output, const std::vector<Element>& elements, int scope, const std::string& prefix);

    std::string output_name(int output);

private:
    struct LoadedVector {
        Expr name;
        size_t statement;
        int first_lane;
    };

    Expr address(const std::string& buffer, const Index& index);

    const Nest& nest_;
    Code& code_;
    IndexWriter& indices_;
    /// Addresses already worked out, by buffer and terms and then by constant. Near ones are literal steps from them.
    std::map<std::pair<std::string, std::vector<Term>>, std::map<int64_t, Expr>> anchors_;
    std::map<std::pair<int, Index>, LoadedVector> vectors_;
};

}  // namespace cudaops::cuda
