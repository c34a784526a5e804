# Sets CUDAOPS_CUDA_INCLUDE_DIR. Run as a script (cmake -P), it fails if there is no such folder.

# A toolkit that has only one of the two headers, or another major version, is passed over.
function(cudaops_check_cuda_headers accepted directory)
    if(EXISTS ${directory}/cuda.h)
        file(STRINGS ${directory}/cuda.h version REGEX "^#define CUDA_VERSION 13[0-9][0-9][0-9]$")
    endif()
    if(NOT version)
        set(${accepted} FALSE PARENT_SCOPE)
    endif()
endfunction()

find_path(CUDAOPS_CUDA_INCLUDE_DIR nvrtc.h
    HINTS ${CUDAToolkit_ROOT} ENV CUDA_HOME ENV CUDA_PATH ENV CONDA_PREFIX
    PATHS ${CMAKE_CURRENT_LIST_DIR}/../.tools/env /usr/local/cuda /usr
    PATH_SUFFIXES targets/x86_64-linux/include targets/sbsa-linux/include include
    VALIDATOR cudaops_check_cuda_headers
    DOC "The folder that holds CUDA 13's cuda.h and nvrtc.h")

if(CMAKE_SCRIPT_MODE_FILE AND NOT CUDAOPS_CUDA_INCLUDE_DIR)
    message(FATAL_ERROR "CUDA 13's cuda.h and nvrtc.h were not found")
endif()
