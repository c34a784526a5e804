#include "fusion/plan_cache.hpp"

#include <gtest/gtest.h>

#include <set>

#include "core/graphs.hpp"

namespace cudaops::graphs {
namespace {

std::string signature_of(const Array& array) {
    Node* root = array.get();
    return Snapshot({&root, 1}).signature();
}

TEST(Signature, IgnoresScalarsAndData) {
    EXPECT_EQ(signature_of(times(input({5}), ops::weak_float(2))), signature_of(times(input({5}), ops::weak_float(3))));
}

TEST(Signature, TellsApartAllThatAPlanDependsOn) {
    const Array a = input({4, 4});
    const Array b = input({4, 4});
    const std::vector<Array> different{
        plus(a, b),
        plus(a, a),
        minus(a, b),
        plus(a, input({4})),
        plus(a, input({4, 4}, DType::UInt8)),
        plus(a, input({4, 4}, DType::Int8)),
        along(ops::sum, a, 0),
        along(ops::sum, a, 1),
        along(ops::max, a, 1),
        range(a, 0, 0, 2),
        range(a, 0, 1, 3),
        ops::transpose(a),
        ops::flip(a, std::nullopt),
        ops::take(a, input({4}, DType::Int64), 0),
        ops::take(a, input({4}, DType::Int64), 1),
    };
    std::set<std::string> signatures;
    for (const Array& array : different) signatures.insert(signature_of(array));
    EXPECT_EQ(signatures.size(), different.size());
}

TEST(PlanCache, KeepsPlansInUseAndDropsTheRest) {
    PlanCache cache;
    const auto used = std::make_shared<Plan>();
    cache.insert("used", used);
    cache.insert("idle", std::make_shared<Plan>());
    for (int number = 0; number < 5000; ++number) {
        cache.insert(std::to_string(number), std::make_shared<Plan>());
        ASSERT_EQ(cache.find("used"), used);
    }
    EXPECT_EQ(cache.find("idle"), nullptr);
}

}  // namespace
}  // namespace cudaops::graphs
