package cudaops;

/** An unknown, unusable or failed device, or operands on two devices. */
public final class DeviceException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    DeviceException(String message) {
        super(message);
    }
}
