#include "jit/function_cache.hpp"

#include "jit/compiler.hpp"

namespace cudaops::jit {

CUfunction FunctionCache::find(const std::string& source) {
    const std::lock_guard lock(mutex_);
    const auto found = functions_.find(source);
    return found != functions_.end() ? found->second : nullptr;
}

CUfunction FunctionCache::load(const std::string& source, const char* name) {
    if (CUfunction loaded = find(source)) return loaded;
    const std::string cubin = cubin_for(source, context_.architecture);
    const cuda::Current driver(context_);
    CUmodule module = nullptr;
    CUfunction function = nullptr;
    cuda::check(driver->cuModuleLoadData(&module, cubin.data()), "load a kernel");
    cuda::check(driver->cuModuleGetFunction(&function, module, name), "find a kernel");
    const std::lock_guard lock(mutex_);
    return functions_.try_emplace(source, function).first->second;
}

}  // namespace cudaops::jit
