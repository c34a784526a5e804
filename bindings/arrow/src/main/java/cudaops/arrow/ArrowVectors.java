package cudaops.arrow;

import cudaops.DType;
import cudaops.DTypeException;
import cudaops.InvalidArgumentException;
import cudaops.MaskedResult;
import cudaops.NDArray;
import cudaops.Ops;
import java.util.Arrays;
import java.util.Set;
import java.util.function.BiFunction;
import org.apache.arrow.c.Data;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.OutOfMemoryException;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.memory.rounding.RoundingPolicy;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.NullVector;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;

/**
 * Arrays to and from Arrow's vectors. A vector's rows are an array's first axis, and each level of fixed-size lists is
 * one more axis. On the CPU device the two share memory, unless they hold bools.
 *
 * <pre>{@code
 * try (Scope scope = Scope.open()) {
 *     NDArray prices = ArrowVectors.fromVector(root.getVector("price"));
 *     return ArrowVectors.toVector(prices.mul(1.2), "gross", allocator);
 * }
 * }</pre>
 */
public final class ArrowVectors {
    private ArrowVectors() {}

    /**
     * A vector's elements, on the current device. Dates, times, timestamps and durations give their integers.
     *
     * <p>The vector stays the caller's, and may be closed or given new buffers at once. But until the array is closed,
     * do not set or reset the elements that it has now, or close its allocator. A write to the array never changes it.
     *
     * @throws InvalidArgumentException if the vector has a null
     * @throws DTypeException unless it holds numbers, bools or times, or fixed-size lists of them
     */
    public static NDArray fromVector(FieldVector vector) {
        return importWith(Ops::fromArrow, vector);
    }

    /** As {@link #fromVector}, for a vector that may have nulls. */
    public static MaskedResult fromVectorMasked(FieldVector vector) {
        return importWith(Ops::fromArrowMasked, vector);
    }

    /**
     * Evaluates an array, waits, and gives a vector of its value, which the caller closes. The vector outlives the
     * array, and no later write to the array changes it. It shares nothing with a vector that the array was imported
     * from. Do not set or reset its elements.
     *
     * @throws DTypeException for bfloat16 and complex arrays
     * @throws IllegalArgumentException for 2^31 or more rows or elements, which a vector cannot hold
     * @throws OutOfMemoryException if the allocator, which counts the vector's memory, has no room for it
     */
    public static FieldVector toVector(NDArray array, String name, BufferAllocator allocator) {
        return toVector(array, null, name, allocator);
    }

    /**
     * As {@link #toVector(NDArray, String, BufferAllocator)}, with a null wherever {@code mask} is true.
     *
     * @param mask bools in the shape of the array's first axis, or of its first several; or null for no nulls
     */
    public static FieldVector toVector(NDArray array, NDArray mask, String name, BufferAllocator allocator) {
        requireFewItems(array);
        // An imported array would pass its column on, though the caller may reuse that once the array is closed. A view
        // of it is copied, and a view of any other array is not.
        try (NDArray view = array.get("..."); var structs = new ArrowStructs(allocator)) {
            view.toArrow(mask, name, structs.schema().memoryAddress(), structs.array().memoryAddress());
            FieldVector vector = Data.importField(allocator, structs.schema(), null).createVector(allocator);
            try {
                requireRoom(array, allocator);
                Data.importIntoVector(allocator, structs.array(), vector, null);
                return vector;
            } catch (RuntimeException | Error failure) {
                vector.close();
                throw failure;
            }
        }
    }

    private static void requireFewItems(NDArray array) {
        long items = 1;
        for (long extent : array.shape()) {
            if (extent > Integer.MAX_VALUE || items * extent > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("toVector: a vector holds fewer than 2^31 items, and the shape is "
                        + Arrays.toString(array.shape()) + "; convert slices of the array");
            }
            items *= extent;
        }
    }

    /** Arrow never releases a column if its allocator reaches a limit while it is taking over the buffers. */
    private static void requireRoom(NDArray array, BufferAllocator allocator) {
        RoundingPolicy rounding = allocator.getRoundingPolicy();
        long bytes = rounding.getRoundedSize(ArrowStructs.ARRAY_BYTES);
        long items = 1;
        for (long extent : array.shape()) {
            items *= extent;
            bytes += rounding.getRoundedSize((items + 7) / 8);
        }
        bytes += array.dtype() == DType.BOOL ? (items + 7) / 8 : items * array.dtype().itemSize();
        if (bytes > allocator.getHeadroom()) {
            throw new OutOfMemoryException("toVector: the vector needs " + bytes + " bytes, and the allocator "
                    + allocator.getName() + " has room for " + allocator.getHeadroom());
        }
    }

    private static <T> T importWith(BiFunction<Long, Long, T> importer, FieldVector vector) {
        if (vector.getAllocator() != null) {
            return importWith(importer, vector, vector.getAllocator());
        }
        // A NullVector has no allocator, and Arrow needs one to export it for the library to refuse.
        try (var allocator = new RootAllocator()) {
            return importWith(importer, vector, allocator);
        }
    }

    private static <T> T importWith(BiFunction<Long, Long, T> importer, FieldVector vector, BufferAllocator allocator) {
        try (var structs = new ArrowStructs(allocator)) {
            Data.exportVector(allocator, vector, new EmptyDictionaries(), structs.array(), structs.schema());
            return importer.apply(structs.schema().memoryAddress(), structs.array().memoryAddress());
        }
    }

    /** Lets Arrow export a dictionary-encoded vector, so that the library can say why it is refused. */
    private static final class EmptyDictionaries implements DictionaryProvider {
        @Override
        public Dictionary lookup(long id) {
            return new Dictionary(new NullVector("dictionary"), new DictionaryEncoding(id, false, null));
        }

        @Override
        public Set<Long> getDictionaryIds() {
            return Set.of();
        }
    }
}
