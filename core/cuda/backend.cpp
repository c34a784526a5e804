#include "cuda/backend.hpp"

#include <set>

#include "cuda/generate.hpp"
#include "jit/function_cache.hpp"
#include "runtime/thread_pool.hpp"

namespace cudaops::cuda {
namespace {

class CudaKernel final : public Kernel {
public:
    CudaKernel(const Context& context, CUfunction function, const Schedule& schedule, std::vector<Parameter> parameters,
               std::byte* tickets)
        : context_(context),
          function_(function),
          schedule_(schedule),
          parameters_(std::move(parameters)),
          tickets_(tickets) {}

    [[nodiscard]] int64_t scratch_bytes() const override { return schedule_.scratch_bytes; }

    void launch(const Arguments& arguments, std::byte* scratch) const override {
        std::vector<const void*> addresses;
        addresses.reserve(parameters_.size());
        for (const Parameter& parameter : parameters_) addresses.push_back(address_of(parameter, arguments, scratch));
        check(Current(context_)->cuLaunchKernel(function_, schedule_.blocks, schedule_.splits, 1, schedule_.threads(),
                                                1, 1, schedule_.shared_bytes, context_.stream,
                                                const_cast<void**>(addresses.data()), nullptr),
              "launch a kernel");
    }

private:
    [[nodiscard]] const void* address_of(const Parameter& parameter, const Arguments& arguments,
                                         std::byte* const& scratch) const {
        switch (parameter.kind) {
            case Parameter::Kind::Input: return static_cast<const void*>(&arguments.inputs[parameter.slot]);
            case Parameter::Kind::Output: return static_cast<const void*>(&arguments.outputs[parameter.slot]);
            case Parameter::Kind::Scalar: return arguments.scalars[parameter.slot];
            case Parameter::Kind::Fault: return static_cast<const void*>(&arguments.faults[parameter.slot]);
            case Parameter::Kind::Scratch: return static_cast<const void*>(&scratch);
            case Parameter::Kind::Tickets: return static_cast<const void*>(&tickets_);
            default: return &parameter.constant;
        }
    }

    const Context& context_;
    CUfunction function_;
    Schedule schedule_;
    std::vector<Parameter> parameters_;
    std::byte* tickets_;
};

/// Zeroed counters that kernels use in turn, since they all run on one stream. They are never freed.
std::byte* make_tickets(const Context& context) {
    const Current driver(context);
    CUdeviceptr tickets = 0;
    check(driver->cuMemAlloc(&tickets, kTicketCount * sizeof(uint32_t)), "allocate");
    check(driver->cuMemsetD32Async(tickets, 0, kTicketCount, context.stream), "clear memory");
    return reinterpret_cast<std::byte*>(tickets);  // NOLINT(performance-no-int-to-ptr)
}

class CudaBackend final : public Backend {
public:
    explicit CudaBackend(const Context& context)
        : context_(context), tickets_(make_tickets(context)), functions_(context) {}

    std::vector<std::unique_ptr<Kernel>> prepare(const std::vector<Nest>& nests) override {
        std::vector<Schedule> schedules;
        std::vector<GeneratedKernel> generated;
        std::set<std::string> cold;
        for (const Nest& nest : nests) {
            schedules.push_back(schedule(nest, context_.multiprocessors));
            generated.push_back(generate(nest, schedules.back()));
            if (functions_.find(generated.back().source) == nullptr) cold.insert(generated.back().source);
        }
        const std::vector<std::string> sources(cold.begin(), cold.end());
        parallel_for(std::ssize(sources), [&](int64_t number) { functions_.load(sources[number], kKernelName); });

        std::vector<std::unique_ptr<Kernel>> kernels;
        kernels.reserve(nests.size());
        for (size_t step = 0; step < nests.size(); ++step) {
            kernels.push_back(std::make_unique<CudaKernel>(context_, functions_.find(generated[step].source),
                                                           schedules[step], std::move(generated[step].parameters),
                                                           tickets_));
        }
        return kernels;
    }

private:
    const Context& context_;
    std::byte* tickets_;
    jit::FunctionCache functions_;
};

}  // namespace

std::unique_ptr<Backend> make_backend(const Device& device) {
    return std::make_unique<CudaBackend>(context(device.gpu_ordinal()));
}

}  // namespace cudaops::cuda
