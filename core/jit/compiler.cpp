#include "jit/compiler.hpp"

#include <memory>
#include <vector>

#include "base/counters.hpp"
#include "base/error.hpp"
#include "jit/disk_cache.hpp"
#include "jit/headers.hpp"
#include "runtime/cuda_nvrtc.hpp"

namespace cudaops::jit {
namespace {

using cuda::nvrtc;

void check(nvrtcResult result) {
    if (result == NVRTC_SUCCESS) return;
    fail(result == NVRTC_ERROR_OUT_OF_MEMORY ? Status::OutOfMemory : Status::Compile,
         "NVRTC failed: ", nvrtc().nvrtcGetErrorString(result));
}

/// Contraction is off because each operation must round as it would unfused.
std::vector<std::string> options_for(int architecture) {
    return {text("--gpu-architecture=sm_", architecture), "--std=c++20", "--fmad=false",
            "--device-as-default-execution-space"};
}

/// Everything that the cubin depends on.
std::string key_for(const std::string& source, const std::vector<std::string>& options) {
    int major = 0;
    int minor = 0;
    check(nvrtc().nvrtcVersion(&major, &minor));
    std::string key = text("NVRTC ", major, '.', minor, '\0');
    for (const std::string& option : options) key.append(option).push_back('\0');
    for (const Header& header : embedded_headers()) key.append(header.source).push_back('\0');
    return key + source;
}

std::string compile(const std::string& source, const std::vector<std::string>& options) {
    std::vector<const char*> names;
    std::vector<const char*> sources;
    for (const Header& header : embedded_headers()) {
        names.push_back(header.name);
        sources.push_back(header.source);
    }
    nvrtcProgram program = nullptr;
    check(nvrtc().nvrtcCreateProgram(&program, source.c_str(), "kernel.cu", static_cast<int>(names.size()),
                                     sources.data(), names.data()));
    const std::unique_ptr<nvrtcProgram, decltype(&nvrtcDestroyProgram)> owner(&program, nvrtc().nvrtcDestroyProgram);

    std::vector<const char*> arguments;
    arguments.reserve(options.size());
    for (const std::string& option : options) arguments.push_back(option.c_str());
    const nvrtcResult result =
        nvrtc().nvrtcCompileProgram(program, static_cast<int>(arguments.size()), arguments.data());
    size_t size = 0;
    if (result != NVRTC_SUCCESS) {
        check(nvrtc().nvrtcGetProgramLogSize(program, &size));
        std::string log(size, '\0');
        check(nvrtc().nvrtcGetProgramLog(program, log.data()));
        fail(Status::Compile, "a kernel did not compile (", nvrtc().nvrtcGetErrorString(result), "):\n", log.c_str());
    }
    check(nvrtc().nvrtcGetCUBINSize(program, &size));
    std::string cubin(size, '\0');
    check(nvrtc().nvrtcGetCUBIN(program, cubin.data()));
    ++counters.compiles;
    return cubin;
}

}  // namespace

std::string cubin_for(const std::string& source, int architecture) {
    const std::vector<std::string> options = options_for(architecture);
    const std::string key = key_for(source, options);
    const DiskCache cache(DiskCache::default_folder());
    if (std::optional<std::string> cubin = cache.find(key)) {
        ++counters.disk_cache_hits;
        return std::move(*cubin);
    }
    std::string cubin = compile(source, options);
    cache.insert(key, cubin);
    return cubin;
}

}  // namespace cudaops::jit
