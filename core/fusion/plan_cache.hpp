#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "fusion/backend.hpp"

namespace cudaops {

/// Nests, and the kernel of each.
struct Plan {
    std::vector<Nest> nests;
    std::vector<std::unique_ptr<Kernel>> kernels;
};

/// Plans by snapshot signature. It keeps two generations and drops the older when the newer fills, so plans in use
/// stay and the size is bounded. Not thread-safe.
class PlanCache {
public:
    std::shared_ptr<const Plan> find(const std::string& signature) {
        if (const auto found = recent_.find(signature); found != recent_.end()) return found->second;
        auto aged = older_.extract(signature);
        if (aged.empty()) return nullptr;
        insert(signature, aged.mapped());
        return std::move(aged.mapped());
    }

    void insert(const std::string& signature, const std::shared_ptr<const Plan>& plan) {
        if (recent_.size() >= kGenerationSize) older_ = std::exchange(recent_, {});
        recent_.emplace(signature, plan);
    }

private:
    static constexpr size_t kGenerationSize = 1024;

    std::unordered_map<std::string, std::shared_ptr<const Plan>> recent_;
    std::unordered_map<std::string, std::shared_ptr<const Plan>> older_;
};

}  // namespace cudaops
