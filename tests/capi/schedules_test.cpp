// Reductions, multi-pass rows and scatters, over shapes that reach each way of mapping loops to threads.
#include <array>
#include <ostream>

#include "capi/expressions.hpp"
#include "capi/reference.hpp"

namespace cudaops::test {
namespace {

struct Lines {
    int64_t length;
    int64_t many;  // enough lines to fill a GPU, where that is affordable
};

std::ostream& operator<<(std::ostream& out, const Lines& lines) { return out << lines.length; }

constexpr int64_t kFew = 3;
constexpr std::array<Lines, 13> kLines = {{{1, 3001},
                                           {3, 40001},
                                           {16, 20000},
                                           {17, 3001},
                                           {64, 3001},
                                           {65, 3001},
                                           {100, 3001},
                                           {257, 1200},
                                           {1000, 1100},
                                           {4096, 304},
                                           {4099, 301},
                                           {20000, 140},
                                           {100003, 17}}};

class Schedules : public ArrayTest, public ::testing::WithParamInterface<Lines> {
protected:
    // Calls `check` with few and with many lines, as rows and as columns.
    static void for_each_layout(void (*check)(const Extents& shape, int32_t axis)) {
        for (const int64_t count : {kFew, GetParam().many}) {
            SCOPED_TRACE(std::to_string(count) + " lines");
            const Scope scope;
            check({count, GetParam().length}, 1);
            check({GetParam().length, count}, 0);
        }
    }
};
INSTANTIATE_TEST_SUITE_P(, Schedules, ::testing::ValuesIn(kLines), ::testing::PrintToStringParamName());

// Whole numbers keep every sum exact, and are few enough that the least is often tied.
Values terms(const Extents& shape) { return random_integers(size_of(shape), -60, 99); }

// Reduces `x` three ways at once. It must hold `values`, and `axes` must amount to `axis` of `shape`.
void check_reductions(cudaops_array x, const Axes& axes, const Values& values, const Extents& shape, int32_t axis) {
    SCOPED_TRACE("axes " + ::testing::PrintToString(axes));
    cudaops_array total = sum(x, axes);
    cudaops_array largest = reduce(cudaops_max, x, axes);
    cudaops_array position = reduce(cudaops_argmin, x, axes);
    launches_of({total, largest, position});
    EXPECT_TRUE(near(total, reference::reduce(values, shape, axis, reference::sum), 0));
    EXPECT_TRUE(near(largest, reference::reduce(values, shape, axis, reference::max), 0));
    EXPECT_TRUE(near(position, reference::reduce(values, shape, axis, reference::argmin), 0));
}

TEST_P(Schedules, ReduceRowsAndColumns) {
    for_each_layout([](const Extents& shape, int32_t axis) {
        const Values values = terms(shape);
        check_reductions(make(CUDAOPS_FLOAT32, values, shape), {axis}, values, shape, axis);
    });
}

TEST_P(Schedules, ReduceAWholeArray) {
    const Extents shape = {31, GetParam().length};
    const Values values = terms(shape);
    check_reductions(make(CUDAOPS_INT16, values, shape), {0, 1}, values, {size_of(shape)}, 0);
}

TEST_P(Schedules, ReduceAMiddleAxis) {
    const Extents shape = {2, GetParam().length, 5};
    const Values values = terms(shape);
    check_reductions(make(CUDAOPS_FLOAT64, values, shape), {1}, values, shape, 1);
}

TEST_P(Schedules, ReduceOffsetAndReversedSlices) {
    const int64_t length = GetParam().length;
    const int64_t width = length + 4;
    const Values values = terms({10, width});
    cudaops_array x = make(CUDAOPS_FLOAT32, values, {10, width});
    check_reductions(
        get(x, {CUDAOPS_RANGE(1, kNone), CUDAOPS_RANGE(1, -3)}), {1},
        reference::matrix(9, length, [&](int64_t i, int64_t j) { return values[((i + 1) * width) + j + 1]; }),
        {9, length}, 1);
    check_reductions(get(x, {CUDAOPS_SLICE(kNone, kNone, -2), CUDAOPS_SLICE(length, 0, -1)}), {1},
                     reference::matrix(
                         5, length, [&](int64_t i, int64_t j) { return values[((9 - (2 * i)) * width) + length - j]; }),
                     {5, length}, 1);
}

TEST_P(Schedules, SoftmaxOnEachAxis) {
    for_each_layout([](const Extents& shape, int32_t axis) {
        const Values values = random_floats(size_of(shape), -3, 3);
        EXPECT_TRUE(near(softmax(make(CUDAOPS_FLOAT32, values, shape), axis),
                         reference::transform(values, shape, axis, reference::softmax), 3e-6))
            << "axis " << axis;
    });
}

TEST_P(Schedules, ScatterIntoThatManyBins) {
    const int64_t bins = GetParam().length;
    for (const auto& [count, width] : {std::pair<int64_t, int64_t>{200003, 1}, {30011, 3}, {5, 1}}) {
        const Values positions = random_integers(count, -bins, bins - 1, 2);
        const Values values = terms({count, width});
        Values expected = counting(bins * width);
        cudaops_array result =
            scatter_add(make(CUDAOPS_FLOAT32, expected, {bins, width}), make(CUDAOPS_INT32, positions),
                        multiply(make(CUDAOPS_FLOAT32, values, {count, width}), 0.5));
        for (int64_t i = 0; i < count * width; ++i) {
            const int64_t bin = (static_cast<int64_t>(positions[i / width]) + bins) % bins;
            expected[(bin * width) + (i % width)] += values[i] * 0.5;
        }
        EXPECT_TRUE(near(result, expected, 0)) << count << " rows of " << width;
    }
}

TEST_P(Schedules, AddATranspose) {
    const int64_t length = GetParam().length;
    constexpr int64_t kWidth = 35;
    const Values values = counting(length * kWidth);
    cudaops_array turned = cudaops_transpose(make(CUDAOPS_INT32, values, {kWidth, length}));
    const Values expected = reference::matrix(length, kWidth, [length](int64_t i, int64_t j) {
        return static_cast<double>((i * kWidth) + j + (j * length) + i);
    });
    EXPECT_TRUE(near(add(make(CUDAOPS_INT32, values, {length, kWidth}), turned), expected, 0));
}

}  // namespace
}  // namespace cudaops::test
