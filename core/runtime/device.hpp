#pragma once

#include <string>
#include <string_view>

namespace cudaops {

inline constexpr int kMaxDevices = 65;

/// A place where arrays live. Each exists once and for ever, so devices compare by address.
struct Device {
    /// 0 for the CPU, and 1 + N for cuda:N.
    int id = 0;
    std::string name;
    std::string description;

    [[nodiscard]] bool is_gpu() const { return id > 0; }
    [[nodiscard]] int gpu_ordinal() const { return id - 1; }
};

Device& cpu_device();

/// "auto", "cpu", "cuda" or "cuda:N". Throws if the name is unknown or that device is unusable.
Device& find_device(std::string_view name);

/// Where the calling thread makes arrays. Null restores the default: CUDAOPS_DEVICE, or else "auto".
Device& current_device();
void set_current_device(Device* device);

/// How many GPUs the driver reports, usable or not.
int gpu_count();

}  // namespace cudaops
