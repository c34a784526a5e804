// An array is a value: set and assign change one handle, and nothing else.
#include "capi/expressions.hpp"
#include "capi/reference.hpp"

namespace cudaops::test {
namespace {

using ValueSemantics = FusedAndUnfused;
INSTANTIATE_TEST_SUITE_P(, ValueSemantics, ::testing::Bool(), FusedAndUnfused::name);

TEST_P(ValueSemantics, HostDataIsCopiedAtOnce) {
    std::vector<int32_t> host = {1, 2};
    const int64_t count = 2;
    cudaops_array a = cudaops_from_host(host.data(), CUDAOPS_INT32, &count, 1);
    host[0] = 9;
    EXPECT_TRUE(holds(a, CUDAOPS_INT32, {2}, {1, 2}));
}

TEST_P(ValueSemantics, PendingExpressionsViewsAndCopiesKeepTheOldValue) {
    cudaops_array x = make(CUDAOPS_INT32, {4, 5, 6});
    cudaops_array pending = multiply(x, 3);
    cudaops_array view = get(x, {CUDAOPS_RANGE(1, kNone)});
    cudaops_array copy = cudaops_copy(x);
    set(x, {CUDAOPS_RANGE(1, 2)}, 100);
    EXPECT_TRUE(holds(x, CUDAOPS_INT32, {3}, {4, 100, 6}));
    EXPECT_TRUE(holds(pending, CUDAOPS_INT32, {3}, {12, 15, 18}));
    EXPECT_TRUE(holds(view, CUDAOPS_INT32, {2}, {5, 6}));
    EXPECT_TRUE(holds(copy, CUDAOPS_INT32, {3}, {4, 5, 6}));
}

TEST_P(ValueSemantics, NothingWritesThroughToItsSource) {
    cudaops_array x = make(CUDAOPS_INT32, {4, 5, 6});
    for (cudaops_array alias : {reshape(x, {3}), get(x, {CUDAOPS_ALL}), astype(x, CUDAOPS_INT32), cudaops_positive(x),
                                stored(reshape(x, {3, 1})), cudaops_to_device(x, cudaops_device())}) {
        set(alias, {CUDAOPS_AT(0)}, 0);
        EXPECT_EQ(read(alias), (Values{0, 5, 6}));
        EXPECT_EQ(read(x), (Values{4, 5, 6}));
    }
}

TEST_P(ValueSemantics, AnOldValueEvaluatedTogetherWithTheNewOneIsRight) {
    for (const bool old_first : {true, false}) {
        cudaops_array x = make(CUDAOPS_INT32, {4, 5, 6});
        cudaops_array total = sum(x);
        set(x, {CUDAOPS_AT(0)}, 0);
        launches_of({old_first ? total : x, old_first ? x : total});
        EXPECT_EQ(read(total), Values{15});
        EXPECT_EQ(read(x), (Values{0, 5, 6}));
    }
}

TEST_P(ValueSemantics, AssignChangesShapeAndDtypeOfOneHandle) {
    cudaops_array x = make(CUDAOPS_INT32, {4, 5, 6});
    cudaops_array pending = multiply(x, 3);
    cudaops_array value = make(CUDAOPS_FLOAT32, {1, 2}, {2, 1});
    cudaops_assign(x, value);
    cudaops_assign(x, x);
    set(value, {CUDAOPS_AT(0)}, 7);
    EXPECT_TRUE(holds(value, CUDAOPS_FLOAT32, {2, 1}, {7, 2}));
    EXPECT_TRUE(holds(x, CUDAOPS_FLOAT32, {2, 1}, {1, 2}));
    EXPECT_TRUE(holds(pending, CUDAOPS_INT32, {3}, {12, 15, 18}));
}

TEST_P(ValueSemantics, SetBroadcastsAndCasts) {
    cudaops_array x = full(0, CUDAOPS_INT32, {2, 3});
    set(x, {CUDAOPS_ALL, CUDAOPS_RANGE(1, kNone)}, make(CUDAOPS_FLOAT64, {1.9, -2.9}, {2, 1}));
    set(x, {CUDAOPS_AT(1), CUDAOPS_RANGE(0, 2)}, make(CUDAOPS_INT8, {7, 8}, {1, 1, 2}));
    EXPECT_TRUE(holds(x, CUDAOPS_INT32, {2, 3}, {0, 1, 1, 7, 8, -2}));
}

TEST_P(ValueSemantics, SetFollowsNegativeSteps) {
    cudaops_array out = full(0, CUDAOPS_INT32, {7});
    cudaops_array picked = get(arange(7, CUDAOPS_INT32), {CUDAOPS_SLICE(kNone, 0, -2)});
    set(out, {CUDAOPS_SLICE(5, kNone, -2)}, add(multiply(picked, 10), 1));
    EXPECT_TRUE(holds(out, CUDAOPS_INT32, {7}, {0, 21, 0, 41, 0, 61, 0}));
}

// The scopes below drop every other handle to the old value, which tempts the library to write in place.
TEST_P(ValueSemantics, AnOverlappingSetReadsOldElements) {
    cudaops_array x = stored(arange(3000000, CUDAOPS_INT64));
    {
        const Scope scope;
        set(x, {CUDAOPS_RANGE(2, kNone)}, multiply(get(x, {CUDAOPS_RANGE(kNone, -2)}), 2));
    }
    EXPECT_EQ(read(get(stored(x), {CUDAOPS_RANGE(0, 6)})), (Values{0, 1, 0, 2, 4, 6}));
    EXPECT_TRUE(holds(sum(x), CUDAOPS_INT64, {}, {8999985000007}));
}

TEST_P(ValueSemantics, SubtractingTheTransposeReadsOldElements) {
    const Values expected =
        reference::matrix(1000, 1000, [](int64_t i, int64_t j) { return static_cast<double>(999 * (i - j)); });
    for (const bool by_set : {true, false}) {
        cudaops_array m = make(CUDAOPS_INT64, counting(1000000), {1000, 1000});
        {
            const Scope scope;
            cudaops_array difference = subtract(m, cudaops_transpose(m));
            EXPECT_TRUE(succeeded(by_set ? set(m, {CUDAOPS_ELLIPSIS}, difference) : cudaops_assign(m, difference)));
        }
        EXPECT_TRUE(holds(m, CUDAOPS_INT64, {1000, 1000}, expected));
    }
}

TEST_P(ValueSemantics, ASetMayUseAReductionOfItsOwnTarget) {
    cudaops_array x = make(CUDAOPS_INT64, Values(100000, 1));
    {
        const Scope scope;
        set(x, {CUDAOPS_RANGE(1, kNone)}, sum(x));
    }
    Values expected(100000, 100000);
    expected[0] = 1;
    EXPECT_TRUE(holds(x, CUDAOPS_INT64, {100000}, expected));
}

TEST_P(ValueSemantics, WritingIntoABroadcastChangesEachElementOnce) {
    cudaops_array source = make(CUDAOPS_FLOAT64, {2, 3});
    cudaops_array v = broadcast_to(source, {500, 2});
    set(v, {CUDAOPS_ELLIPSIS}, multiply(v, 2));
    EXPECT_TRUE(holds(v, CUDAOPS_FLOAT64, {500, 2},
                      reference::matrix(500, 2, [](int64_t, int64_t j) { return j == 0 ? 4 : 6; })));
    EXPECT_TRUE(holds(source, CUDAOPS_FLOAT64, {2}, {2, 3}));
}

TEST_P(ValueSemantics, HundredsOfSetsApplyInOrder) {
    cudaops_array x = full(0, CUDAOPS_INT32, {200});
    for (int i = 1; i < 200; ++i) {
        const Scope scope;
        set(x, {CUDAOPS_AT(i)}, add(get(x, {CUDAOPS_AT(i - 1)}), 1));
    }
    EXPECT_TRUE(holds(x, CUDAOPS_INT32, {200}, counting(200)));
}

using InPlace = ArrayTest;

constexpr int64_t kCount = 1000000;

TEST_F(InPlace, ASetOnAnUnsharedArrayCopiesNothing) {
    cudaops_array x = make(CUDAOPS_INT32, Values(kCount, 1), {1000, 1000});
    const Growth copied("copied_bytes");
    const Growth peak = watch_peak_bytes();
    set(x, {CUDAOPS_AT(3)}, 2);
    EXPECT_EQ(launches_of({x}), 1);
    set(x, {CUDAOPS_ALL, CUDAOPS_AT(0)}, 0);
    set(x, {CUDAOPS_AT(-1), CUDAOPS_AT(-1)}, 11);
    stored(x);
    EXPECT_EQ(copied.count(), 0);
    EXPECT_LT(peak.count(), kCount / 10);
    EXPECT_EQ(reference::sum(read(x)), kCount + 999 - 1000 + 10);
}

TEST_F(InPlace, AScatterIntoAnUnsharedArrayCopiesNothing) {
    cudaops_array x = make(CUDAOPS_INT32, Values(kCount, 1));
    const Growth copied("copied_bytes");
    const Growth peak = watch_peak_bytes();
    {
        const Scope scope;
        cudaops_assign(x, scatter_add(x, make(CUDAOPS_INT32, {5, 5}), 2));
    }
    EXPECT_EQ(reference::sum(read(x)), kCount + 4);
    EXPECT_EQ(copied.count(), 0);
    EXPECT_LT(peak.count(), kCount / 10);
}

TEST_F(InPlace, ASharedArrayIsCopiedAtMostOnce) {
    cudaops_array x = make(CUDAOPS_INT32, Values(kCount, 1));
    cudaops_array old = cudaops_copy(x);
    const Growth copied("copied_bytes");
    for (int i = 0; i < 5; ++i) {
        set(x, {CUDAOPS_AT(i)}, 0);
        stored(x);
    }
    EXPECT_GT(copied.count(), 0);
    EXPECT_LE(copied.count(), kCount * 4);
    EXPECT_EQ(reference::sum(read(old)), kCount);
}

}  // namespace
}  // namespace cudaops::test
