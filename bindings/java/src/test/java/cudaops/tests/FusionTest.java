package cudaops.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cudaops.Counters;
import cudaops.DType;
import cudaops.NDArray;
import cudaops.Ops;
import cudaops.Scope;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try")
class FusionTest extends Fixture {
    @Test
    void aStepOfKMeansIsOneKernel(@TempDir Path folder) {
        Path path = folder.resolve("photo.png");
        ints(250, 0, 0, 0, 0, 250, 200, 9, 9, 9, 9, 200).reshape(2, 2, 3).astype(DType.UINT8).saveImage(path);
        NDArray centres = Ops.asarray(new float[] {0, 0, 255, 255, 0, 0}, 2, 3);
        long launches = Counters.launches();
        try (Scope scope = Scope.open()) {
            NDArray points = Ops.loadImage(path).reshape(-1, 3).astype(DType.FLOAT32);
            NDArray labels = points.get(":, None, :").sub(centres).square().sum(2).argmin(1);
            assertEquals(launches, Counters.launches());
            long[] host = labels.toLongArray();
            assertArrayEquals(new long[] {1, 0, 1, 0}, host);
        }
        assertEquals(launches + 1, Counters.launches());
    }

    @Test
    void arraysEvaluatedTogetherShareAKernel() {
        NDArray x = floats(1, 2).mul(2);
        NDArray sum = x.add(1);
        NDArray square = x.square();
        long launches = Counters.launches();
        Ops.eval(sum, square);
        assertArrayEquals(new float[] {3, 5}, sum.toFloatArray());
        assertArrayEquals(new float[] {4, 16}, square.toFloatArray());
        assertEquals(launches + 1, Counters.launches());
    }

    @Test
    void aReadStoresItsResult() {
        NDArray x = floats(1, 2).add(1);
        long launches = Counters.launches();
        assertArrayEquals(x.toFloatArray(), x.toFloatArray());
        assertEquals(launches + 1, Counters.launches());
    }

    @Test
    void setOnAnUnsharedArrayCopiesNothing() {
        NDArray x = Ops.asarray(new int[100_000]);
        long copied = Counters.copiedBytes();
        x.set("5", 7);
        assertEquals(7, x.eval().sum().toLong());
        assertEquals(copied, Counters.copiedBytes());
    }

    @Test
    void aLoopThatAssignsStaysFlat() {
        NDArray u = Ops.asarray(new float[1 << 16]);
        long handles = Counters.liveHandles();
        Counters.resetPeakBytes();
        long bytes = Counters.peakBytes();
        for (int step = 0; step < 100; step++) {
            try (Scope scope = Scope.open()) {
                u.assign(u.add(1).eval());
            }
        }
        assertEquals(handles, Counters.liveHandles());
        assertTrue(Counters.peakBytes() <= bytes + 2 * (4 << 16));
        assertEquals(100, u.max().toDouble());
    }
}
