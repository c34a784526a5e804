package cudaops;

/** A library, such as NVRTC, could not be opened. */
public final class LibraryException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    LibraryException(String message) {
        super(message);
    }
}
