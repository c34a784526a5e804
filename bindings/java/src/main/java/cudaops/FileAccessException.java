package cudaops;

/** A file could not be read or written. */
public final class FileAccessException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    FileAccessException(String message) {
        super(message);
    }
}
