package cudaops;

/** An axis that is out of range or repeated. */
public final class AxisException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    AxisException(String message) {
        super(message);
    }
}
