package cudaops;

/** Shapes that do not fit together, or a size that overflows. */
public final class ShapeException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    ShapeException(String message) {
        super(message);
    }
}
