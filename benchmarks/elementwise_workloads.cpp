#include <numbers>

#include "workload.hpp"

namespace cudaops::bench {
namespace {

constexpr double interest = 0.02;
constexpr double volatility = 0.30;

Arrays option_prices(const Arrays& in) {
    const Array spot = in[0], strike = in[1], years = in[2];
    const auto normal_cdf = [](Array d) { return 0.5 + 0.5 * erf(d * std::sqrt(0.5)); };
    const Array root = sqrt(years);
    const Array d1 = (log(spot / strike) + (interest + 0.5 * volatility * volatility) * years) / (volatility * root);
    const Array n1 = normal_cdf(d1);
    const Array n2 = normal_cdf(d1 - volatility * root);
    const Array discounted = strike * exp(-interest * years);
    return {spot * n1 - discounted * n2, discounted * (1.0 - n2) - spot * (1.0 - n1)};
}

// `sign` is 1 for a call and -1 for a put.
double option_price(double spot, double strike, double years, double sign) {
    const double spread = volatility * std::sqrt(years);
    const double discounted = strike * std::exp(-interest * years);
    const double middle = std::log(spot / discounted) / spread;
    const auto chance = [&](double d) { return std::erfc(-sign * d / std::numbers::sqrt2) / 2; };
    return sign * (spot * chance(middle + spread / 2) - discounted * chance(middle - spread / 2));
}

}  // namespace

Workload vector_add(Scale scale) {
    const Input vector{{scale.count(1 << 28)}};
    return {"vector_add",
            {vector, vector},
            [](const Arrays& in) -> Arrays { return {in[0] + in[1]}; },
            [](const HostArrays& in) -> std::vector<Expected> {
                return {close_to(in[0].shape(), {1e-7}, [&](int64_t i) { return in[0][i] + in[1][i]; })};
            }};
}

Workload black_scholes(Scale scale) {
    const Shape shape{scale.count(1 << 27)};
    return {"black_scholes",
            {{shape, 5, 30}, {shape, 1, 100}, {shape, 0.25, 10}},
            option_prices,
            [](const HostArrays& in) -> std::vector<Expected> {
                // A price is a difference of terms as large as 100, so its error is a millionth of that at most.
                const auto prices = [&](double sign) {
                    return close_to(in[0].shape(), {0, 1e-4}, [&in, sign](int64_t i) {
                        return option_price(in[0][i], in[1][i], in[2][i], sign);
                    });
                };
                return {prices(1), prices(-1)};
            }};
}

Workload add_transposed(Scale scale) {
    const Input matrix{{scale.side(16384), scale.side(16384)}};
    return {"add_transposed",
            {matrix, matrix},
            [](const Arrays& in) -> Arrays { return {in[0] + transpose(in[1])}; },
            [](const HostArrays& in) -> std::vector<Expected> {
                const int64_t n = in[0].shape()[0];
                return {close_to({n, n}, {1e-7}, [&in, n](int64_t i) { return in[0][i] + in[1][i % n * n + i / n]; })};
            }};
}

Workload stencil(Scale scale) {
    return {"stencil",
            {{{scale.side(16384), scale.side(16384)}}},
            [](const Arrays& in) -> Arrays {
                const cudaops_index before = CUDAOPS_RANGE(CUDAOPS_NONE, -2), inner = CUDAOPS_RANGE(1, -1),
                                    after = CUDAOPS_RANGE(2, CUDAOPS_NONE);
                const Array u = in[0];
                return {0.25 * (u[{before, inner}] + u[{after, inner}] + u[{inner, before}] + u[{inner, after}])};
            },
            [](const HostArrays& in) -> std::vector<Expected> {
                const HostArray& u = in[0];
                const int64_t n = u.shape()[0];
                return {close_to({n - 2, n - 2}, {3e-7}, [&u, n](int64_t i) {
                    const int64_t centre = (i / (n - 2) + 1) * n + i % (n - 2) + 1;
                    return (u[centre - n] + u[centre + n] + u[centre - 1] + u[centre + 1]) / 4;
                })};
            }};
}

Workload small_chain(Scale scale) {
    const Input vector{{scale.count(1024)}};
    return {
        "small_chain",
        {vector, vector},
        [](const Arrays& in) -> Arrays { return {sqrt(in[0] * in[0] + in[1] * in[1]) * 0.5 + 1.0}; },
        [](const HostArrays& in) -> std::vector<Expected> {
            return {close_to(in[0].shape(), {3e-7}, [&](int64_t i) { return std::hypot(in[0][i], in[1][i]) / 2 + 1; })};
        }};
}

}  // namespace cudaops::bench
