package cudaops.tests;

import static cudaops.arrow.ArrowVectors.fromVector;
import static cudaops.arrow.ArrowVectors.fromVectorMasked;
import static cudaops.arrow.ArrowVectors.toVector;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cudaops.Counters;
import cudaops.DType;
import cudaops.DTypeException;
import cudaops.Device;
import cudaops.InvalidArgumentException;
import cudaops.MaskedResult;
import cudaops.NDArray;
import cudaops.Ops;
import cudaops.Scope;
import cudaops.ShapeException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.OutOfMemoryException;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.NullVector;
import org.apache.arrow.vector.TimeStampMicroTZVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.FixedSizeListVector;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.ipc.ArrowStreamWriter;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@SuppressWarnings("try")
class ArrowVectorsTest extends Fixture {
    private final BufferAllocator allocator = new RootAllocator();
    private final List<FieldVector> vectors = new ArrayList<>();
    private final boolean onCpu = Device.current().name().equals("cpu");
    private Scope arrays;

    @BeforeEach
    void openInnerScope() {
        arrays = Scope.open();
    }

    @AfterEach
    void leaveNothingInTheAllocator() {
        arrays.close();
        vectors.forEach(FieldVector::close);
        assertEquals(0, allocator.getAllocatedMemory());
        allocator.close();
    }

    @Test
    void theCpuSharesMemoryInBothDirections() {
        IntVector vector = integers(1, 2, 3);
        long bytes = Counters.liveBytes();
        NDArray array = fromVector(vector);
        assertEquals(onCpu, Counters.liveBytes() == bytes);
        NDArray computed = array.add(1);
        assertEquals(onCpu, addressOf(computed) == addressOf(computed));
    }

    @Test
    void aSourceIsFreeOnceItsArrayIsClosedWhateverWasExported() {
        List<FieldVector> results = new ArrayList<>();
        try (var batch = allocator.newChildAllocator("batch", 0, Long.MAX_VALUE);
                IntVector source = filled(new IntVector("price", batch), 1, 2, 3)) {
            try (Scope scope = Scope.open()) {
                MaskedResult column = fromVectorMasked(source);
                results.add(owned(toVector(column.values(), column.mask(), "x", allocator)));
                NDArray array = fromVector(source);
                for (NDArray same : List.of(array, array.get(":"), array.astype(DType.INT32))) {
                    results.add(owned(toVector(same, "x", allocator)));
                }
            }
            source.reset();
        }
        results.forEach(result -> assertEquals("[1, 2, 3]", result.toString()));
    }

    @Test
    void eachSideOutlivesTheOtherAndKeepsItsValue() {
        IntVector source = integers(1, 2, 3);
        NDArray written = fromVector(source);
        written.set("0", 9);
        assertValues(written, 9, 2, 3);
        assertEquals("[1, 2, 3]", source.toString());

        NDArray array = fromVector(source);
        source.close();
        NDArray doubled = array.mul(2);
        array.close();
        assertEquals(0, allocator.getAllocatedMemory());
        FieldVector result = owned(toVector(doubled, "doubled", allocator));
        doubled.set("0", 9);
        assertValues(doubled, 9, 4, 6);
        doubled.close();
        assertEquals("doubled [2, 4, 6]", result.getName() + " " + result);
    }

    @Test
    void slicesOfNumbersBoolsAndListsAreRead() {
        assertValues(fromVector(slice(integers(null, 1, 2, 3, null), 1, 3)), 1, 2, 3);
        BitVector flags = owned(new BitVector("flags", allocator));
        for (int row = 0; row < 20; row++) {
            flags.setSafe(row, row % 3 == 0 ? 1 : 0);
        }
        flags.setValueCount(20);
        assertValues(fromVector(slice(flags, 5, 5)), 0, 1, 0, 0, 1);
        NDArray rows = fromVector(slice(pairs(), 3, 1));
        assertShape(rows, 1, 2);
        assertValues(rows, 6, 7);
    }

    @Test
    void aNullIsAnErrorOrAMask() {
        FixedSizeListVector pairs = pairs();
        assertFails(InvalidArgumentException.class, "column \"pairs\" has a null in row 1", () -> fromVector(pairs));
        MaskedResult column = fromVectorMasked(pairs);
        assertShape(column.mask(), 4, 2);
        assertValues(Ops.where(column.mask(), -1, column.values()), 0, 1, -1, -1, 4, -1, 6, 7);
        assertEquals("[[0,1], [null,null], [4,null], [6,7]]",
                owned(toVector(column.values(), column.mask(), "x", allocator)).toString());
        assertEquals("[[0,1], null, null, [6,7]]",
                owned(toVector(column.values(), column.mask().any(1), "x", allocator)).toString());
    }

    @Test
    void eachDTypeHasItsVectorWithAnyNumberOfRowsAndAxes() {
        List<DType> dtypes = List.of(DType.BOOL, DType.INT8, DType.INT16, DType.INT32, DType.INT64, DType.UINT8,
                DType.UINT16, DType.UINT32, DType.UINT64, DType.FLOAT16, DType.FLOAT32, DType.FLOAT64);
        List<MinorType> types = new ArrayList<>();
        byte[] bytes = new byte[8 * 12];
        bytes[1] = bytes[11] = 1;
        for (DType dtype : dtypes) {
            ByteBuffer elements = ByteBuffer.wrap(bytes, 0, 12 * dtype.itemSize()).order(ByteOrder.nativeOrder());
            NDArray flat = Ops.fromBytes(elements, dtype, 12);
            types.add(owned(toVector(flat, "x", allocator)).getMinorType());
            for (NDArray array : List.of(flat, flat.reshape(2, 3, 2), flat.get(":0"), flat.reshape(4, 3).get(":0"))) {
                NDArray back = fromVector(owned(toVector(array, "x", allocator)));
                assertEquals(dtype, back.dtype());
                assertShape(back, array.shape());
                assertEquals(bytesOf(array), bytesOf(back));
            }
        }
        assertEquals("[BIT, TINYINT, SMALLINT, INT, BIGINT, UINT1, UINT2, UINT4, UINT8, FLOAT2, FLOAT4, FLOAT8]",
                types.toString());
    }

    @Test
    void aTimestampIsItsIntegerAndAVectorNeedsNoBuffers() {
        var times = owned(new TimeStampMicroTZVector("when", allocator, "UTC"));
        assertShape(fromVector(times), 0);
        times.setSafe(0, Long.MAX_VALUE - 1);
        times.setValueCount(1);
        assertArrayEquals(new long[] {Long.MAX_VALUE - 1}, fromVector(times).toLongArray());
    }

    @Test
    void pendingWorkSurvivesAReadersNextBatch() throws IOException {
        var stream = new ByteArrayOutputStream();
        IntVector batch = integers(0, 10);
        try (var writer = new ArrowStreamWriter(VectorSchemaRoot.of(batch), null, stream)) {
            for (int number = 1; number <= 3; number++) {
                batch.set(0, number);
                writer.writeBatch();
            }
        }
        NDArray total = ints(0, 0);
        try (var reader = new ArrowStreamReader(new ByteArrayInputStream(stream.toByteArray()), allocator)) {
            while (reader.loadNextBatch()) {
                total = total.add(fromVector(reader.getVectorSchemaRoot().getVector("price")));
            }
        }
        assertValues(total, 6, 30);
    }

    @Test
    void whatHasNoCounterpartIsRefused() {
        VarCharVector names = owned(new VarCharVector("names", allocator));
        names.setSafe(0, new byte[] {'a'});
        names.setValueCount(1);
        assertFails(DTypeException.class, "column \"names\": its format \"u\" means strings", () -> fromVector(names));
        assertFails(DTypeException.class, "column \"blank\": its format \"n\" means only nulls",
                () -> fromVectorMasked(new NullVector("blank", 3)));
        var encoded = new FieldType(true, MinorType.INT.getType(), new DictionaryEncoding(1, false, null));
        assertFails(DTypeException.class, "column \"codes\": it is dictionary-encoded",
                () -> fromVectorMasked(owned(new IntVector("codes", encoded, allocator))));
        assertFails(DTypeException.class, "complex64", () -> toVector(ints(1).astype(DType.COMPLEX64), "x", allocator));
        assertFails(ShapeException.class, "has no rows", () -> toVector(ints(1).reshape(), "x", allocator));
    }

    @Test
    void aFullAllocatorLeaksNothingAtAnyStep() {
        FixedSizeListVector pairs = pairs();
        NDArray rows = Ops.asarray(new int[64], 32, 2);
        assertTrue(failuresUntilThereIsRoom(() -> toVector(rows, "x", allocator).close()) > 1);
        NDArray mask = Ops.asarray(new boolean[][] {{true, false}, {false, false}});
        assertTrue(failuresUntilThereIsRoom(() -> toVector(mask, mask, "x", allocator).close()) > 1);
        assertTrue(failuresUntilThereIsRoom(() -> fromVectorMasked(pairs)) > 1);
    }

    @Test
    void anArrayTooLongForAVectorIsRefusedBeforeItIsComputed() {
        for (long[] shape : new long[][] {{1L << 31}, {1 << 20, 1 << 20}, {1L << 31, 0}}) {
            var failure = assertThrows(IllegalArgumentException.class, () -> toVector(Ops.ones(shape), "x", allocator));
            assertTrue(failure.getMessage().contains("2^31"), failure.getMessage());
        }
    }

    private int failuresUntilThereIsRoom(Runnable work) {
        long before = allocator.getAllocatedMemory();
        for (int failures = 0; ; failures++) {
            allocator.setLimit(before + 8L * failures);
            try (Scope scope = Scope.open()) {
                work.run();
                return failures;
            } catch (OutOfMemoryException expected) {
                assertEquals(before, allocator.getAllocatedMemory());
            }
        }
    }

    private <V extends FieldVector> V owned(V vector) {
        vectors.add(vector);
        return vector;
    }

    private long addressOf(NDArray array) {
        return owned(toVector(array, "x", allocator)).getDataBufferAddress();
    }

    private FieldVector slice(FieldVector vector, int first, int count) {
        return owned(VectorSchemaRoot.of(vector).slice(first, count).getVector(0));
    }

    private IntVector integers(Integer... values) {
        return filled(owned(new IntVector("price", allocator)), values);
    }

    /** [[0, 1], null, [4, null], [6, 7]], where the null row has elements that are not null. */
    private FixedSizeListVector pairs() {
        FixedSizeListVector lists = owned(FixedSizeListVector.empty("pairs", 2, allocator));
        IntVector items = lists.<IntVector>addOrGetVector(FieldType.nullable(MinorType.INT.getType())).getVector();
        filled(items, 0, 1, 2, 3, 4, null, 6, 7);
        List.of(0, 2, 3).forEach(lists::setNotNull);
        lists.setValueCount(4);
        return lists;
    }

    private static ByteBuffer bytesOf(NDArray array) {
        ByteBuffer bytes = ByteBuffer.allocate((int) array.size() * array.dtype().itemSize());
        array.copyTo(bytes.order(ByteOrder.nativeOrder()));
        return bytes.clear();
    }

    private static IntVector filled(IntVector vector, Integer... values) {
        for (int row = 0; row < values.length; row++) {
            if (values[row] != null) {
                vector.setSafe(row, values[row]);
            }
        }
        vector.setValueCount(values.length);
        return vector;
    }
}
