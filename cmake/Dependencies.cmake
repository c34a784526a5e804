# Finds the libraries that the core links, and the two CUDA headers that it includes. No CUDA library is linked.
# Sets CUDAOPS_WITH_CUDA to 0 or 1, and with it CUDAOPS_NVRTC_DIR, the folder that holds the matching NVRTC.

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libpng libjpeg)

# A toolkit that has only one of the two headers, or an older major version, is passed over.
function(cudaops_check_cuda_headers accepted directory)
    if(EXISTS ${directory}/cuda.h)
        file(STRINGS ${directory}/cuda.h version REGEX "^#define CUDA_VERSION 13[0-9][0-9][0-9]$")
    endif()
    if(NOT version)
        set(${accepted} FALSE PARENT_SCOPE)
    endif()
endfunction()

if(CUDAOPS_CUDA)
    find_path(CUDAOPS_CUDA_INCLUDE_DIR nvrtc.h
        HINTS ${CUDAToolkit_ROOT} ENV CUDA_HOME ENV CUDA_PATH ENV CONDA_PREFIX
        PATHS ${PROJECT_SOURCE_DIR}/.tools/env /usr/local/cuda
        PATH_SUFFIXES targets/${CMAKE_SYSTEM_PROCESSOR}-linux/include targets/sbsa-linux/include include
        VALIDATOR cudaops_check_cuda_headers
        DOC "The folder that holds CUDA 13's cuda.h and nvrtc.h")
endif()

if(CUDAOPS_CUDA AND CUDAOPS_CUDA_INCLUDE_DIR)
    set(CUDAOPS_WITH_CUDA 1)
    file(REAL_PATH ${CUDAOPS_CUDA_INCLUDE_DIR} cuda_headers)
    cmake_path(REPLACE_FILENAME cuda_headers lib OUTPUT_VARIABLE CUDAOPS_NVRTC_DIR)
    message(STATUS "cudaops: CUDA back end, with the headers in ${CUDAOPS_CUDA_INCLUDE_DIR}")
else()
    set(CUDAOPS_WITH_CUDA 0)
    message(STATUS "cudaops: CPU only; the CUDA back end needs CUDAOPS_CUDA=ON and CUDA 13's cuda.h and nvrtc.h")
endif()
