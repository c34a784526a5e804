#pragma once

#include <cstdint>
#include <memory>

#include "base/process.hpp"
#include "fusion/backend.hpp"
#include "fusion/plan_cache.hpp"
#include "runtime/device.hpp"

namespace cudaops {

/// What evaluation keeps for one device. `mutex`, the graph lock, guards the plans, the count, and the edges of all
/// the device's pending nodes. It is held while kernels are launched, and never while they are compiled.
struct Evaluator {
    Mutex mutex{Mutex::Order::Graph};
    std::unique_ptr<Backend> backend;
    PlanCache plans;
    /// Tells a thread that let go of the lock whether the graph may have changed meanwhile.
    uint64_t steps_run = 0;
};

Evaluator& evaluator_of(const Device& device);

}  // namespace cudaops
