#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "graph/array.hpp"
#include "ops/layout.hpp"

namespace cudaops::ops {

/// What keeps shared memory from being freed. A loan has it, and so does each export of that memory. Let go of it
/// holding no lock.
class Keeper {
public:
    Keeper() = default;
    /// A lender's tensor may have another keeper, and so on to any depth. Those give back in turn, with no recursion.
    ~Keeper();
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;

    /// `give_back` tells a lender that the library is done. It is not called once the process has begun to exit.
    void owe(std::function<void()> give_back) noexcept;

    /// The memory, once the loan has ended.
    Buffer buffer;

private:
    std::function<void()> give_back_;
};

/// What a write through the handle that has a loan does.
enum class OnWrite : uint8_t {
    InPlace,
    Refuse,
    /// The handle gets a copy, as any other would, and the loan ends. That is for memory that never changes.
    Copy,
};

/// Memory that one handle shares with another library. It has at least one element. When the loan ends, whatever still
/// reads the memory keeps the elements as they are then, and the work on it is waited for. So hold no lock then.
class Loan {
public:
    /// Evaluates the pending arrays that read `memory`, if they are smaller than it. It may throw.
    using Settle = void (*)(const Node& memory);

    /// Of the lender's memory, which is ready in the order of the current stream.
    Loan(Device& device, const Layout& layout, void* data, OnWrite on_write, Settle settle);

    /// Of the library's memory. It has none until take_buffer.
    Loan(const Node& array, Settle settle);

    ~Loan();
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;

    /// Whether the process has any.
    static bool any();

    /// Nothing else may have `stored`, or know of the loan.
    void take_buffer(Node& stored) noexcept;

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] Device& device() const { return *memory_->device; }
    /// The node that eval/borrowed.hpp describes, and the position in it of the array's first element.
    [[nodiscard]] const Array& memory() const { return memory_; }
    [[nodiscard]] int64_t first() const { return first_; }
    /// The view for the handle to hold.
    [[nodiscard]] const Array& view() const { return view_; }
    [[nodiscard]] const std::shared_ptr<Keeper>& keeper() const { return keeper_; }
    [[nodiscard]] std::byte* address() const { return memory_->buffer.data() + first_ * size_of(layout_.dtype); }

    [[nodiscard]] bool is_immutable() const { return on_write_ == OnWrite::Copy; }
    [[nodiscard]] bool can_be_lent_on() const { return on_write_ == OnWrite::InPlace && layout_.is_row_major(); }
    void require_writable() const;

    /// Makes the memory ready for the other library to read and write, in the order of the current stream.
    void ready_for_other() const;

private:
    Loan(Device& device, const Layout& layout, int64_t lead, Settle settle);

    [[nodiscard]] bool has_readers() const;
    [[nodiscard]] Buffer copy_for_readers() const;
    void end();

    Layout layout_;
    int64_t first_;
    Settle settle_;
    OnWrite on_write_ = OnWrite::InPlace;
    bool foreign_ = false;
    std::shared_ptr<Keeper> keeper_ = std::make_shared<Keeper>();
    Array memory_;
    Array view_;
};

/// Whether a write through the handle that has this loan, which may be null, is a write to the shared memory.
inline bool takes_writes(const std::shared_ptr<Loan>& loan) { return loan && !loan->is_immutable(); }

}  // namespace cudaops::ops
