package cudaops;

import java.lang.ref.Reference;
import java.math.BigInteger;
import java.util.Objects;

/**
 * A handle that stays valid until this is closed.
 *
 * @param owner the array that must not be collected meanwhile, or null if the handle is to be released at the end
 */
record Operand(long handle, Object owner) implements AutoCloseable {
    /** Stands for an optional operand that is absent. */
    static final Object NONE = new Object();

    /** Takes an array, a Number or NONE. */
    static Operand of(Object value) {
        if (value instanceof ArrayBase array) {
            return new Operand(array.handle.value(), array);
        }
        if (value == NONE) {
            return new Operand(Native.cudaops_none(), NONE);
        }
        return temporary(weakScalar((Number) value));
    }

    static Operand temporary(long handle) {
        return new Operand(handle, null);
    }

    static long weakScalar(Number value) {
        Objects.requireNonNull(value, "an operand is null");
        if (value instanceof Double || value instanceof Float) {
            return Native.cudaops_float(value.doubleValue());
        }
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            return Native.cudaops_int(value.longValue());
        }
        if (!(value instanceof BigInteger big)) {
            throw new InvalidArgumentException("a " + value.getClass().getName() + " cannot be a scalar operand");
        }
        if (big.bitLength() < Long.SIZE) {
            return Native.cudaops_int(big.longValue());
        }
        if (big.bitLength() == Long.SIZE && big.signum() > 0) {
            return Native.cudaops_uint(big.longValue());
        }
        throw new ScalarOverflowException("the scalar " + big + " does not fit 64 bits");
    }

    @Override
    public void close() {
        if (owner == null) {
            Native.cudaops_release(handle);
        }
        Reference.reachabilityFence(owner);
    }
}
