#include <algorithm>

#include "workload.hpp"

namespace cudaops::bench {
namespace {

constexpr cudaops_index all = CUDAOPS_ALL;
constexpr cudaops_index new_axis = CUDAOPS_NEW_AXIS;
constexpr double softening = 1e-3;
constexpr int64_t accounts = 1000;
constexpr double reduced_rate = 0.08;
constexpr double full_rate = 0.10;

// Between row i of one matrix and row j of another.
double squared_distance(const HostArray& a, int64_t i, const HostArray& b, int64_t j) {
    const int64_t width = a.shape()[1];
    double total = 0;
    for (int64_t k = 0; k < width; ++k) {
        const double difference = a[i * width + k] - b[j * width + k];
        total += difference * difference;
    }
    return total;
}

// A centre is right if none is nearer by more than float32 can tell.
std::vector<Expected> nearest_centre_reference(const HostArrays& in) {
    const auto accepts = [&points = in[0], &centres = in[1]](int64_t i, double label) {
        const int64_t count = centres.shape()[0];
        const auto chosen = static_cast<int64_t>(label);
        if (chosen < 0 || chosen >= count) return false;
        const double least = squared_distance(points, i, centres, chosen) * (1 - 2e-6);
        for (int64_t j = 0; j < count; ++j) {
            if (squared_distance(points, i, centres, j) < least) return false;
        }
        return true;
    };
    return {{{in[0].shape()[0]}, accepts, CUDAOPS_INT64}};
}

// Pulls from opposite sides cancel, so the error is measured against the sum of their magnitudes.
std::vector<Expected> n_body_reference(const HostArrays& in) {
    const auto accepts = [&positions = in[0], &masses = in[1]](int64_t i, double value) {
        double total = 0, magnitudes = 0;
        for (int64_t other = 0; other < masses.size(); ++other) {
            const double r2 = squared_distance(positions, i / 3, positions, other) + softening;
            const double pull = (positions[other * 3 + i % 3] - positions[i]) * masses[other] / (r2 * std::sqrt(r2));
            total += pull;
            magnitudes += std::abs(pull);
        }
        return std::abs(value - total) <= 2e-6 * magnitudes;
    };
    return {{in[0].shape(), accepts}};
}

// A scatter-add may round after each of an account's 134,000 rows, hence the wide tolerance.
std::vector<Expected> ledger_reference(const HostArrays& in) {
    std::vector<double> totals(accounts);
    for (int64_t i = 0; i < in[0].size(); ++i) {
        const double tax = std::floor(in[0][i] * (in[1][i] != 0 ? reduced_rate : full_rate));
        totals[static_cast<size_t>(in[2][i])] += in[0][i] + tax;
    }
    return {close_to({accounts}, {5e-5}, [totals](int64_t account) { return totals[account]; })};
}

}  // namespace

Workload nearest_centre(Scale scale) {
    return {"nearest_centre",
            {{{scale.count(1 << 21), 16}}, {{64, 16}}},
            [](const Arrays& in) -> Arrays {
                const Array offsets = in[0][{all, new_axis, all}] - in[1][{new_axis, all, all}];
                return {argmin(sum(offsets * offsets, 2), 1)};
            },
            nearest_centre_reference};
}

Workload n_body(Scale scale) {
    const int64_t bodies = scale.side(16384);
    return {"n_body",
            {{{bodies, 3}}, {{bodies}}},
            [](const Arrays& in) -> Arrays {
                const Array offsets = in[0][{new_axis, all, all}] - in[0][{all, new_axis, all}];
                const Array r2 = sum(offsets * offsets, 2, keepdims) + softening;
                return {sum(offsets * (in[1][{new_axis, all, new_axis}] / (r2 * sqrt(r2))), 1)};
            },
            n_body_reference};
}

Workload ledger(Scale scale) {
    const Shape rows{scale.count(1 << 27)};
    return {
        "ledger",
        {{rows, 0, 1e4}, {rows, 0, 0.3, CUDAOPS_BOOL}, {rows, 0, accounts, CUDAOPS_INT32}},
        [](const Arrays& in) -> Arrays {
            const Array gross = in[0] + floor(in[0] * where(in[1], reduced_rate, full_rate));
            return {cudaops_scatter_add(cudaops_zeros(CUDAOPS_FLOAT32, &accounts, 1), in[2].handle, gross.handle, 0)};
        },
        ledger_reference};
}

}  // namespace cudaops::bench
