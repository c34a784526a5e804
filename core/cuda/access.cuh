// How generated kernels index, load, store and add.
#pragma once

#include "graph/functions.cuh"

namespace cudaops {

/// Neighbouring elements that move in one instruction.
template <class T, int kCount>
struct alignas(sizeof(T) * kCount) Vector {
    T at[kCount];
};

/// Narrow integers move as whole words that are taken apart by shifts. Given a vector of them, NVRTC 13.0 can compare
/// the result of 8-bit arithmetic on an element without extending its sign.
template <class T, int kCount>
concept MovesAsWords = (IsInteger<T> || IsBool<T>) && sizeof(T) < sizeof(UInt32) && kCount > 1;

template <int kBytes>
struct Words {
    using Word = UInt32;
};
template <>
struct Words<2> {
    using Word = UInt16;
};

template <int kCount, class T>
inline Vector<T, kCount> load(const T* first) {
    if constexpr (MovesAsWords<T, kCount>) {
        using Word = typename Words<sizeof(T) * kCount>::Word;
        constexpr int kPerWord = sizeof(Word) / sizeof(T);
        constexpr int kBits = 8 * sizeof(T);
        const auto words = *reinterpret_cast<const Vector<Word, kCount / kPerWord>*>(first);
        Vector<T, kCount> vector;
#pragma unroll
        for (int lane = 0; lane < kCount; ++lane) {
            vector.at[lane] =
                static_cast<T>((words.at[lane / kPerWord] >> (kBits * (lane % kPerWord))) & ((1U << kBits) - 1));
        }
        return vector;
    } else {
        return *reinterpret_cast<const Vector<T, kCount>*>(first);
    }
}

/// A vector of which only one element is wanted.
template <int kCount, int kLane, class T>
inline Vector<T, kCount> load_lane(const T* first) {
    Vector<T, kCount> vector{};
    vector.at[kLane] = load<1>(first + kLane).at[0];
    return vector;
}

template <class T, class... Elements>
inline void store(T* first, Elements... elements) {
    *reinterpret_cast<Vector<T, sizeof...(Elements)>*>(first) = {{elements...}};
}

template <class T>
inline T choose(bool condition, T a, T b) {
    return condition ? a : b;
}

/// Divides numbers below 2^31 by multiplying. The host works out the two members.
struct Divisor {
    UInt32 multiplier;
    UInt32 shift;
};

inline UInt32 operator/(UInt32 dividend, Divisor divisor) {
    return (__umulhi(dividend, divisor.multiplier) + dividend) >> divisor.shift;
}

/// Adding this changes nothing, not even the sign of a zero.
template <class T>
inline T negative_zero() {
    if constexpr (IsComplex<T>) {
        return {-0.0F, -0.0F};
    } else {
        return static_cast<T>(-0.0F);
    }
}

/// Adds into part or all of a 32-bit word by compare and swap.
template <class T>
inline void add_by_exchange(T* target, T value) {
    const UInt64 address = reinterpret_cast<UInt64>(target);
    UInt32* word = reinterpret_cast<UInt32*>(address & ~UInt64{3});
    const UInt32 shift = 8 * static_cast<UInt32>(address & 3);
    const UInt32 mask = static_cast<UInt32>((UInt64{1} << (8 * sizeof(T))) - 1) << shift;
    for (UInt32 expected = 0;;) {
        const T sum = fn::Add::apply(from_bits<T>(expected >> shift), value);
        UInt32 bits = 0;
        memcpy(&bits, &sum, sizeof sum);
        const UInt32 found = atomicCAS(word, expected, (expected & ~mask) | (bits << shift));
        if (found == expected) return;
        expected = found;
    }
}

template <class T>
inline void add_atomically(T* target, T value) {
    if constexpr (IsComplex<T>) {
        add_atomically(&target->real, value.real);
        add_atomically(&target->imag, value.imag);
    } else if constexpr (sizeof(T) < sizeof(UInt32)) {
        add_by_exchange(target, value);
    } else if constexpr (IsOneOf<T, Int64, UInt64>) {
        atomicAdd(reinterpret_cast<unsigned long long*>(target), static_cast<unsigned long long>(value));
    } else if constexpr (IsSame<T, float>) {
        // The hardware's float addition flushes subnormals, which shows only when the addend is tiny too. A zero
        // matters only to another zero's sign, and is far too common to be slow.
        if (::fabs(value) >= 0x1p-100F || value != value) {
            atomicAdd(target, value);
        } else if (value != 0) {
            add_by_exchange(target, value);
        } else if (from_bits<UInt32>(value) == 0) {
            atomicCAS(reinterpret_cast<UInt32*>(target), 0x80000000U, 0U);
        }
    } else {
        atomicAdd(target, value);
    }
}

/// A block's own copies of a small scatter target, in shared memory. Neighbouring threads use different copies.
template <class T>
struct Bins {
    T* bins;
    UInt32 size;
    UInt32 copies;

    Bins(UInt32 target_size, UInt32 copy_count) : size(target_size), copies(copy_count) {
        extern __shared__ UInt64 shared_words[];
        bins = reinterpret_cast<T*>(shared_words);
        for (UInt32 bin = threadIdx.x; bin < size * copies; bin += blockDim.x) bins[bin] = negative_zero<T>();
        __syncthreads();
    }

    void add(UInt32 index, T value) const {
        add_atomically(bins + index * copies + (threadIdx.x & (copies - 1)), value);
    }

    void flush(T* target) const {
        __syncthreads();
        for (UInt32 index = threadIdx.x; index < size; index += blockDim.x) {
            T sum = bins[index * copies];
            for (UInt32 copy = 1; copy < copies; ++copy) sum = fn::Add::apply(sum, bins[index * copies + copy]);
            add_atomically(target + index, sum);
        }
    }
};

}  // namespace cudaops
