package cudaops;

/** A kernel did not compile. */
public final class CompileException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    CompileException(String message) {
        super(message);
    }
}
