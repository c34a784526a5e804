#include "cuda/index_writer.hpp"

#include <array>
#include <bit>
#include <cstdlib>

namespace cudaops::cuda {

Index IndexWriter::variable(const Expr& name, int64_t bound) {
    const auto [place, is_new] = variables_.try_emplace(name.text);
    if (is_new) {
        place->second = algebra_.value(static_cast<int>(variables_.size()), bound, 0);
        atoms_[place->second.terms[0].atom] = name;
    }
    return place->second;
}

Expr IndexWriter::write(const Index& index) {
    if (const auto known = written_.find(index); known != written_.end()) return known->second;
    const bool small = std::abs(index.constant) <= kLargestLiteral;
    const std::string literal = index.constant == 0 ? "" : "I(" + std::to_string(index.constant) + ')';
    return written_[index] = write_sum(index, small ? literal : size(index.constant));
}

Expr IndexWriter::write_with_offset(const Index& index) { return write_sum(index, size(index.constant)); }

std::string IndexWriter::size(int64_t value) {
    // On this little-endian host, a narrow parameter is the value's first four bytes.
    return code_.parameter("I", {Parameter::Kind::Constant, 0, Scalar::of(value)});
}

Expr IndexWriter::write_sum(const Index& index, const std::string& constant) {
    for (const int atom : atoms_in(index, algebra_.atoms())) {
        if (!atoms_.contains(atom)) atoms_[atom] = write_quotient(algebra_.atoms()[atom]);
    }
    Expr sum{constant};
    for (const Term& term : index.terms) {
        const Expr& atom = atoms_.at(term.atom);
        const int64_t factor = std::abs(term.coefficient);
        if (!sum.text.empty() || term.coefficient < 0) sum.text += term.coefficient < 0 ? " - " : " + ";
        sum.text += atom.text;
        sum.scope = code_.inner(sum.scope, atom.scope);
        if (factor > kLargestLiteral && !strides_.contains(factor)) strides_[factor] = size(factor);
        if (factor > 1) sum.text += " * " + (factor > kLargestLiteral ? strides_[factor] : std::to_string(factor));
    }
    if (sum.text.empty()) return {"I(0)"};
    return sum.text.find(' ') == std::string::npos ? sum : code_.define("I", sum.text, sum.scope);
}

Expr IndexWriter::write_quotient(const Atom& atom) {
    const Expr dividend = write(atom.dividend);
    return code_.define("I", dividend.text + " / " + divisor(atom.divisor), dividend.scope);
}

std::string IndexWriter::divisor(int64_t value) {
    if (value <= kLargestLiteral) return std::to_string(value);
    const auto [place, is_new] = divisors_.try_emplace(value);
    if (is_new && wide_) place->second = size(value);
    if (is_new && !wide_) {
        // Granlund and Montgomery's multiplier: n / d is (high half of n * multiplier, plus n) >> ceil(log2 d).
        const auto wide_value = static_cast<uint64_t>(value);
        const auto shift = static_cast<uint32_t>(std::bit_width(wide_value - 1));
        const auto multiplier = static_cast<uint32_t>((((uint64_t{1} << shift) - wide_value) << 32) / wide_value + 1);
        place->second =
            code_.parameter("Divisor", {Parameter::Kind::Constant, 0, Scalar::of(std::array{multiplier, shift})});
    }
    return place->second;
}

}  // namespace cudaops::cuda
