package cudaops;

/** A fault in cudaops. */
public final class InternalException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    InternalException(String message) {
        super(message);
    }
}
