#include "support/arrays.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>
#include <random>

#include "support/fixture.hpp"

namespace cudaops::test {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;
using ::testing::AssertionSuccess;
using ::testing::PrintToString;

// The upper half of a float32. Making one truncates.
class BFloat16 {
public:
    BFloat16() = default;
    explicit BFloat16(double value)
        : bits_(static_cast<uint16_t>(std::bit_cast<uint32_t>(static_cast<float>(value)) >> 16U)) {}
    explicit operator double() const { return std::bit_cast<float>(static_cast<uint32_t>(bits_) << 16U); }

private:
    uint16_t bits_ = 0;
};

// How a dtype stores one real number.
struct Codec {
    size_t size;
    void (*store)(double value, uint8_t* to);
    double (*load)(const uint8_t* from);
};

template <class T>
constexpr Codec kCodec = {
    sizeof(T),
    [](double value, uint8_t* to) {
        const auto element = static_cast<T>(value);
        std::memcpy(to, &element, sizeof element);
    },
    [](const uint8_t* from) {
        T element{};
        std::memcpy(&element, from, sizeof element);
        return static_cast<double>(element);
    },
};

// In the order of the dtype constants. A bool is read as a byte, so that one other than 0 or 1 shows.
constexpr std::array kCodecs = {kCodec<uint8_t>,  kCodec<int8_t>,   kCodec<int16_t>,  kCodec<int32_t>,
                                kCodec<int64_t>,  kCodec<uint8_t>,  kCodec<uint16_t>, kCodec<uint32_t>,
                                kCodec<uint64_t>, kCodec<_Float16>, kCodec<BFloat16>, kCodec<float>,
                                kCodec<double>,   kCodec<float>,    kCodec<double>};

const Codec& codec_of(cudaops_dtype dtype) { return kCodecs.at(static_cast<size_t>(dtype)); }

int64_t parts_of(cudaops_dtype dtype) { return dtype >= CUDAOPS_COMPLEX64 ? 2 : 1; }

cudaops_status copy_to(cudaops_array a, Bytes& bytes) {
    const int64_t size = cudaops_size(a);
    if (size < 0) return cudaops_last_status();
    bytes.assign(static_cast<size_t>(size * cudaops_dtype_size(cudaops_dtype_of(a))), 0xA5);
    return cudaops_to_host(a, bytes.data(), std::ssize(bytes));
}

AssertionResult all_match(const Values& actual, const Values& expected,
                          const std::function<bool(double, double)>& match) {
    if (actual.size() != expected.size()) {
        return AssertionFailure() << actual.size() << " values, not " << expected.size();
    }
    for (size_t i = 0; i < actual.size(); ++i) {
        if (match(actual[i], expected[i]) || (std::isnan(actual[i]) && std::isnan(expected[i]))) continue;
        return AssertionFailure() << "value " << i << " is " << actual[i] << ", not " << expected[i] << ", in "
                                  << PrintToString(actual);
    }
    return AssertionSuccess();
}

}  // namespace

int64_t size_of(const Extents& shape) {
    return std::accumulate(shape.begin(), shape.end(), int64_t{1}, std::multiplies<>());
}

cudaops_array make(cudaops_dtype dtype, const Values& values, const Extents& shape) {
    if (std::ssize(values) != size_of(shape) * parts_of(dtype)) {
        ADD_FAILURE() << values.size() << " values do not fill shape " << PrintToString(shape);
        return nullptr;
    }
    const Codec& codec = codec_of(dtype);
    Bytes bytes(values.size() * codec.size);
    for (size_t i = 0; i < values.size(); ++i) codec.store(values[i], &bytes[i * codec.size]);
    return cudaops_from_host(bytes.data(), dtype, shape.data(), rank_of(shape));
}

cudaops_array make(cudaops_dtype dtype, const Values& values) {
    return make(dtype, values, {std::ssize(values) / parts_of(dtype)});
}

Values counting(int64_t count) {
    Values values(static_cast<size_t>(count));
    std::iota(values.begin(), values.end(), 0.0);
    return values;
}

Values random_integers(int64_t count, int64_t low, int64_t high, uint64_t seed) {
    std::mt19937_64 engine(seed);
    const auto choices = static_cast<uint64_t>(high - low + 1);
    Values values(static_cast<size_t>(count));
    for (double& value : values) value = static_cast<double>(low + static_cast<int64_t>(engine() % choices));
    return values;
}

Values random_floats(int64_t count, double low, double high, uint64_t seed) {
    constexpr int64_t kSteps = int64_t{1} << 30;
    Values values = random_integers(count, 0, kSteps, seed);
    for (double& value : values) value = static_cast<float>(low + ((high - low) * value / kSteps));
    return values;
}

Extents shape_of(cudaops_array a) {
    const int32_t rank = cudaops_ndim(a);
    EXPECT_GE(rank, 0) << cudaops_last_message();
    Extents shape;
    for (int32_t axis = 0; axis < rank; ++axis) shape.push_back(cudaops_dim(a, axis));
    return shape;
}

Bytes read_bytes(cudaops_array a) {
    Bytes bytes;
    const AssertionResult copied = succeeded(copy_to(a, bytes));
    EXPECT_TRUE(copied);
    if (!copied) bytes.clear();
    return bytes;
}

Values read(cudaops_array a) {
    const Bytes bytes = read_bytes(a);
    if (bytes.empty()) return {};
    const Codec& codec = codec_of(cudaops_dtype_of(a));
    Values values(bytes.size() / codec.size);
    for (size_t i = 0; i < values.size(); ++i) values[i] = codec.load(&bytes[i * codec.size]);
    return values;
}

cudaops_status try_read(cudaops_array a) {
    Bytes bytes;
    return copy_to(a, bytes);
}

AssertionResult holds(cudaops_array a, cudaops_dtype dtype, const Extents& shape, const Values& values) {
    if (cudaops_ndim(a) < 0) return AssertionFailure() << cudaops_last_message();
    if (cudaops_dtype_of(a) != dtype) {
        return AssertionFailure() << cudaops_dtype_name(cudaops_dtype_of(a)) << ", not " << cudaops_dtype_name(dtype);
    }
    if (shape_of(a) != shape) {
        return AssertionFailure() << "shape " << PrintToString(shape_of(a)) << ", not " << PrintToString(shape);
    }
    return all_match(read(a), values, [](double x, double y) { return x == y && std::signbit(x) == std::signbit(y); });
}

AssertionResult near(cudaops_array a, const Values& expected, double relative, double absolute) {
    return all_match(read(a), expected, [=](double x, double y) {
        return x == y || (std::isfinite(y) && std::abs(x - y) <= absolute + (relative * std::abs(y)));
    });
}

}  // namespace cudaops::test
