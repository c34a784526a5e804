#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "base/shape.hpp"

namespace cudaops {

/// Bit i stands for loop i.
using LoopSet = uint64_t;
constexpr LoopSet loop_bit(int loop) { return LoopSet{1} << loop; }

struct Term {
    int atom;
    int64_t coefficient;

    auto operator<=>(const Term&) const = default;
};

/// A constant plus multiples of atoms, in a normal form: equal sums compare equal. A remainder is written as
/// e - n * (e / n), so splitting an index into coordinates and joining them again cancels by itself.
struct Index {
    int64_t constant = 0;
    /// In order of atom, and none is zero.
    std::vector<Term> terms{};

    auto operator<=>(const Index&) const = default;
};

Index operator+(const Index& a, const Index& b);
Index operator*(const Index& index, int64_t factor);
inline Index operator+(const Index& index, int64_t constant) { return index + Index{constant}; }

/// An index for each axis.
using Coordinates = std::vector<Index>;

/// The row-major position.
Index flatten(const Coordinates& coordinates, const Shape& shape);

/// A whole number in [0, bound) that is known only when the kernel runs.
struct Atom {
    enum class Kind : uint8_t { Loop, Value, Quotient };

    Kind kind;
    /// Which loop or value.
    int id;
    int64_t bound;
    LoopSet loops;
    /// A Quotient is dividend / divisor, and the dividend is in [0, dividend_bound).
    Index dividend{};
    int64_t divisor = 1;
    int64_t dividend_bound = 0;
};

/// The atoms that an index uses, directly or through a dividend, in order.
std::vector<int> atoms_in(const Index& index, const std::vector<Atom>& atoms);

/// Makes atoms, and simplifies divisions by what is known of their ranges. An atom's dividend uses only earlier atoms.
class IndexAlgebra {
public:
    Index loop(int loop, int64_t extent);
    Index value(int id, int64_t bound, LoopSet loops);

    /// The caller promises that the dividend is in [0, bound).
    Index quotient(const Index& dividend, int64_t divisor, int64_t bound);

    Coordinates unflatten(const Index& position, const Shape& shape);

    /// The same element's coordinates in another shape of the same size.
    Coordinates reshape(const Coordinates& coordinates, const Shape& from, const Shape& to);

    [[nodiscard]] LoopSet loops_of(const Index& index) const;
    [[nodiscard]] LoopSet loops_of(const Coordinates& coordinates) const;
    [[nodiscard]] const std::vector<Atom>& atoms() const { return atoms_; }

private:
    /// index = divisor * whole + rest, where rest is in [0, rest_high].
    struct Split {
        Index whole;
        Index rest;
        __int128 rest_high = 0;
    };

    [[nodiscard]] std::optional<Split> split(const Index& index, int64_t divisor) const;
    Index intern(Atom atom);

    std::vector<Atom> atoms_;
    std::map<std::tuple<Atom::Kind, int, int64_t, Index>, int> known_;
};

}  // namespace cudaops
