#include "call.hpp"

#include <cudaops/cudaops.h>

#include <atomic>

namespace cudaops::bindings {
namespace {

/// Until a program names a device, every token is 0, and no call pays for asking the managed side.
std::atomic<bool> any_device_opened = false;

/// What this thread last gave cudaops_set_device. A token is the address of a device's name, which never moves.
thread_local const char* applied_device = nullptr;

}  // namespace

bool begin_call() {
    cudaops_clear_error();
    if (!any_device_opened.load(std::memory_order_acquire)) return true;
    const auto* wanted = std::bit_cast<const char*>(managed::device_token());
    if (wanted == applied_device) return true;
    if (cudaops_set_device(wanted) != CUDAOPS_OK) return false;
    applied_device = wanted;
    return true;
}

int64_t open_device(const char* name) {
    if (cudaops_set_device(name) != CUDAOPS_OK) return 0;
    any_device_opened.store(true, std::memory_order_release);
    applied_device = cudaops_device();
    return std::bit_cast<int64_t>(applied_device);
}

void forward_log(bool enabled) { cudaops_set_log_callback(enabled ? managed::log : nullptr, nullptr); }

}  // namespace cudaops::bindings
