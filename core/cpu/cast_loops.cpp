#include "cpu/dispatch.hpp"
#include "cpu/loops.hpp"

namespace cudaops::cpu {
namespace {

template <class From, class To>
void cast(void* __restrict result, const void* __restrict a, const void* /*b*/, const void* /*c*/, int count) {
    for (int lane = 0; lane < count; ++lane) {
        static_cast<To*>(result)[lane] = convert<To>(static_cast<const From*>(a)[lane]);
    }
}

}  // namespace

MapLoop cast_loop(DType from, DType to) {
    return visit_dtype(from, [to]<class From>(From, auto) {
        return visit_dtype(to, []<class To>(To, auto) -> MapLoop {
            // Wider vectors pay for the casts that most programs make: those to and from the floats.
            if constexpr ((IsFloat<To> && !IsComplex<From>) || (IsFloat<From> && Is16BitFloat<To>)) {
                return Vectorised<cast<From, To>>::best();
            } else {
                return cast<From, To>;
            }
        });
    });
}

}  // namespace cudaops::cpu
