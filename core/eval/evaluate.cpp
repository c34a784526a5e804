#include "eval/evaluate.hpp"

#include <algorithm>
#include <optional>

#include "base/counters.hpp"
#include "eval/evaluator.hpp"
#include "eval/step.hpp"
#include "fusion/planner.hpp"
#include "memory/collector.hpp"
#include "memory/space.hpp"

namespace cudaops {
namespace {

/// Planning is quadratic in the roots at worst, so more are taken in batches.
constexpr size_t kMostRoots = 64;

using Lock = std::unique_lock<std::mutex>;

/// Calls `action` without the lock. False if another thread ran a step meanwhile, which spoils any snapshot.
template <class Action>
bool undisturbed(Evaluator& evaluator, Lock& lock, const Action& action) {
    const uint64_t before = evaluator.steps_run;
    lock.unlock();
    action();
    lock.lock();
    return evaluator.steps_run == before;
}

/// False if it was disturbed, and the rest must be planned anew.
bool run_plan(const Plan& plan, const Snapshot& graph, const Device& device, Lock& lock, bool& collected) {
    Evaluator& evaluator = evaluator_of(device);
    for (int entry = 0; entry < graph.size(); ++entry) graph[entry].node->computed_before = true;
    for (size_t step = 0; step < plan.nests.size();) {
        try {
            run_step(graph, plan.nests[step], *plan.kernels[step], device);
            ++evaluator.steps_run;
            ++step;
            collected = false;
        } catch (const Error& error) {
            if (error.status() != Status::OutOfMemory || collected) throw;
            collected = true;
            // The same plan goes on afterwards, so that the order of reductions does not depend on free memory.
            if (!undisturbed(evaluator, lock, [] { collect(); })) return false;
        }
    }
    return true;
}

void store_batch(std::span<const Array> arrays) {
    const Device& device = *arrays[0]->device;
    Evaluator& evaluator = evaluator_of(device);
    Lock lock(evaluator.mutex);
    bool collected = false;
    while (true) {
        std::vector<Node*> roots;
        for (const Array& array : arrays) {
            if (!array->is_stored()) roots.push_back(array.get());
        }
        if (roots.empty()) return;
        const Snapshot graph(roots);
        const std::string signature = graph.signature();
        std::shared_ptr<const Plan> ready = evaluator.plans.find(signature);
        if (!ready) {
            const auto made = std::make_shared<Plan>();
            made->nests = plan(graph);
            ++counters.plans;
            const bool intact =
                undisturbed(evaluator, lock, [&] { made->kernels = evaluator.backend->prepare(made->nests); });
            evaluator.plans.insert(signature, made);
            if (!intact) continue;
            ready = made;
        }
        if (run_plan(*ready, graph, device, lock, collected)) return;
    }
}

/// Where a view's elements start in its source, if they are one run of it in the same order.
std::optional<int64_t> start_of_run(const Node& view) {
    if (view.kind == NodeKind::Reshape) return 0;
    const Shape& source = view.inputs[0]->shape;
    std::array<int64_t, kMaxRank> strides{};
    int64_t start = 0;
    int64_t source_stride = 1;
    for (int axis = source.rank() - 1; axis >= 0; source_stride *= source[axis--]) {
        start += view.map[axis].start * source_stride;
        strides[view.map[axis].axis] += view.map[axis].step * source_stride;
    }
    int64_t dense_stride = 1;
    for (int axis = view.shape.rank() - 1; axis >= 0; dense_stride *= view.shape[axis--]) {
        if (view.shape[axis] > 1 && strides[axis] != dense_stride) return std::nullopt;
    }
    return start;
}

bool gets_buffer(const Node& node) {
    if (node.is_stored() || writes_into_base(node.kind)) return true;
    return node.kind == NodeKind::Reduce && node.inputs[0]->shape.size() / node.shape.size() > kLongestShortLoop;
}

/// The node to store so that the array is a view of stored elements; with `as_run`, a run of them.
StoredRun storage_for(const Array& array, bool as_run) {
    if (array->is_stored() || !is_view(array->kind)) return {array};
    const std::lock_guard lock(evaluator_of(*array->device).mutex);
    StoredRun under{array};
    StoredRun same_size{array};
    while (!under.owner->is_stored() && is_view(under.owner->kind)) {
        const std::optional<int64_t> start = start_of_run(*under.owner);
        if (as_run && !start) return same_size;
        const bool whole = start && under.owner == same_size.owner &&
                           under.owner->shape.size() == under.owner->inputs[0]->shape.size();
        under = {under.owner->inputs[0], under.first + start.value_or(0)};
        if (whole) same_size = under;
    }
    return gets_buffer(*under.owner) ? under : same_size;
}

}  // namespace

void store(std::span<const Array> arrays) {
    for (size_t first = 0; first < arrays.size(); first += kMostRoots) {
        collect_if_grown();
        store_batch(arrays.subspan(first, std::min(kMostRoots, arrays.size() - first)));
    }
}

void evaluate(std::span<const Array> arrays) {
    std::vector<Array> pending;
    for (const Array& array : arrays) {
        if (array->device != nullptr && !array->is_stored()) pending.push_back(storage_for(array, false).owner);
    }
    for (auto first = pending.begin(); first != pending.end();) {
        const Device* device = (*first)->device;
        const auto on_device = [&](const Array& array) { return array->device == device; };
        const auto last =
            std::stable_partition(std::find_if_not(first, pending.end(), on_device), pending.end(), on_device);
        store({first, last});
        first = last;
    }
}

StoredRun finish(const Array& array) {
    StoredRun run = storage_for(array, true);
    if (!run.owner->is_stored()) store({&run.owner, 1});
    if (!run.owner->faults.empty()) memory_of(*array->device).synchronize();
    for (const auto& fault : run.owner->faults) fault->report();
    return run;
}

bool has_own_buffer(const Array& array) {
    const std::lock_guard lock(evaluator_of(*array->device).mutex);
    const Node* node = array.get();
    while (!node->is_stored() && node->kind == NodeKind::Reshape) node = node->inputs[0].get();
    return gets_buffer(*node);
}

}  // namespace cudaops
