package cudaops;

import java.nio.ByteBuffer;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** The CPU, one GPU or the emulator. Two are equal if they name the same device. */
public final class Device {
    private final String name;
    private final long token;

    private Device(String name, long token) {
        this.name = name;
        this.token = token;
    }

    /**
     * Finds {@code "auto"}, {@code "cpu"}, {@code "cuda"}, {@code "cuda:N"} or {@code "emulator"}.
     *
     * @throws DeviceException if it is unknown or unusable
     */
    public static Device of(String name) {
        long token = Native.open_device(name);
        return new Device(on(token, Native::cudaops_device), token);
    }

    /** The device on which this thread makes arrays: that of {@link #use}, or else of CUDAOPS_DEVICE, or else auto. */
    public static Device current() {
        return new Device(Native.cudaops_device(), Context.current().deviceToken);
    }

    /** How many GPUs the driver reports; 0 if there is no driver. */
    public static int gpuCount() {
        return Native.cudaops_gpu_count();
    }

    /** Makes this the calling thread's device, until the result is closed. */
    public Selection use() {
        return new Selection(token);
    }

    /** {@code "cpu"}, {@code "cuda:N"} or {@code "emulator"}. */
    public String name() {
        return name;
    }

    /** What the device is, such as {@code "NVIDIA H100 80GB HBM3"}. */
    public String description() {
        return on(token, Native::cudaops_device_description);
    }

    /** Waits for all work that has been started on this device. */
    public void synchronize() {
        on(token, Native::cudaops_synchronize);
    }

    /** Limits the bytes that live arrays may hold on this device. */
    public void setMemoryLimit(long bytes) {
        on(token, () -> Native.cudaops_set_memory_limit(bytes));
    }

    /** Undoes {@link #setMemoryLimit}. */
    public void removeMemoryLimit() {
        setMemoryLimit(Ops.NONE);
    }

    /** Returns the idle blocks of this device's pool to the system. */
    public void trimMemory() {
        on(token, Native::cudaops_trim_memory);
    }

    /**
     * Host memory that this device copies at full speed, as a zeroed direct buffer of native byte order. It is freed
     * once the buffer and all its views have been collected. It is slow to allocate, so reuse it.
     */
    public ByteBuffer allocatePinned(int bytes) {
        return on(token, () -> NativeBuffers.pinned(bytes));
    }

    /**
     * A number such as {@code "free_bytes"}, {@code "multiprocessors"} or {@code "temperature_celsius"}; empty if this
     * device has no such property.
     */
    public OptionalLong property(String name) {
        long value = on(token, () -> Native.cudaops_device_property(name));
        return value < 0 ? OptionalLong.empty() : OptionalLong.of(value);
    }

    /**
     * Opens the device and starts the thread pool. On a GPU it loads NVRTC and the kernels of sorts, scans and
     * selection. Only a first call loads what products, solvers, transforms, filters and image decoding need.
     */
    public void preload() {
        on(token, Native::cudaops_preload);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Device device && name.equals(device.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    private static <T> T on(long token, Supplier<T> call) {
        var selection = new Selection(token);
        try (selection) {
            return call.get();
        }
    }

    /** A thread's choice of device. Close it on that thread. */
    public static final class Selection implements AutoCloseable {
        private final Context context = Context.current();
        private final long previous = context.deviceToken;
        private boolean closed;

        private Selection(long token) {
            context.deviceToken = token;
        }

        /** Goes back to the device that was current before. A second call does nothing. */
        @Override
        public void close() {
            if (!closed) {
                closed = true;
                context.deviceToken = previous;
            }
        }
    }
}
