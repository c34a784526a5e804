/** NumPy's arrays on the GPU. Start with {@link cudaops.Ops} and {@link cudaops.NDArray}. */
module cudaops {
    exports cudaops;
}
