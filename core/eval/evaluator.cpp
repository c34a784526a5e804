#include "eval/evaluator.hpp"

#include "cpu/backend.hpp"
#include "runtime/per_device.hpp"

#if CUDAOPS_WITH_CUDA
#include "cuda/backend.hpp"
#endif

namespace cudaops {
namespace {

std::unique_ptr<Backend> make_backend([[maybe_unused]] const Device& device) {
#if CUDAOPS_WITH_CUDA
    if (device.is_gpu()) return cuda::make_backend(device);
#endif
    return cpu::make_backend();
}

}  // namespace

Evaluator& evaluator_of(const Device& device) {
    return immortal<PerDevice<Evaluator>>().get(device.id, [&] {
        std::unique_ptr<Backend> backend = make_backend(device);
        auto* evaluator = new Evaluator;
        evaluator->backend = std::move(backend);
        return evaluator;
    });
}

}  // namespace cudaops
