#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/arithmetic.hpp"
#include "memory/manager.hpp"

namespace cudaops {

/// Owns a block of a device's memory. An empty one holds none.
class Buffer {
public:
    Buffer() = default;
    Buffer(MemoryManager& manager, int64_t bytes)
        : manager_(&manager),
          capacity_(round_up(bytes, kBlockGranularity)),
          data_(bytes > 0 ? manager.allocate(capacity_) : nullptr) {}

    Buffer(Buffer&& other) noexcept { swap(other); }
    Buffer& operator=(Buffer&& other) noexcept {
        swap(other);
        return *this;
    }
    ~Buffer() {
        if (data_ != nullptr) manager_->deallocate(data_, capacity_);
    }

    [[nodiscard]] std::byte* data() const { return data_; }

private:
    void swap(Buffer& other) noexcept {
        std::swap(manager_, other.manager_);
        std::swap(capacity_, other.capacity_);
        std::swap(data_, other.data_);
    }

    MemoryManager* manager_ = nullptr;
    int64_t capacity_ = 0;
    std::byte* data_ = nullptr;
};

}  // namespace cudaops
