#include <mutex>

#include "parallel.hpp"
#include "workload.hpp"

namespace cudaops::bench {
namespace {

constexpr double variance_floor = 1e-5;

// The sum of term(i) over each column of a row-major matrix.
template <class Term>
std::vector<double> column_sums(int64_t size, int64_t columns, const Term& term) {
    std::vector<double> sums(columns);
    std::mutex mutex;
    parallel_chunks(size / columns, 1 << 14, [&](int64_t begin, int64_t end) {
        std::vector<double> part(columns);
        for (int64_t row = begin; row < end; ++row) {
            for (int64_t column = 0; column < columns; ++column) part[column] += term(row * columns + column, column);
        }
        const std::scoped_lock lock(mutex);
        for (int64_t column = 0; column < columns; ++column) sums[column] += part[column];
    });
    return sums;
}

// The inputs are below 1, so the reference has no need to subtract a maximum.
std::vector<Expected> softmax_reference(const HostArrays& in) {
    const HostArray& x = in[0];
    const int64_t width = x.shape()[1];
    const std::vector<double> totals = tabulate(x.shape()[0], [&](int64_t row) {
        double total = 0;
        for (int64_t i = row * width; i < (row + 1) * width; ++i) total += std::exp(x[i]);
        return total;
    });
    return {close_to(x.shape(), {2e-6}, [&x, totals, width](int64_t i) { return std::exp(x[i]) / totals[i / width]; })};
}

std::vector<Expected> standardize_reference(const HostArrays& in) {
    const HostArray& x = in[0];
    const auto rows = static_cast<double>(x.shape()[0]);
    const int64_t columns = x.shape()[1];
    const std::vector<double> means = column_sums(x.size(), columns, [&](int64_t i, int64_t) { return x[i] / rows; });
    const std::vector<double> variances = column_sums(x.size(), columns, [&](int64_t i, int64_t column) {
        return (x[i] - means[column]) * (x[i] - means[column]) / rows;
    });
    return {close_to(x.shape(), {2e-6, 3e-6}, [&x, means, variances, columns](int64_t i) {
        return (x[i] - means[i % columns]) / std::sqrt(variances[i % columns] + variance_floor);
    })};
}

}  // namespace

Workload softmax(Scale scale) {
    return {"softmax",
            {{{scale.count(65536), 4096}}},
            [](const Arrays& in) -> Arrays {
                const Array e = exp(in[0] - max(in[0], -1, keepdims));
                return {e / sum(e, -1, keepdims)};
            },
            softmax_reference};
}

Workload standardize(Scale scale) {
    return {"standardize",
            {{{scale.count(1 << 22), 64}}},
            [](const Arrays& in) -> Arrays {
                const Array centred = in[0] - mean(in[0], 0, keepdims);
                return {centred / sqrt(mean(centred * centred, 0, keepdims) + variance_floor)};
            },
            standardize_reference};
}

Workload squared_error(Scale scale) {
    const Input vector{{scale.count(1 << 28)}};
    return {"squared_error",
            {vector, vector},
            [](const Arrays& in) -> Arrays { return {sum((in[0] - in[1]) * (in[0] - in[1]))}; },
            [](const HostArrays& in) -> std::vector<Expected> {
                const double total = column_sums(in[0].size(), 1, [&](int64_t i, int64_t) {
                    return (in[0][i] - in[1][i]) * (in[0][i] - in[1][i]);
                })[0];
                return {close_to({}, {1e-6}, [total](int64_t) { return total; })};
            }};
}

Workload norms(Scale scale) {
    return {"norms",
            {{{scale.count(1 << 26), 3}}},
            [](const Arrays& in) -> Arrays { return {sqrt(sum(in[0] * in[0], 1))}; },
            [](const HostArrays& in) -> std::vector<Expected> {
                const HostArray& x = in[0];
                return {close_to({x.shape()[0]}, {3e-7},
                                 [&x](int64_t i) { return std::hypot(x[3 * i], x[3 * i + 1], x[3 * i + 2]); })};
            }};
}

}  // namespace cudaops::bench
