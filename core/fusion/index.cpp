#include "fusion/index.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>

#include "base/arithmetic.hpp"
#include "base/error.hpp"

namespace cudaops {
namespace {

int64_t narrow(__int128 value) {
    if (value > INT64_MAX || value < -INT64_MAX) fail(Status::Shape, "size overflows: an index needs over 64 bits");
    return static_cast<int64_t>(value);
}

/// Each reshape of a transposed view multiplies an index's coefficients and adds to its terms. Before they overflow,
/// the index is made an atom of its own, as its quotient by 1.
bool is_unwieldy(const Index& index, int64_t bound) {
    constexpr size_t kMostTerms = 2 * size_t{kMaxRank};
    const auto too_large = [&](const Term& term) { return std::abs(term.coefficient) > bound; };
    return index.terms.size() > kMostTerms || std::ranges::any_of(index.terms, too_large);
}

}  // namespace

Index operator+(const Index& a, const Index& b) {
    Index sum{narrow(__int128{a.constant} + b.constant), a.terms};
    for (const Term& term : b.terms) {
        const auto place = std::ranges::lower_bound(sum.terms, term.atom, {}, &Term::atom);
        if (place == sum.terms.end() || place->atom != term.atom) {
            sum.terms.insert(place, term);
            continue;
        }
        place->coefficient = narrow(__int128{place->coefficient} + term.coefficient);
        if (place->coefficient == 0) sum.terms.erase(place);
    }
    return sum;
}

Index operator*(const Index& index, int64_t factor) {
    if (factor == 0) return {};
    Index product{narrow(__int128{index.constant} * factor), index.terms};
    for (Term& term : product.terms) term.coefficient = narrow(__int128{term.coefficient} * factor);
    return product;
}

Index flatten(const Coordinates& coordinates, const Shape& shape) {
    Index position;
    for (int axis = 0; axis < shape.rank(); ++axis) position = position * shape[axis] + coordinates[axis];
    return position;
}

std::vector<int> atoms_in(const Index& index, const std::vector<Atom>& atoms) {
    std::set<int, std::greater<>> used;
    for (const Term& term : index.terms) used.insert(term.atom);
    for (const int atom : used) {
        for (const Term& term : atoms[atom].dividend.terms) used.insert(term.atom);
    }
    return {used.rbegin(), used.rend()};
}

Index IndexAlgebra::loop(int loop, int64_t extent) {
    return extent == 1 ? Index{} : intern({Atom::Kind::Loop, loop, extent, loop_bit(loop)});
}

Index IndexAlgebra::value(int id, int64_t bound, LoopSet loops) {
    return intern({Atom::Kind::Value, id, bound, loops});
}

Index IndexAlgebra::quotient(const Index& dividend, int64_t divisor, int64_t bound) {
    if (divisor == 1)
        return is_unwieldy(dividend, bound)
                   ? intern({Atom::Kind::Quotient, 0, bound, loops_of(dividend), dividend, 1, bound})
                   : dividend;
    if (bound <= divisor) return {};
    const std::optional<Split> parts = split(dividend, divisor);
    if (parts && parts->rest_high < divisor) return parts->whole;

    // (f * a + b) / (f * n) is a / n when b is below f.
    for (const Term& term : dividend.terms) {
        const int64_t factor = std::gcd(term.coefficient, divisor);
        if (factor == 1 || factor == divisor) continue;
        const std::optional<Split> by_factor = split(dividend, factor);
        if (by_factor && by_factor->rest_high < factor) {
            return quotient(by_factor->whole, divisor / factor, ceil_div(bound, factor));
        }
    }

    const bool tighter = parts && parts->rest_high < bound;
    const Index& rest = tighter ? parts->rest : dividend;
    const int64_t rest_bound = tighter ? static_cast<int64_t>(parts->rest_high) + 1 : bound;
    const Index whole = tighter ? parts->whole : Index{};
    if (rest.constant == 0 && rest.terms.size() == 1 && rest.terms[0].coefficient == 1) {
        const Atom inner = atoms_[rest.terms[0].atom];
        if (inner.kind == Atom::Kind::Quotient && inner.divisor > 1) {
            return whole + quotient(inner.dividend, inner.divisor * divisor, inner.dividend_bound);
        }
    }
    return whole +
           intern({Atom::Kind::Quotient, 0, ceil_div(rest_bound, divisor), loops_of(rest), rest, divisor, rest_bound});
}

Coordinates IndexAlgebra::unflatten(const Index& position, const Shape& shape) {
    Coordinates coordinates;
    const Index whole = quotient(position, 1, shape.size());
    Index outer;
    int64_t stride = shape.size();
    for (const int64_t extent : shape) {
        stride /= extent;
        Index through_axis = extent == 1 ? outer : quotient(whole, stride, shape.size());
        coordinates.push_back(through_axis + outer * -extent);
        outer = std::move(through_axis);
    }
    return coordinates;
}

Coordinates IndexAlgebra::reshape(const Coordinates& coordinates, const Shape& from, const Shape& to) {
    // Runs of axes with equal products are reshaped one at a time, which leaves the other axes untouched.
    Coordinates result;
    int source = 0;
    for (int target = 0; target < to.rank();) {
        Shape group{to[target++]};
        Index position;
        for (int64_t taken = 1; taken != group.size();) {
            if (taken < group.size()) {
                position = position * from[source] + coordinates[source];
                taken *= from[source++];
            } else {
                group.push_back(to[target++]);
            }
        }
        for (Index& coordinate : unflatten(position, group)) result.push_back(std::move(coordinate));
    }
    return result;
}

LoopSet IndexAlgebra::loops_of(const Index& index) const {
    LoopSet loops = 0;
    for (const Term& term : index.terms) loops |= atoms_[term.atom].loops;
    return loops;
}

LoopSet IndexAlgebra::loops_of(const Coordinates& coordinates) const {
    LoopSet loops = 0;
    for (const Index& coordinate : coordinates) loops |= loops_of(coordinate);
    return loops;
}

std::optional<IndexAlgebra::Split> IndexAlgebra::split(const Index& index, int64_t divisor) const {
    Split parts;
    __int128 low = index.constant;
    __int128 high = index.constant;
    for (const Term& term : index.terms) {
        if (term.coefficient % divisor == 0) {
            parts.whole.terms.push_back({term.atom, term.coefficient / divisor});
        } else {
            parts.rest.terms.push_back(term);
            (term.coefficient < 0 ? low : high) += __int128{term.coefficient} * (atoms_[term.atom].bound - 1);
        }
    }
    if (high - low > kMaxElements) return std::nullopt;
    const auto carried = floor_div<__int128>(low, divisor);
    parts.whole.constant = narrow(carried);
    parts.rest.constant = narrow(index.constant - carried * divisor);
    parts.rest_high = high - carried * divisor;
    return parts;
}

Index IndexAlgebra::intern(Atom atom) {
    const auto [place, is_new] =
        known_.try_emplace({atom.kind, atom.id, atom.divisor, atom.dividend}, static_cast<int>(atoms_.size()));
    if (is_new) atoms_.push_back(std::move(atom));
    return {0, {{place->second, 1}}};
}

}  // namespace cudaops
