#pragma once

#include <string>
#include <unordered_map>

#include "base/process.hpp"
#include "runtime/cuda_context.hpp"

namespace cudaops::jit {

/// The kernels that are loaded on one GPU, by source. They stay loaded. Any thread may call it, holding no lock.
class FunctionCache {
public:
    explicit FunctionCache(const cuda::Context& context) : context_(context) {}

    /// Null unless it is loaded.
    CUfunction find(const std::string& source);

    /// The `extern "C"` kernel `name` of the source, compiled if need be.
    CUfunction load(const std::string& source, const char* name);

private:
    const cuda::Context& context_;
    Mutex mutex_;
    std::unordered_map<std::string, CUfunction> functions_;
};

}  // namespace cudaops::jit
