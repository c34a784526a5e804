package cudaops;

import java.lang.ref.Cleaner;
import java.lang.ref.PhantomReference;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Owns the C handle of one array, without keeping that array alive.
 *
 * <p>The cleaner releases a dead array's handle at some time after a collection. A failed allocation cannot wait for
 * that, so each handle is also a phantom reference, which shows its array's death as soon as the collection ends.
 */
final class Handle extends PhantomReference<Object> {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final Set<Handle> LIVE = ConcurrentHashMap.newKeySet();

    private final long value;
    private final Cleaner.Cleanable cleanable;
    private volatile boolean released;

    /** The scope that will close this handle, or null. */
    volatile Scope scope;

    Handle(Object array, long value) {
        super(array, null);
        this.value = value;
        LIVE.add(this);
        cleanable = CLEANER.register(array, this::release);
    }

    /** On return, every handle whose array the collector has found dead is released. */
    static void releaseDead() {
        for (Handle handle : LIVE) {
            if (handle.refersTo(null)) {
                handle.release();
            }
        }
    }

    long value() {
        if (released) {
            throw new HandleException("the array was used after it, or its scope, was closed");
        }
        return value;
    }

    void close() {
        cleanable.clean();
    }

    /** Synchronized, so that a second caller returns only once the memory is free. */
    private synchronized void release() {
        if (!released) {
            released = true;
            scope = null;
            Native.cudaops_release(value);
            LIVE.remove(this);
        }
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** Cheaper than the first use of an identity hash. */
    @Override
    public int hashCode() {
        return Long.hashCode(value * 0x9E3779B97F4A7C15L);
    }
}
