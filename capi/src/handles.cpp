#include "handles.hpp"

#include <bit>
#include <limits>
#include <utility>
#include <vector>

#include "base/counters.hpp"
#include "base/error.hpp"
#include "base/owners.hpp"
#include "base/process.hpp"
#include "eval/evaluate.hpp"
#include "loans.hpp"
#include "ops/borrowed_views.hpp"

namespace cudaops::capi::handles {
namespace {

constexpr uint32_t kNoSlot = std::numeric_limits<uint32_t>::max();

struct Name {
    uint32_t slot;
    /// From 1, so that no handle is NULL.
    uint32_t generation;
};

struct Slot {
    std::shared_ptr<void> object;
    std::shared_ptr<ops::Loan> loan;
    Kind kind = Kind::Array;
    uint32_t generation = 1;
    uint32_t next_free = kNoSlot;

    [[nodiscard]] const Node& array() const { return *static_cast<const Node*>(object.get()); }

    [[nodiscard]] bool is_bound_to_loan() const { return ops::takes_writes(loan); }

    /// Every change of `object` goes through this, since it is an anchor of an array.
    void swap_object(std::shared_ptr<void>& other) noexcept {
        if (kind == Kind::Array && object) static_cast<Node*>(object.get())->drop_anchor();
        object.swap(other);
        if (kind == Kind::Array && object) static_cast<Node*>(object.get())->add_anchor();
    }

    /// What is taken from a handle that holds a view of borrowed memory is a fresh copy of that view.
    [[nodiscard]] bool holds(const Node& taken) const {
        return &array() == &taken || (taken.borrowed && array().borrowed);
    }
};

/// Objects are let go of after the lock is, since freeing a graph takes other locks and some time.
struct Table {
    Mutex mutex;
    std::vector<Slot> slots;
    uint32_t first_free = kNoSlot;

    Slot* live_slot(Kind kind, const void* handle) {
        const auto name = std::bit_cast<Name>(handle);
        if (name.slot >= slots.size()) return nullptr;
        Slot& slot = slots[name.slot];
        return slot.generation == name.generation && slot.object && slot.kind == kind ? &slot : nullptr;
    }

    /// Says whether the handle is gone.
    bool erase(Kind kind, const void* handle, bool even_if_lent) noexcept {
        std::shared_ptr<ops::Loan> ended;
        std::shared_ptr<void> released;
        const std::lock_guard lock(mutex);
        Slot* slot = live_slot(kind, handle);
        if (slot == nullptr) return true;
        if (slot->loan && !even_if_lent) return false;
        slot->swap_object(released);
        ended.swap(slot->loan);
        --counters.live_handles;
        // A slot whose generations are used up is never used again.
        if (++slot->generation != 0) slot->next_free = std::exchange(first_free, std::bit_cast<Name>(handle).slot);
        return true;
    }
};

class ArrayHolders final : public Holders {
public:
    bool holds_alone(const Held& held) override {
        auto& table = immortal<Table>();
        const std::lock_guard lock(table.mutex);
        const Slot* slot = table.live_slot(Kind::Array, held.holder);
        const bool alone = slot != nullptr && slot->object == held.array && owner_count(held.array) == 2;
        return alone;
    }

    bool replace(const Held& held, Array next) override {
        return handles::replace(static_cast<cudaops_array>(held.holder), held.array.get(), std::move(next));
    }
};

}  // namespace

void* insert(Kind kind, std::shared_ptr<void> object) {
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
    slot.kind = kind;
    slot.swap_object(object);
    ++counters.live_handles;
    return std::bit_cast<void*>(Name{number, slot.generation});
}

std::shared_ptr<void> find(Kind kind, const void* handle) {
    auto& table = immortal<Table>();
    const std::lock_guard lock(table.mutex);
    const Slot* slot = table.live_slot(kind, handle);
    return slot != nullptr ? slot->object : nullptr;
}

Array find(cudaops_array handle) {
    Array array = std::static_pointer_cast<Node>(find(Kind::Array, handle));
    if (array) wait_unless_steady(*array);
    return array;
}

bool replace(cudaops_array handle, const Node* expected, Array next) {
    std::shared_ptr<ops::Loan> ended;
    std::shared_ptr<void> swapped = ops::unaliased(std::move(next));
    auto& table = immortal<Table>();
    const std::lock_guard lock(table.mutex);
    Slot* slot = table.live_slot(Kind::Array, handle);
    if (slot == nullptr || (expected != nullptr && (slot->is_bound_to_loan() || !slot->holds(*expected)))) return false;
    slot->swap_object(swapped);
    ended.swap(slot->loan);
    return true;
}

void erase(Kind kind, const void* handle) noexcept { immortal<Table>().erase(kind, handle, true); }

bool erase_unless_lent(cudaops_array handle) noexcept { return immortal<Table>().erase(Kind::Array, handle, false); }

std::shared_ptr<ops::Loan> loan_of(cudaops_array handle) {
    auto& table = immortal<Table>();
    const std::lock_guard lock(table.mutex);
    const Slot* slot = table.live_slot(Kind::Array, handle);
    return slot != nullptr ? slot->loan : nullptr;
}

bool start_loan(cudaops_array handle, const Array& held, const ops::Loan* previous, std::shared_ptr<ops::Loan> loan,
                Node* elements) {
    std::shared_ptr<void> swapped = loan->view();
    auto& table = immortal<Table>();
    const std::lock_guard lock(table.mutex);
    Slot* slot = table.live_slot(Kind::Array, handle);
    if (slot == nullptr || slot->loan.get() != previous || !slot->holds(*held)) return false;
    if (elements == held.get() && owner_count(held) != 2) return false;
    if (elements != nullptr) loan->take_buffer(*elements);
    slot->swap_object(swapped);
    slot->loan.swap(loan);
    return true;
}

std::vector<std::pair<cudaops_array, Array>> pending_on(const Device& device) {
    std::vector<std::pair<cudaops_array, Array>> pending;
    auto& table = immortal<Table>();
    const std::lock_guard lock(table.mutex);
    for (uint32_t number = 0; number < table.slots.size(); ++number) {
        const Slot& slot = table.slots[number];
        if (!slot.object || slot.kind != Kind::Array || slot.loan) continue;
        if (slot.array().device != &device || slot.array().is_stored()) continue;
        pending.emplace_back(std::bit_cast<cudaops_array>(Name{number, slot.generation}),
                             std::static_pointer_cast<Node>(slot.object));
    }
    return pending;
}

Holders& holders() { return immortal<ArrayHolders>(); }

cudaops_array none() { return std::bit_cast<cudaops_array>(Name{kNoSlot, 1}); }

}  // namespace cudaops::capi::handles
