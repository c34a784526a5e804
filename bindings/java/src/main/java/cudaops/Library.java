package cudaops;

import java.util.function.Consumer;

/** What belongs to the library as a whole. */
public final class Library {
    private Library() {}

    /** The native library's version, as {@code major.minor.patch}. */
    public static String version() {
        return Native.cudaops_version();
    }

    /**
     * Sends warnings to {@code callback}, from any thread; what it throws is dropped. Null restores the default, which
     * writes to standard error.
     */
    public static synchronized void setLogCallback(Consumer<String> callback) {
        Callbacks.logCallback = callback;
        Native.forward_log(callback != null);
    }
}
