# The C example and the benchmark program. Both use the public C ABI alone.

cudaops_glob_sources(example_sources examples/c/*.c)
if(example_sources)
add_executable(quantize ${example_sources})
target_compile_options(quantize PRIVATE ${CUDAOPS_WARNINGS} -Wpedantic)
target_link_libraries(quantize PRIVATE cudaops)
endif()

cudaops_glob_sources(benchmark_sources benchmarks/*.cpp)
if(benchmark_sources)
add_executable(cudaops_bench ${benchmark_sources})
target_compile_options(cudaops_bench PRIVATE ${CUDAOPS_WARNINGS} $<$<CONFIG:Release>:-O2>)
target_link_libraries(cudaops_bench PRIVATE cudaops Threads::Threads)
endif()
