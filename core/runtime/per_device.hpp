#pragma once

#include <array>
#include <atomic>
#include <mutex>

#include "runtime/device.hpp"

namespace cudaops {

/// One T for each device, made on first use and never destroyed.
template <class T>
class PerDevice {
public:
    /// `make` returns a new T. If it throws, the next call tries again.
    template <class Make>
    T& get(int device_id, const Make& make) {
        std::atomic<T*>& slot = slots_[device_id];
        if (T* known = slot.load(std::memory_order_acquire)) return *known;
        const std::lock_guard lock(mutex_);
        if (slot.load() == nullptr) slot = make();
        return *slot.load();
    }

private:
    std::array<std::atomic<T*>, kMaxDevices> slots_{};
    std::mutex mutex_;
};

}  // namespace cudaops
