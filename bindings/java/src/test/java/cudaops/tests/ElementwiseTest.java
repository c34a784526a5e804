package cudaops.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cudaops.DType;
import cudaops.InvalidArgumentException;
import cudaops.NDArray;
import cudaops.Ops;
import cudaops.ScalarOverflowException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ElementwiseTest extends Fixture {
    static List<String> rows() throws IOException {
        try (InputStream table = ElementwiseTest.class.getResourceAsStream("/elementwise.csv")) {
            String text = new String(table.readAllBytes(), StandardCharsets.UTF_8);
            return text.lines().filter(line -> !line.startsWith("#")).toList();
        }
    }

    private static double[] numbers(String list) {
        return Arrays.stream(list.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    private static double[] call(NDArray receiver, String name, Object... arguments) throws Exception {
        Class<?>[] types = Arrays.stream(arguments)
                .map(argument -> argument instanceof Number ? Number.class : NDArray.class)
                .toArray(Class<?>[]::new);
        Method method = (receiver == null ? Ops.class : NDArray.class).getMethod(name, types);
        return ((NDArray) method.invoke(receiver, arguments)).astype(DType.FLOAT64).toDoubleArray();
    }

    @ParameterizedTest
    @MethodSource("rows")
    void everyOverloadCallsItsFunction(String row) throws Exception {
        String[] cells = row.split(", ");
        String name = cells[0];
        DType dtype = DType.valueOf(cells[1].toUpperCase(Locale.ROOT));
        NDArray a = Ops.asarray(numbers(cells[2])).astype(dtype);
        double[] expected = numbers(cells[cells.length - 1]);
        if (cells.length == 4) {
            assertArrayEquals(expected, call(a, name), 1e-10);
            assertArrayEquals(expected, call(null, name, a), 1e-10);
            return;
        }
        NDArray b = Ops.asarray(numbers(cells[3])).astype(dtype);
        assertArrayEquals(expected, call(a, name, b), 1e-10);
        assertArrayEquals(expected, call(null, name, a, b), 1e-10);
        for (int i = 0; i < expected.length; i++) {
            assertEquals(expected[i], call(a, name, b.get(i).toLong())[i], 1e-10);
            assertEquals(expected[i], call(null, name, a, b.get(i).toLong())[i], 1e-10);
            assertEquals(expected[i], call(null, name, a.get(i).toLong(), b)[i], 1e-10);
        }
    }

    @Test
    void shortNamesAndMethodReferencesWork() {
        UnaryOperator<NDArray> root = Ops::sqrt;
        BinaryOperator<NDArray> minus = NDArray::sub;
        NDArray x = floats(4, 16);
        assertValues(minus.apply(x, root.apply(x)).mul(x).div(floats(2, 4)).sub(1).mul(3).div(2), 4.5, 70.5);
    }

    @Test
    void numbersAreWeak() {
        assertEquals(DType.FLOAT32, floats(1).mul(0.5).dtype());
        assertEquals(DType.FLOAT64, ints(1).mul(0.5f).dtype());
        assertEquals(DType.INT8, Ops.subtract(1L, Ops.asarray(new byte[] {3})).dtype());
        assertEquals(DType.FLOAT32, Ops.where(ints(1).greater(0), 0.08, 0.1).mul(floats(1)).dtype());
        assertEquals(DType.COMPLEX64, floats(1).mul(Ops.complex(0, 1)).dtype());
        assertEquals(DType.BOOL, Ops.scalar(true).dtype());
        assertEquals(Optional.empty(), Ops.scalar(1).device());
        assertValues(Ops.complex(2, 3).conj().imag(), -3);
    }

    @Test
    void integersCrossExactly() {
        assertEquals(Long.MAX_VALUE, Ops.zeros(DType.INT64).add(Long.MAX_VALUE).toLong());
        BigInteger limit = BigInteger.ONE.shiftLeft(64);
        NDArray largest = Ops.zeros(DType.UINT64).add(limit.subtract(BigInteger.ONE));
        assertEquals("18446744073709551615", largest.toString());
        assertFails(ScalarOverflowException.class, limit.toString(), () -> largest.add(limit));
        assertFails(InvalidArgumentException.class, "BigDecimal", () -> largest.add(BigDecimal.ONE));
    }

    @Test
    void whereAndClipTakeNumbers() {
        NDArray x = ints(-2, 0, 3);
        NDArray negative = x.less(0);
        assertValues(Ops.where(negative, x.negative(), x), 2, 0, 3);
        assertValues(Ops.where(negative, 9, x), 9, 0, 3);
        assertValues(Ops.where(negative, x, 9), -2, 9, 9);
        assertValues(Ops.where(negative, 1, 2), 1, 2, 2);
        assertValues(x.clip(-1, 2), -1, 0, 2);
        assertValues(x.clip(null, 2), -2, 0, 2);
        assertValues(x.clip(ints(0, 1, 2), null), 0, 1, 3);
    }
}
