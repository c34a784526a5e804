#pragma once

#include <string>
#include <vector>

#include "cuda/code.hpp"
#include "cuda/schedule.hpp"
#include "fusion/nest.hpp"

namespace cudaops::cuda {

inline constexpr const char* kKernelName = "cudaops_fused";

struct GeneratedKernel {
    std::string source;
    std::vector<Parameter> parameters;
};

GeneratedKernel generate(const Nest& nest, const Schedule& schedule);

}  // namespace cudaops::cuda
