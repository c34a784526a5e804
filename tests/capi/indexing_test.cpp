// take and scatter_add, and how their index errors travel.
#include "capi/expressions.hpp"

namespace cudaops::test {
namespace {

using Indexing = FusedAndUnfused;
INSTANTIATE_TEST_SUITE_P(, Indexing, ::testing::Bool(), FusedAndUnfused::name);

cudaops_array table() { return make(CUDAOPS_INT64, {10, 20, 30, 40}); }
cudaops_array indices(const Values& values) { return make(CUDAOPS_INT64, values); }

::testing::AssertionResult is_spoiled(cudaops_array a) { return failed(try_read(a), CUDAOPS_ERROR_INDEX); }

TEST_P(Indexing, TakeReplacesAnAxisWithTheShapeOfTheIndices) {
    cudaops_array a = make(CUDAOPS_FLOAT32, counting(6), {2, 3});
    EXPECT_TRUE(holds(take(a, make(CUDAOPS_INT8, {2, -3}, {2, 1}), -1), CUDAOPS_FLOAT32, {2, 2, 1}, {2, 0, 5, 3}));
    EXPECT_TRUE(holds(take(a, -1), CUDAOPS_FLOAT32, {3}, {3, 4, 5}));
    EXPECT_TRUE(holds(take(a, indices({})), CUDAOPS_FLOAT32, {0, 3}, {}));
}

TEST_P(Indexing, TakeReadsExpressionsAndComputedIndices) {
    cudaops_array reversed = take(multiply(table(), 2), subtract(3, arange(4, CUDAOPS_INT64)));
    EXPECT_TRUE(holds(take(reversed, take(indices({3, 0}), indices({1, 0, 1}))), CUDAOPS_INT64, {3}, {80, 20, 80}));
}

TEST_P(Indexing, AnIndexMayComeFromAReduction) {
    for (const int64_t count : {50, 1000, 300000}) {
        Values values(count, 1);
        values[37] = 8;
        cudaops_array x = make(CUDAOPS_INT32, values);
        const auto peak = [x] { return reduce(cudaops_argmax, x); };
        EXPECT_EQ(read(take(x, peak())), Values{8}) << count;
        EXPECT_EQ(read(reduce(cudaops_min, subtract(x, take(x, peak())))), Values{-7}) << count;
        values[37] = 10;
        EXPECT_TRUE(near(scatter_add(x, peak(), 2), values, 0)) << count;
    }
}

TEST_P(Indexing, ANarrowNegativeIndexCountsFromTheEndOfALongAxis) {
    EXPECT_TRUE(
        holds(take(arange(1000, CUDAOPS_INT32), make(CUDAOPS_INT8, {-1, -128})), CUDAOPS_INT32, {2}, {999, 872}));
}

TEST_P(Indexing, ScatterAddCountsEveryRepeat) {
    cudaops_array zeros = make(CUDAOPS_INT32, {0, 0, 0});
    cudaops_array alternate = apply(cudaops_remainder, arange(9001, CUDAOPS_INT64), 2);
    EXPECT_TRUE(holds(scatter_add(zeros, alternate, 3), CUDAOPS_INT32, {3}, {13503, 13500, 0}));
    EXPECT_TRUE(holds(zeros, CUDAOPS_INT32, {3}, {0, 0, 0}));
}

TEST_P(Indexing, ScatterAddBroadcastsValuesAlongAnyAxis) {
    cudaops_array a = make(CUDAOPS_FLOAT32, counting(6), {2, 3});
    cudaops_array values = make(CUDAOPS_FLOAT32, {10, 100}, {2, 1});
    EXPECT_TRUE(
        holds(scatter_add(a, indices({-1, 0, 2}), values, 1), CUDAOPS_FLOAT32, {2, 3}, {10, 1, 22, 103, 4, 205}));
    EXPECT_TRUE(holds(scatter_add(a, indices({}), 1), CUDAOPS_FLOAT32, {2, 3}, counting(6)));
}

TEST_P(Indexing, ScatterAddMayTakeIndicesAndValuesFromItsTarget) {
    cudaops_array a = indices({1, 2, 0});
    {
        const Scope scope;
        cudaops_assign(a, scatter_add(a, a, a));
    }
    EXPECT_TRUE(holds(a, CUDAOPS_INT64, {3}, {1, 3, 2}));
}

TEST_P(Indexing, AnIndexOutOfRangeIsReportedByTheRead) {
    for (const double bad : {4.0, -5.0, 0x1p32, -0x1p32, 0x1p62, -0x1p63}) {
        cudaops_array positions = indices({1, bad});
        EXPECT_TRUE(failed(try_read(take(table(), positions)), CUDAOPS_ERROR_INDEX, {"take"})) << bad;
        EXPECT_TRUE(failed(try_read(scatter_add(table(), positions, 1)), CUDAOPS_ERROR_INDEX, {"scatter_add"})) << bad;
        EXPECT_TRUE(holds(positions, CUDAOPS_INT64, {2}, {1, bad}));
    }
}

TEST_P(Indexing, AHugeUnsignedIndexIsNotANegativeOne) {
    EXPECT_TRUE(is_spoiled(take(table(), full(cudaops_uint(UINT64_MAX), CUDAOPS_UINT64, {2}))));
    EXPECT_TRUE(is_spoiled(take(table(), make(CUDAOPS_UINT32, {UINT32_MAX}))));
}

TEST_P(Indexing, EveryIndexIntoAnEmptyAxisIsOutOfRange) {
    EXPECT_TRUE(is_spoiled(take(indices({}), indices({0}))));
    EXPECT_TRUE(is_spoiled(scatter_add(indices({}), indices({0}), 1)));
}

TEST_P(Indexing, AnIndexIntoAViewIsCheckedAgainstTheView) {
    EXPECT_TRUE(is_spoiled(take(get(table(), {CUDAOPS_RANGE(0, 2)}), indices({0, 2}))));
    EXPECT_TRUE(is_spoiled(take(full(7, CUDAOPS_INT64, {2}), indices({0, 2}))));
}

TEST_P(Indexing, TheErrorReachesWhatDependsOnItEveryTime) {
    cudaops_array bad = take(table(), indices({1, 4}));
    cudaops_array target = table();
    set(target, {CUDAOPS_RANGE(0, 2)}, bad);
    for (cudaops_array dependent : {add(bad, 1), sum(bad), target, scatter_add(table(), indices({0, 1}), bad), bad, bad,
                                    multiply(bad, 0), reshape(bad, {2, 1}), cudaops_copy(bad)}) {
        EXPECT_TRUE(is_spoiled(dependent));
    }
    int64_t item = -1;
    EXPECT_TRUE(failed(cudaops_item_int(sum(bad), &item), CUDAOPS_ERROR_INDEX));
    EXPECT_EQ(item, -1);
    std::vector<int64_t> out = {-1, -1};
    EXPECT_TRUE(failed(cudaops_to_host(bad, out.data(), 16), CUDAOPS_ERROR_INDEX));
    EXPECT_EQ(out, (std::vector<int64_t>{-1, -1}));
}

TEST_P(Indexing, TheErrorSurvivesALongLoop) {
    cudaops_array x = take(table(), indices({1, 4}));
    for (int i = 0; i < 1000; ++i) {
        const Scope scope;
        cudaops_assign(x, add(x, take(table(), indices({0, 1}))));
    }
    EXPECT_TRUE(is_spoiled(x));
}

TEST_P(Indexing, TheErrorSparesArraysThatWereEvaluatedWithIt) {
    cudaops_array source = table();
    cudaops_array positions = indices({1, 4});
    cudaops_array shared = add(positions, 0);
    cudaops_array bad = take(source, shared);
    cudaops_array good = take(source, indices({1, 3}));
    launches_of({bad, good, shared});
    EXPECT_TRUE(succeeded(cudaops_synchronize()));
    EXPECT_TRUE(holds(good, CUDAOPS_INT64, {2}, {20, 40}));
    EXPECT_TRUE(holds(shared, CUDAOPS_INT64, {2}, {1, 4}));
    EXPECT_TRUE(is_spoiled(bad));
    EXPECT_TRUE(holds(source, CUDAOPS_INT64, {4}, {10, 20, 30, 40}));
}

TEST_P(Indexing, AnUnreadErrorDoesNotPassToLaterArrays) {
    for (int i = 0; i < 100; ++i) {
        const Scope scope;
        cudaops_release(stored(take(table(), indices({1, 4}))));
        ASSERT_TRUE(holds(take(table(), indices({1, 3})), CUDAOPS_INT64, {2}, {20, 40}));
    }
}

}  // namespace
}  // namespace cudaops::test
