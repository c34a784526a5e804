// How many kernels an expression launches, and what it stores.
#include <cmath>

#include "capi/expressions.hpp"
#include "capi/reference.hpp"

namespace cudaops::test {
namespace {

using Fusion = ArrayTest;

cudaops_array floats(const Values& values, const Extents& shape) { return make(CUDAOPS_FLOAT32, values, shape); }

// a[:, None, :] - b[None, :, :]
cudaops_array differences(cudaops_array a, cudaops_array b) {
    return subtract(get(a, {CUDAOPS_ALL, CUDAOPS_NEW_AXIS}), get(b, {CUDAOPS_NEW_AXIS}));
}

TEST_F(Fusion, NothingRunsUntilAResultIsNeededAndNothingRunsTwice) {
    const Growth launches("launches");
    cudaops_array a = floats({3, 5}, {2});
    cudaops_array b = floats({4, 12}, {2});
    cudaops_array chain = add(multiply(cudaops_sqrt(add(multiply(a, a), multiply(b, b))), 0.5), 1);
    EXPECT_EQ(launches.count(), 0);
    EXPECT_EQ(read(chain), (Values{3.5, 7.5}));
    EXPECT_EQ(read(stored(chain)), (Values{3.5, 7.5}));
    EXPECT_EQ(launches.count(), 1);
}

TEST_F(Fusion, AChainWithViewsStoresOnlyItsResult) {
    cudaops_array a = floats(counting(60000), {200, 300});
    cudaops_array view = get(cudaops_transpose(add(a, arange(300, CUDAOPS_FLOAT32))), {CUDAOPS_RANGE(1, kNone)});
    cudaops_array result = multiply(reshape(view, {-1}), 2);
    const Growth peak = watch_peak_bytes();
    EXPECT_EQ(launches_of({result}), 1);
    EXPECT_LT(peak.count(), 300000);
    EXPECT_TRUE(near(result,
                     reference::matrix(
                         299, 200, [](int64_t i, int64_t j) { return static_cast<double>((600 * j) + (4 * (i + 1))); }),
                     0));
}

TEST_F(Fusion, AReductionTakesInItsProducerAndItsEpilogue) {
    const Extents shape = {500, 200};
    const Values values = random_integers(size_of(shape), -9, 9);
    Values expected = reference::reduce(values, shape, 1, [](const Values& row) {
        double total = 0;
        for (const double value : row) total += (value - 1) * (value - 1);
        return std::sqrt(total);
    });
    cudaops_array norms = cudaops_sqrt(sum(cudaops_square(subtract(floats(values, shape), 1)), {1}));
    EXPECT_EQ(launches_of({norms}), 1);
    EXPECT_TRUE(near(norms, expected, 1e-7));
}

TEST_F(Fusion, AWholeSumStoresNoIntermediate) {
    cudaops_array error = subtract(floats(Values(1000000, 3), {1000000}), floats(Values(1000000, 1), {1000000}));
    cudaops_array total = sum(multiply(error, error));
    const Growth peak = watch_peak_bytes();
    EXPECT_EQ(launches_of({total}), 1);
    EXPECT_LT(peak.count(), 400000);
    EXPECT_EQ(read(total), Values{4000000});
}

TEST_F(Fusion, OutputsEvaluatedTogetherShareAKernel) {
    cudaops_array x = floats({1, 4, 9, 16}, {2, 2});
    cudaops_array root = cudaops_sqrt(x);
    cudaops_array above = add(root, 1);
    cudaops_array below = subtract(root, 1);
    EXPECT_EQ(launches_of({above, below, above}), 1);
    EXPECT_EQ(read(above), (Values{2, 3, 4, 5}));
    EXPECT_EQ(read(below), (Values{0, 1, 2, 3}));

    cudaops_array least = reduce(cudaops_min, x, {1});
    cudaops_array total = sum(x, {1});
    EXPECT_EQ(launches_of({least, total}), 1);
    EXPECT_EQ(read(least), (Values{1, 9}));
    EXPECT_EQ(read(total), (Values{5, 25}));
}

TEST_F(Fusion, AGatherIsAnExpressionLikeAnyOther) {
    cudaops_array positions = subtract(make(CUDAOPS_INT32, {3, 1, 1}), 1);
    cudaops_array total = sum(multiply(take(floats({10, 20, 30}, {3}), positions), 2));
    EXPECT_EQ(launches_of({total}), 1);
    EXPECT_EQ(read(total), Values{100});
}

cudaops_array nearest_centre(cudaops_array points, cudaops_array centres) {
    cudaops_array offsets = differences(points, centres);
    return reduce(cudaops_argmin, sum(multiply(offsets, offsets), {2}), {1});
}

TEST_F(Fusion, NearestCentreStoresNoDistances) {
    constexpr int64_t kPoints = 100000;
    cudaops_array points = floats(Values(kPoints * 3, 31), {kPoints, 3});
    for (const int64_t count : {16, 300}) {
        cudaops_array labels = nearest_centre(points, floats(counting(count * 3), {count, 3}));
        const Growth peak = watch_peak_bytes();
        EXPECT_EQ(read(labels), Values(kPoints, 10));
        EXPECT_LT(peak.count(), kPoints * count) << "a quarter of the distances";
    }
}

TEST_F(Fusion, NearestCentreIsOneLaunch) {
    constexpr int64_t kPoints = 5003;
    for (const auto& [count, width] : {std::pair<int64_t, int64_t>{64, 16}, {16, 3}, {7, 5}, {300, 3}}) {
        const int64_t dimensions = width;
        const Values points = random_integers(kPoints * dimensions, 0, 20, 1);
        const Values centres = random_integers(count * dimensions, 0, 20, 2);
        const Values distances = reference::matrix(kPoints, count, [&](int64_t point, int64_t centre) {
            double total = 0;
            for (int64_t d = 0; d < dimensions; ++d) {
                total += std::pow(points[(point * dimensions) + d] - centres[(centre * dimensions) + d], 2);
            }
            return total;
        });
        cudaops_array labels =
            nearest_centre(floats(points, {kPoints, dimensions}), floats(centres, {count, dimensions}));
        EXPECT_EQ(launches_of({labels}), 1) << count;
        EXPECT_TRUE(holds(labels, CUDAOPS_INT64, {kPoints},
                          reference::reduce(distances, {kPoints, count}, 1, reference::argmin)));
    }
}

TEST_F(Fusion, RowSoftmaxIsOneLaunch) {
    for (const int64_t length : {10, 1000, 4096}) {
        const Extents shape = {300, length};
        const Values values = random_floats(size_of(shape), -3, 3);
        cudaops_array result = softmax(floats(values, shape), 1);
        EXPECT_EQ(launches_of({result}), 1) << length;
        EXPECT_TRUE(near(result, reference::transform(values, shape, 1, reference::softmax), 3e-6));
    }
}

TEST_F(Fusion, LayerNormIsOneLaunch) {
    const Extents shape = {300, 768};
    const Values values = random_floats(size_of(shape), -3, 5);
    cudaops_array x = floats(values, shape);
    cudaops_array centred = subtract(x, reduce(cudaops_mean, x, {1}, kKeepDims));
    cudaops_array spread = cudaops_sqrt(add(reduce(cudaops_mean, cudaops_square(centred), {1}, kKeepDims), 1e-5));
    cudaops_array result = multiply(divide(centred, spread), floats(counting(768), {768}));
    EXPECT_EQ(launches_of({result}), 1);
    const auto normalise = [](Values row) {
        const double mean = reference::mean(row);
        const double deviation = std::sqrt(reference::variance(row) + 1e-5);
        for (size_t i = 0; i < row.size(); ++i) row[i] = (row[i] - mean) / deviation * static_cast<double>(i);
        return row;
    };
    EXPECT_TRUE(near(result, reference::transform(values, shape, 1, normalise), 3e-6, 1e-3));
}

TEST_F(Fusion, NBodyIsOneLaunchAndStoresNoPairs) {
    constexpr int64_t kBodies = 3001;
    constexpr int64_t kChecked = 100;
    const Values places = random_floats(kBodies * 3, 0, 1, 1);
    const Values masses = random_floats(kBodies, 0, 1, 2);
    cudaops_array p = floats(places, {kBodies, 3});
    cudaops_array d = differences(p, p);
    cudaops_array r2 = add(sum(multiply(d, d), {2}, kKeepDims), 1e-3);
    cudaops_array pull = sum(multiply(d, divide(floats(masses, {kBodies, 1}), multiply(r2, cudaops_sqrt(r2)))), {1});
    const Growth peak = watch_peak_bytes();
    EXPECT_EQ(launches_of({pull}), 1);
    EXPECT_LT(peak.count(), kBodies * kBodies) << "a quarter of the distances";
    const Values expected = reference::matrix(kChecked, 3, [&](int64_t i, int64_t component) {
        double total = 0;
        for (int64_t j = 0; j < kBodies; ++j) {
            const auto offset = [&](int64_t k) { return places[(3 * i) + k] - places[(3 * j) + k]; };
            const double squared = std::pow(std::hypot(offset(0), offset(1), offset(2)), 2) + 1e-3;
            total += offset(component) * masses[j] / std::pow(squared, 1.5);
        }
        return total;
    });
    EXPECT_TRUE(
        near(get(pull, {CUDAOPS_RANGE(0, kChecked)}), expected, 0, 1e-2));  // the magnitudes add up to about 5000
}

TEST_F(Fusion, RepeatedStencilStepsCostAboutOneLaunchEach) {
    constexpr int64_t kSteps = 20;
    // A step adds 1 to i * i + j * j.
    const auto bowl = [](int64_t side, int64_t steps) {
        return reference::matrix(side, side, [steps](int64_t i, int64_t j) {
            return static_cast<double>(((i + steps) * (i + steps)) + ((j + steps) * (j + steps)) + steps);
        });
    };
    cudaops_array u = floats(bowl(250, 0), {250, 250});
    const Growth launches("launches");
    for (int64_t step = 0; step < kSteps; ++step) u = stencil(u);
    EXPECT_TRUE(holds(u, CUDAOPS_FLOAT32, {210, 210}, bowl(210, kSteps)));
    EXPECT_GE(launches.count(), kSteps / 2);
    EXPECT_LE(launches.count(), kSteps);
}

}  // namespace
}  // namespace cudaops::test
