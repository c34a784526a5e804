#pragma once

#include <cstddef>
#include <cstdint>

namespace cudaops {

/// Blocks start and end on a multiple of this, so a kernel may read all of the vector around any element.
inline constexpr int64_t kBlockGranularity = 16;

/// Hands out one device's memory, in the order of that device's stream. Any thread may call it.
class MemoryManager {
public:
    virtual ~MemoryManager() = default;

    /// `bytes` is a positive multiple of kBlockGranularity. Idle blocks are given up before it throws
    /// Status::OutOfMemory.
    virtual std::byte* allocate(int64_t bytes) = 0;

    /// Work that has already been started may go on using the block.
    virtual void deallocate(std::byte* block, int64_t bytes) noexcept = 0;

    /// Returns idle blocks to the system.
    virtual void trim() = 0;
};

}  // namespace cudaops
