package cudaops.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cudaops.InvalidArgumentException;
import cudaops.NDArray;
import cudaops.Ops;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IndexingTest extends Fixture {
    private static NDArray grid() {
        return Ops.arange(12).reshape(3, 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "1 | [4] | [4, 5, 6, 7]", "-1, -2 | [] | [10]", ":, None, 1:-1:2 | [3, 1, 1] | [1, 5, 9]",
        "..., 0 | [3] | [0, 4, 8]", "::-1,3, | [3] | [11, 7, 3]", "0, None : +2 : | [2] | [0, 1]",
        "2:1 | [0, 4] | []", "0, 2:99 | [2] | [2, 3]", "0, -9223372036854775808::-1 | [0] | []",
        "'' | [3, 4] | [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]"
    })
    void stringsMeanWhatTheyDoInPython(String index, String shape, String values) {
        NDArray view = grid().get(index);
        assertEquals(shape, Arrays.toString(view.shape()));
        assertEquals(values, Arrays.toString(view.toLongArray()));
    }

    @ParameterizedTest
    @ValueSource(strings = {",", "1,,2", "1:2:3:4", "a", "1.5", "..", "none", "[1]", "1 2", "99999999999999999999"})
    void aMalformedStringIsNamed(String index) {
        assertFails(InvalidArgumentException.class, '"' + index + '"', () -> grid().get(index));
    }

    @Test
    void positionsAndSlicesNeedNoString() {
        assertEquals(7, grid().get(1, -1).toLong());
        assertValues(grid().slice(0, 2, Ops.NONE), 8, 9, 10, 11);
        assertValues(grid().slice(1, Ops.NONE, Ops.NONE, -4), 3, 7, 11);
    }

    @Test
    void setChangesOneArrayOnly() {
        NDArray x = ints(4, 5, 6);
        NDArray pending = x.mul(3);
        NDArray copy = x.copy();
        x.set("1:2", 100);
        x.set("::2", ints(7, 8));
        x.get("1:").set(":", 0);
        assertValues(pending, 12, 15, 18);
        assertValues(copy, 4, 5, 6);
        assertValues(x, 7, 100, 8);
    }

    @Test
    void takeAndScatterAdd() {
        assertValues(grid().take(ints(-1), 1), 3, 7, 11);
        assertValues(ints(0, 0).scatterAdd(ints(1, 1, 0), ints(1, 2, 4), 0), 4, 3);
        assertValues(ints(0, 0).scatterAdd(ints(1, 1, 0), 5, 0), 5, 10);
    }

    @Test
    void shapesChange() {
        NDArray x = Ops.zeros(2, 1, 3, 1);
        assertEquals(List.of(4, 6L, 3L), List.of(x.ndim(), x.size(), x.dim(-2)));
        assertShape(x.reshape(-1, 2), 3, 2);
        assertShape(x.permuteDims(2, 0, 1, 3), 3, 2, 1, 1);
        assertShape(x.transpose(), 1, 3, 1, 2);
        assertShape(x.broadcastTo(2, 5, 3, 1L << 33), 2, 5, 3, 1L << 33);
        assertShape(x.expandDims(0), 1, 2, 1, 3, 1);
        assertShape(x.squeeze(), 2, 3);
        assertShape(x.squeeze(1), 2, 3, 1);
        assertShape(x.squeeze(new int[0]), 2, 1, 3, 1);
        assertValues(ints(1, 2, 3, 4).reshape(2, 2).flip(), 4, 3, 2, 1);
        assertValues(ints(1, 2, 3, 4).reshape(2, 2).flip(1), 2, 1, 4, 3);
    }

    @ParameterizedTest
    @CsvSource({
        "sum, 8, 4, 4", "prod, 0, 3, 0", "mean, 2, 2, 2", "min, 0, 1, 0", "max, 4, 3, 4", "argmin, 3, 0, 1",
        "argmax, 2, 1, 0", "any, 1, 1, 1", "all, 0, 1, 0", "var, 2.5, 1, 4", "std, 1.5811388300841898, 1, 2"
    })
    void everyOverloadOfAReductionAgrees(String name, double all, double first, double second) throws Exception {
        NDArray x = Ops.asarray(new double[] {1, 3, 4, 0}, 2, 2);
        var whole = (NDArray) NDArray.class.getMethod(name).invoke(x);
        var rows = (NDArray) NDArray.class.getMethod(name, int[].class).invoke(x, new int[] {-1});
        var kept = (NDArray) NDArray.class.getMethod(name, int.class, boolean.class).invoke(x, 1, true);
        var none = (NDArray) NDArray.class.getMethod(name, int[].class).invoke(x, new int[0]);
        assertEquals(all, whole.toDouble(), 1e-14);
        assertValues(rows, first, second);
        assertValues(kept, first, second);
        assertShape(rows, 2);
        assertShape(kept, 2, 1);
        assertShape(none, 2, 2);
    }

    @Test
    void varianceTakesACorrection() {
        assertValues(floats(1, 3, 5).var(null, false, 1), 4);
        assertValues(floats(1, 3, 5).std(new int[] {0}, true, 1), 2);
    }
}
