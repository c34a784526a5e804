package cudaops;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** {@code size} bytes at {@code offset} of a primitive array or, if that is null, of a direct buffer. JNI reads it. */
record HostMemory(Object array, ByteBuffer buffer, long offset, long size) {
    static HostMemory of(Object array, int length, DType dtype) {
        return new HostMemory(array, null, 0, (long) length * dtype.itemSize());
    }

    /** The next {@code size} bytes of a buffer, which are only a copy if it is a read-only one on the heap. */
    static HostMemory of(ByteBuffer buffer, int size, DType dtype) {
        if (dtype.itemSize() > 1 && buffer.order() != ByteOrder.nativeOrder()) {
            throw new InvalidArgumentException("a buffer of " + dtype + " must be " + ByteOrder.nativeOrder() + ", not "
                    + buffer.order() + ": call order(ByteOrder.nativeOrder()) on it first");
        }
        if (buffer.isDirect()) {
            return new HostMemory(null, buffer, buffer.position(), size);
        }
        if (buffer.hasArray()) {
            return new HostMemory(buffer.array(), null, buffer.arrayOffset() + buffer.position(), size);
        }
        byte[] copy = new byte[size];
        buffer.get(buffer.position(), copy);
        return new HostMemory(copy, null, 0, size);
    }
}
