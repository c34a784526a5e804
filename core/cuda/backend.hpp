#pragma once

#include <memory>

#include "fusion/backend.hpp"
#include "runtime/device.hpp"

namespace cudaops::cuda {

/// Runs each nest as one generated kernel. It must never be destroyed.
std::unique_ptr<Backend> make_backend(const Device& device);

}  // namespace cudaops::cuda
