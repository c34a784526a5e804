package cudaops;

/** A dtype that the operation is not defined for, or a read that would narrow. */
public final class DTypeException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    DTypeException(String message) {
        super(message);
    }
}
