package cudaops;

/** A file's contents are damaged, unsupported or past a limit. */
public final class FileFormatException extends CudaOpsException {
    private static final long serialVersionUID = 1;

    FileFormatException(String message) {
        super(message);
    }
}
