#include "memory/space.hpp"

#include "base/process.hpp"
#include "runtime/per_device.hpp"

namespace cudaops {

MemorySpace& memory_of(const Device& device) {
    return immortal<PerDevice<MemorySpace>>().get(device.id, [&] {
#if CUDAOPS_WITH_CUDA
        if (device.is_gpu()) return make_cuda_space(device.gpu_ordinal()).release();
#endif
        return make_host_space().release();
    });
}

}  // namespace cudaops
