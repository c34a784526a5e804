// The generated CUDA, checked with NVRTC alone: no GPU is needed.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "base/error.hpp"
#include "core/graphs.hpp"
#include "cuda/generate.hpp"
#include "jit/cuda_compiler.hpp"
#include "jit/user_functions.hpp"
#include "ops/nodes.hpp"
#include "ops/promotion.hpp"
#include "ops/sorting.hpp"
#include "runtime/thread_pool.hpp"

namespace cudaops::graphs {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr jit::Machine kMachine{132};
constexpr jit::Machine kWithClusters{132, 8};

jit::Source generated(const Nest& nest, const jit::Machine& machine = kMachine) {
    return cuda::generate(nest, cuda::schedule(nest, machine)).source;
}

std::string source_of(const Nest& nest) { return generated(nest).text; }

std::string only_source(const Array& array) {
    const std::vector<Nest> nests = plan_of({array});
    EXPECT_EQ(nests.size(), 1U);
    return source_of(nests.at(0));
}

class CudaSource : public testing::Test {
protected:
    // A folder that cannot exist, so that each run really compiles.
    void SetUp() override { setenv("CUDAOPS_CACHE_DIR", "/dev/null/none", 1); }

    void add(const std::vector<Array>& together, const jit::Machine& machine = kMachine) {
        for (const Nest& nest : plan_of(together)) {
            const jit::Source source = generated(nest, machine);
            if (std::ranges::count(sources_, source.text, &jit::Source::text) == 0) sources_.push_back(source);
        }
    }

    void expect_all_compile(int architecture = 90) {
        ASSERT_FALSE(sources_.empty());
        parallel_for(std::ssize(sources_), [&](int64_t number) {
            try {
                EXPECT_THAT(jit::cubin_for(sources_[number], architecture).image, testing::StartsWith("\177ELF"));
            } catch (const Error& error) {
                ADD_FAILURE() << error.what() << '\n' << sources_[number].text;
            }
        });
    }

private:
    std::vector<jit::Source> sources_;
};

std::vector<DType> all_dtypes() {
    std::vector<DType> dtypes;
    dtypes.reserve(kDTypeCount);
    for (int number = 0; number < kDTypeCount; ++number) dtypes.push_back(static_cast<DType>(number));
    return dtypes;
}

TEST_F(CudaSource, UsersFunctionsCompileBesideTheBuiltInOnes) {
    const UserFunction first{"f",
                             "inline float cudaops_function(float I) { return (fmaxf(I, -INFINITY)); }",
                             {DType::Float32},
                             DType::Float32,
                             1};
    const UserFunction second{"g",
                              "inline long long cudaops_function(float x) { return (int64_t(x) % 3); }",
                              {DType::Float32},
                              DType::Int64,
                              1};
    Array array = input({1000}, DType::Float32);
    for (const UserFunction* function : {&first, &second}) {
        array = ops::start_node(NodeKind::Call, function->result, array->shape, {array});
        array->user_function = function;
        EXPECT_THAT(jit::cubin_for(jit::loop_over(*function), 90).image, testing::StartsWith("\177ELF"));
    }
    add({array});
    expect_all_compile();
}

TEST_F(CudaSource, EveryFunctionAndCastCompilesInEveryDType) {
    for (const DType dtype : all_dtypes()) {
        const Array a = input({100}, dtype);
        const Array b = input({100}, dtype);
        std::vector<Array> results{ops::where(a, a, b)};
        for (int number = 0; number < std::ssize(kinds::kFunctionTable); ++number) {
            const auto function = static_cast<Function>(number);
            const FunctionInfo& info = info_of(function);
            if ((info.computed_kinds & kinds::of(kind_of(ops::operand_type(info.rule, *a, *b)))) == 0) continue;
            if (function == Function::SortKey) continue;
            results.push_back(function < Function::Negative ? ops::compute(function, a, b) : ops::compute(function, a));
        }
        if (kind_of(dtype) != Kind::Complex) results.push_back(ops::sort_keys(a));
        for (const DType target : all_dtypes()) results.push_back(ops::astype(a, target));
        add(results);
    }
    expect_all_compile();
}

TEST_F(CudaSource, EveryReductionAndScatterCompilesInEveryDType) {
    for (const DType dtype : all_dtypes()) {
        for (const Shape& shape : {Shape{1000, 3}, Shape{2, 1000003}}) {
            const Array a = input(shape, dtype);
            std::vector<Array> results;
            for (const auto reduction : {ops::sum, ops::prod, ops::min, ops::argmax})
                results.push_back(along(reduction, a, 1));
            add(results);
        }
        add({ops::scatter_add(input({10}, dtype), input({100000}, DType::Int32), input({100000}, dtype), 0)});
        if (kind_of(dtype) == Kind::Complex) continue;
        const Array indices = input({1000}, DType::Int64);
        add({ops::scatter_max(ops::scatter_min(input({10}, dtype), indices, input({1000}, dtype), 0), indices,
                              input({1000}, dtype), 0)});
    }
    expect_all_compile();
}

TEST_F(CudaSource, EveryScheduleCompilesForTheOldestGpus) {
    for (const Shape& shape : {Shape{1, 1}, Shape{5000, 3}, Shape{100, 64}, Shape{7, 65}, Shape{4096, 4096},
                               Shape{128, 100003}, Shape{1 << 22, 64}, Shape{100, 1 << 20}, Shape{1 << 17, 1 << 16}}) {
        for (const int32_t axis : {0, 1}) add({softmax(input(shape), axis)});
        add({ops::sum(input(shape), std::nullopt, false)});
    }
    add({nearest(input({1 << 21, 16}), input({64, 16}))});
    add({nearest(input({1000, 40}), input({500, 40}))});
    add({gravity(input({16384, 3}), input({16384}))});
    add({stencil(input({1000, 1001}))});
    for (const Shape& shape : {Shape{512, 8, 64}, Shape{1024, 8, 32}, Shape{2048, 8, 16}})
        add({along(ops::sum, input(shape), 1)});
    add({plus(input({300, 500}), ops::transpose(input({500, 300})))});
    add({ops::take(input({50, 3}), input({100000}, DType::UInt8), 0)});
    add({ops::with_part(input({50, 3}), {{{ops::IndexItem::Kind::At, 4, {}}}}, ops::weak_int(1))});
    add({ops::scatter_add(input({1 << 20}), input({1000}, DType::Int64), ops::weak_float(1), 0)});
    expect_all_compile(75);
}

TEST_F(CudaSource, HopperHoldsLongRowsInClustersAndCopiesShortOnesAsynchronously) {
    const Array long_rows = softmax(input({1000, 100000}), 1);
    EXPECT_THAT(generated(plan_of({long_rows}).at(0), kWithClusters).text, HasSubstr("__cluster_dims__(1, 8, 1)"));
    EXPECT_THAT(only_source(long_rows), Not(HasSubstr("cluster")));
    add({long_rows}, kWithClusters);
    const Array short_rows = along(ops::sum, input({1 << 20, 63}), 1);
    EXPECT_THAT(only_source(short_rows), HasSubstr("Staged<float, 63"));
    add({short_rows}, kWithClusters);
    expect_all_compile();
}

TEST_F(CudaSource, AVarianceTakesSeveralPassesOnlyOverRowsThatStayOnChip) {
    int held = 0;
    for (const int32_t axis : {0, 1}) {
        for (int64_t power = 128; power <= 1 << 15; power *= 2) {
            for (const int64_t length : {power - 1, power, power + 1}) {
                const Array x = input(axis == 0 ? Shape{length, 100000} : Shape{100000, length}, DType::Float64);
                for (const Nest& nest : plan_of({ops::variance(x, std::span(&axis, 1), false, 0)})) {
                    if (nest.passes.size() < 2) continue;
                    EXPECT_TRUE(cuda::schedule(nest, kMachine).row_on_chip) << length << " along axis " << axis;
                    ++held;
                }
            }
        }
    }
    EXPECT_GT(held, 0);
}

TEST_F(CudaSource, ACompileErrorCarriesTheLog) {
    EXPECT_THAT([] { jit::cubin_for({jit::Source::Kind::Generated, "int x = undeclared_name;", {"x"}}, 90); },
                testing::ThrowsMessage<Error>(HasSubstr("undeclared_name")));
}

TEST_F(CudaSource, DenseAccessesAreVectors) {
    const std::string source = only_source(plus(input({1001, 1003}), input({1001, 1003})));
    EXPECT_THAT(source, HasSubstr("load<4>("));
    EXPECT_THAT(source, Not(HasSubstr("Divisor")));
    EXPECT_THAT(source, HasSubstr("using I = UInt32"));
}

TEST_F(CudaSource, IndicesAreWideOnlyWhenTheyMustBe) {
    EXPECT_THAT(only_source(nearest(input({1 << 24, 16}), input({64, 16}))), HasSubstr("using I = UInt32"));
    EXPECT_THAT(only_source(range(input({int64_t{1} << 32}), 0, -5, -1)), HasSubstr("using I = UInt64"));
    EXPECT_THAT(only_source(range(ops::arange(0, int64_t{1} << 40, 1, DType::Int64), 0, -5, -1)),
                HasSubstr("using I = UInt64"));
}

TEST_F(CudaSource, SizesOffsetsAndScalarsOfOneClassShareAKernel) {
    const auto scaled = [](int64_t size, int64_t offset, double factor) {
        return only_source(times(range(input({size}), 0, offset, size), ops::weak_float(factor)));
    };
    EXPECT_EQ(scaled(100000, 4, 1.5), scaled(7000001, 4000, -0.25));
    EXPECT_EQ(only_source(softmax(input({500, 4096}), 1)), only_source(softmax(input({70001, 3000}), 1)));
}

}  // namespace
}  // namespace cudaops::graphs
