#include "host_array.hpp"

#include <functional>
#include <numeric>
#include <random>

#include "array.hpp"
#include "parallel.hpp"

namespace cudaops::bench {

HostArray::HostArray(cudaops_dtype dtype, Shape shape)
    : dtype_(dtype),
      shape_(std::move(shape)),
      size_(std::reduce(shape_.begin(), shape_.end(), int64_t{1}, std::multiplies())),
      bytes_(std::make_unique_for_overwrite<std::byte[]>(size_ * cudaops_dtype_size(dtype))) {}

template <class T, class Distribution>
void HostArray::fill(const Distribution& distribution, uint32_t seed) {
    parallel_chunks(size_, 1 << 20, [&](int64_t begin, int64_t end) {
        std::seed_seq sequence{int64_t{seed}, begin};
        std::mt19937 engine(sequence);
        Distribution draw = distribution;
        std::generate(data<T>() + begin, data<T>() + end, [&] { return draw(engine); });
    });
}

HostArray HostArray::random(const Input& input, uint32_t seed) {
    HostArray array(input.dtype, input.shape);
    if (input.dtype == CUDAOPS_BOOL) {
        array.fill<bool>(std::bernoulli_distribution(input.high), seed);
    } else if (input.dtype == CUDAOPS_INT32) {
        array.fill<int32_t>(std::uniform_int_distribution<int32_t>(input.low, input.high - 1), seed);
    } else {
        array.fill<float>(std::uniform_real_distribution<float>(input.low, input.high), seed);
    }
    return array;
}

HostArray HostArray::download(cudaops_array array) {
    const cudaops_dtype dtype = cudaops_dtype_of(array);
    throw_on_error();
    Shape shape(cudaops_ndim(array));
    for (int32_t axis = 0; axis < std::ssize(shape); ++axis) shape[axis] = cudaops_dim(array, axis);

    HostArray host(dtype, shape);
    const int64_t bytes = host.size_ * cudaops_dtype_size(dtype);
    // Mapping the pages on every core is quicker than leaving it to the copy.
    parallel_chunks(bytes, 1 << 22, [&](int64_t begin, int64_t end) {
        std::fill(host.bytes_.get() + begin, host.bytes_.get() + end, std::byte{0xff});
    });
    cudaops_to_host(array, host.bytes_.get(), bytes);
    throw_on_error();
    return host;
}

cudaops_array HostArray::upload() const {
    return cudaops_from_host(bytes_.get(), dtype_, shape_.data(), static_cast<int32_t>(shape_.size()));
}

}  // namespace cudaops::bench
