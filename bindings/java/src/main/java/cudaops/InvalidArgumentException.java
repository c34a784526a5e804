package cudaops;

/** A bad value that no other exception describes, such as a buffer that is too small. */
public final class InvalidArgumentException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    InvalidArgumentException(String message) {
        super(message);
    }
}
