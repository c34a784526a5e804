package cudaops;

/** A weak integer that does not fit the other operand's dtype. */
public final class ScalarOverflowException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    ScalarOverflowException(String message) {
        super(message);
    }
}
