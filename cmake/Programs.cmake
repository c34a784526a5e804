# The C example and the benchmark program. Both use the public C ABI alone.

add_executable(quantize examples/c/quantize.c)
target_compile_options(quantize PRIVATE ${CUDAOPS_WARNINGS} -Wpedantic)
target_link_libraries(quantize PRIVATE cudaops)

cudaops_glob_sources(benchmark_sources benchmarks/*.cpp)
add_executable(cudaops_bench ${benchmark_sources})
target_compile_options(cudaops_bench PRIVATE ${CUDAOPS_WARNINGS} $<$<CONFIG:Release>:-O2>)
target_link_libraries(cudaops_bench PRIVATE cudaops Threads::Threads)
