#pragma once

#include <cuda.h>

#include "runtime/shared_library.hpp"

namespace cudaops::cuda {

struct Driver {
    SharedLibrary library{"the NVIDIA driver", {"libcuda.so.1"}, "A GPU needs driver 580 or later."};

    CUDAOPS_IMPORT(cuInit);
    CUDAOPS_IMPORT(cuDriverGetVersion);
    CUDAOPS_IMPORT(cuGetErrorString);
    CUDAOPS_IMPORT(cuDeviceGetCount);
    CUDAOPS_IMPORT(cuDeviceGet);
    CUDAOPS_IMPORT(cuDeviceGetName);
    CUDAOPS_IMPORT(cuDeviceGetAttribute);
    CUDAOPS_IMPORT(cuDevicePrimaryCtxRetain);
    CUDAOPS_IMPORT(cuCtxPushCurrent);
    CUDAOPS_IMPORT(cuCtxPopCurrent);
    CUDAOPS_IMPORT(cuStreamCreate);
    CUDAOPS_IMPORT(cuStreamSynchronize);
    CUDAOPS_IMPORT(cuMemPoolCreate);
    CUDAOPS_IMPORT(cuMemPoolSetAttribute);
    CUDAOPS_IMPORT(cuMemPoolTrimTo);
    CUDAOPS_IMPORT(cuMemAllocFromPoolAsync);
    CUDAOPS_IMPORT(cuMemFreeAsync);
    CUDAOPS_IMPORT(cuMemAlloc);
    CUDAOPS_IMPORT(cuMemHostAlloc);
    CUDAOPS_IMPORT(cuMemsetD32Async);
    CUDAOPS_IMPORT(cuMemcpyHtoDAsync);
    CUDAOPS_IMPORT(cuMemcpyDtoHAsync);
    CUDAOPS_IMPORT(cuMemcpyDtoDAsync);
    CUDAOPS_IMPORT(cuModuleLoadData);
    CUDAOPS_IMPORT(cuModuleGetFunction);
    CUDAOPS_IMPORT(cuLaunchKernel);
};

/// Opens the driver on first use. Throws Status::Device if it is missing, and in a child forked after that.
const Driver& driver();

/// Throws Status::OutOfMemory or Status::Device unless `result` is success. `action` completes "could not ...".
void check(CUresult result, const char* action);

}  // namespace cudaops::cuda
