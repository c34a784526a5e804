package cudaops;

/** An index that is out of range. */
public final class IndexException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    IndexException(String message) {
        super(message);
    }
}
