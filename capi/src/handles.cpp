#include "handles.hpp"

#include <bit>
#include <limits>
#include <utility>
#include <vector>

#include "base/counters.hpp"
#include "base/error.hpp"
#include "base/process.hpp"

namespace cudaops::capi::handles {
namespace {

constexpr uint32_t kNoSlot = std::numeric_limits<uint32_t>::max();

struct Name {
    uint32_t slot;
    /// From 1, so that no handle is NULL.
    uint32_t generation;
};

struct Slot {
    Array array;
    uint32_t generation = 1;
    uint32_t next_free = kNoSlot;
};

/// Arrays are let go of after the lock is, since freeing a graph takes other locks and some time.
struct Table {
    Mutex mutex;
    std::vector<Slot> slots;
    uint32_t first_free = kNoSlot;

    Slot* live_slot(cudaops_array handle) {
        const auto name = std::bit_cast<Name>(handle);
        if (name.slot >= slots.size()) return nullptr;
        Slot& slot = slots[name.slot];
        return slot.generation == name.generation && slot.array ? &slot : nullptr;
    }
};

}  // namespace

cudaops_array insert(Array array) {
    auto& table = immortal<Table>();
    const std::lock_guard lock(table.mutex);
    if (table.first_free == kNoSlot) {
        if (table.slots.size() == kNoSlot) fail(Status::OutOfMemory, "there are too many live handles");
        table.slots.emplace_back();
        table.first_free = table.slots.size() - 1;
    }
    const uint32_t number = table.first_free;
    Slot& slot = table.slots[number];
    table.first_free = slot.next_free;
    slot.array = std::move(array);
    ++counters.live_handles;
    return std::bit_cast<cudaops_array>(Name{number, slot.generation});
}

Array find(cudaops_array handle) {
    auto& table = immortal<Table>();
    const std::lock_guard lock(table.mutex);
    const Slot* slot = table.live_slot(handle);
    return slot != nullptr ? slot->array : nullptr;
}

bool replace(cudaops_array handle, const Node* expected, Array next) {
    auto& table = immortal<Table>();
    const std::lock_guard lock(table.mutex);
    Slot* slot = table.live_slot(handle);
    if (slot == nullptr || (expected != nullptr && slot->array.get() != expected)) return false;
    slot->array.swap(next);
    return true;
}

void erase(cudaops_array handle) noexcept {
    Array released;
    auto& table = immortal<Table>();
    const std::lock_guard lock(table.mutex);
    Slot* slot = table.live_slot(handle);
    if (slot == nullptr) return;
    released.swap(slot->array);
    --counters.live_handles;
    if (++slot->generation == 0) return;  // Its generations are used up, so it is never used again.
    slot->next_free = std::exchange(table.first_free, std::bit_cast<Name>(handle).slot);
}

cudaops_array none() { return std::bit_cast<cudaops_array>(Name{kNoSlot, 1}); }

}  // namespace cudaops::capi::handles
