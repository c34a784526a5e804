package cudaops;

/** No memory on the host or the device, or none within the limit. */
public final class AllocationException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    AllocationException(String message) {
        super(message);
    }
}
