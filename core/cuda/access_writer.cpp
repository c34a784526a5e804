#include "cuda/access_writer.hpp"

#include <numeric>

#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "memory/manager.hpp"

namespace cudaops::cuda {
namespace {

/// The longest vector whose alignment does not depend on the index's variables.
int vector_length(const Index& index, DType dtype) {
    int64_t length = kBlockGranularity / size_of(dtype);
    for (const Term& term : index.terms) length = std::gcd(length, term.coefficient);
    return static_cast<int>(length);
}

}  // namespace

Expr AccessWriter::load(int input, const Index& index) {
    const DType dtype = nest_.inputs[input].dtype;
    const std::string buffer =
        code_.parameter(text("const ", type_name(dtype), "* __restrict__"), {Parameter::Kind::Input, input});
    const int length = vector_length(index, dtype);
    const auto lane = static_cast<int>(floor_mod(index.constant, length));
    const Index first = index + -lane;
    const Expr place = address(buffer, first);

    const auto [found, is_new] = vectors_.try_emplace({input, first});
    LoadedVector& vector = found->second;
    const auto loading = [&](const std::string& how) {
        return text("const auto ", vector.name.text, " = ", how, '(', place.text, ");");
    };
    if (is_new) {
        vector.name = {code_.fresh_name("v"), place.scope};
        vector.first_lane = lane;
        vector.statement = code_.statement(place.scope, loading(text("load_lane<", length, ", ", lane, '>')));
    } else if (lane != vector.first_lane) {
        code_.rewrite(place.scope, vector.statement, loading(text("load<", length, '>')));
    }
    return {text(vector.name.text, ".at[", lane, ']'), place.scope};
}

void AccessWriter::store(int output, const std::vector<Element>& elements, int scope, const std::string& prefix) {
    std::map<std::vector<Term>, std::map<int64_t, std::string>> runs;
    for (const Element& element : elements) runs[element.index.terms][element.index.constant] = element.value.text;
    for (const auto& [terms, values] : runs) {
        for (auto next = values.begin(); next != values.end();) {
            const Index first{next->first, terms};
            int length = vector_length(first, nest_.outputs[output].dtype);
            const auto fills_vector = [&] {
                return first.constant % length == 0 &&
                       std::distance(next, values.lower_bound(first.constant + length)) == length;
            };
            while (!fills_vector()) length /= 2;
            std::string line = prefix + "store(" + address(output_name(output), first).text;
            for (int lane = 0; lane < length; ++lane) line += ", " + (next++)->second;
            code_.statement(scope, line + ");");
        }
    }
}

std::string AccessWriter::output_name(int output) {
    return code_.parameter(text(type_name(nest_.outputs[output].dtype), "* __restrict__"),
                           {Parameter::Kind::Output, output});
}

Expr AccessWriter::address(const std::string& buffer, const Index& index) {
    std::map<int64_t, Expr>& anchors = anchors_[{buffer, index.terms}];
    const auto near = anchors.lower_bound(index.constant - IndexWriter::kLargestLiteral);
    if (near != anchors.end() && near->first <= index.constant + IndexWriter::kLargestLiteral) {
        const int64_t step = index.constant - near->first;
        return {step == 0 ? near->second.text : text(near->second.text, " + ", step), near->second.scope};
    }
    const Expr offset = indices_.write_with_offset(index);
    return anchors[index.constant] = code_.define("auto", buffer + " + " + offset.text, offset.scope);
}

}  // namespace cudaops::cuda
