#include "runtime/cuda_driver.hpp"

#include "base/error.hpp"
#include "base/process.hpp"

namespace cudaops::cuda {
namespace {

struct OpenedDriver {
    Driver driver;
    int depth = fork_depth();
};

const OpenedDriver& opened_driver() {
    try {
        return immortal<OpenedDriver>();
    } catch (const Error& error) {
        fail(Status::Device, "cuda is unavailable: ", error.what());
    }
}

}  // namespace

const Driver& driver() {
    const OpenedDriver& opened = opened_driver();
    if (opened.depth != fork_depth())
        fail(Status::Device, "CUDA does not work in a process forked after its first use");
    return opened.driver;
}

void check(CUresult result, const char* action) {
    if (result == CUDA_SUCCESS) return;
    const char* reason = nullptr;
    driver().cuGetErrorString(result, &reason);
    fail(result == CUDA_ERROR_OUT_OF_MEMORY ? Status::OutOfMemory : Status::Device, "CUDA could not ", action, ": ",
         reason != nullptr ? reason : "unknown error", " (", static_cast<int>(result), ")");
}

}  // namespace cudaops::cuda
