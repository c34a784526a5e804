using System.Globalization;
using System.Numerics;
using System.Reflection;

namespace CudaOps.Tests;

internal static class ElementwiseTests
{
    public static void EveryMethodAndFunctionCallsItsOwn()
    {
        var rows = Resource("elementwise.csv").TrimEnd().Split('\n').Where(line => !line.StartsWith('#'));
        foreach (string[] cells in rows.Select(row => row.Split(", ")))
        {
            var dtype = Enum.Parse<DType>(cells[1], ignoreCase: true);
            object[] operands = [.. cells[2..^1].Select(cell => AsArray(Numbers(cell)).AsType(dtype))];
            foreach (var result in new[] { Call(null, cells[0], operands), Call(operands[0], cells[0], operands[1..]) })
            {
                double[] expected = Numbers(cells[^1]), actual = Doubles(result);
                Same(expected.Length, actual.Length);
                That(expected.Zip(actual).All(pair => Math.Abs(pair.First - pair.Second) < 1e-10), cells[0]);
            }
        }
    }

    public static void OperatorsMeanWhatTheyDoInNumPy()
    {
        var x = Ints(-7, 2, 6);
        Values(x + 1, -6, 3, 7);
        Values(1 - x, 8, -1, -5);
        Values(x * x, 49, 4, 36);
        Values(x / 4, -1.75, 0.5, 1.5);
        Values(x % 4, 1, 2, 2);
        Values(-x, 7, -2, -6);
        Values(+x, -7, 2, 6);
        Values(~x, 6, -3, -7);
        Values(x & 3, 1, 2, 2);
        Values(x | 3, -5, 3, 7);
        Values(x ^ 3, -6, 1, 5);
        Values(x << 1, -14, 4, 12);
        Values(x >> 1, -4, 1, 3);
        Values(x == 2, 0, 1, 0);
        Values(x != 2, 1, 0, 1);
        Values(x < 2, 1, 0, 0);
        Values(x <= 2, 1, 1, 0);
        Values(2 > x, 1, 0, 0);
        Values(!(x >= 2), 1, 0, 0);
    }

    public static void NumbersAreWeak()
    {
        Same(DType.Float32, (Floats(1) * 0.5).DType);
        Same(DType.Float64, (0.5f * Ints(1)).DType);
        Same(DType.Float32, (Floats(1) + (Half)2).DType);
        Same(DType.Int8, (1L + AsArray<sbyte>([3]) + (byte)1 + (sbyte)1 + (short)1 + (ushort)1 + 1u + 1ul).DType);
        Same(DType.Float32, (Where(Ints(1) > 0, 0.08, 0.1) * Floats(1)).DType);
        Same(DType.Complex64, (Floats(1) * Complex.ImaginaryOne).DType);
        Same(DType.Bool, ((Ints(1) > 0) & true).DType);
        That(Add(1, 2).Device is null);
    }

    public static void NumbersCrossExactly()
    {
        Same(long.MinValue, (Zeros([], DType.Int64) + long.MinValue).ToInt64());
        SameItems([ulong.MaxValue], (Zeros([1], DType.UInt64) + ulong.MaxValue).ToArray<ulong>());
        SameItems([new Complex(2, -3)], Conj(new Complex(2, 3)).ToArray<Complex>());
    }

    public static void ANumberHoldsNoHandleUntilItChanges()
    {
        long handles = Counters.LiveHandles;
        NDArray total = 0;
        Same(0, total.ToInt64());
        Same(handles, Counters.LiveHandles);
        for (int i = 1; i <= 3; i++)
        {
            using var scope = Scope.Open();
            total.Assign(total + Ints(i));
        }
        Same(6, total.ToInt64());
        total.Dispose();
        Same(handles, Counters.LiveHandles);
        NDArray unchanged = 1;
        unchanged.Dispose();
        Fails<HandleException>("disposed", () => unchanged + 1);
    }

    public static void WhereAndClipTakeNumbers()
    {
        var x = Ints(-2, 0, 3);
        Values(Where(x < 0, 9, x), 9, 0, 3);
        Values(x.Clip(-1, 2), -1, 0, 2);
        Values(x.Clip(max: 2), -2, 0, 2);
        Values(x.Clip(Ints(0, 1, 2)), 0, 1, 3);
    }

    private static double[] Numbers(string list) =>
        [.. list.Split(' ').Select(number => double.Parse(number, CultureInfo.InvariantCulture))];

    private static NDArray Call(object? receiver, string name, object[] arguments)
    {
        const BindingFlags Any = BindingFlags.Public | BindingFlags.Static | BindingFlags.Instance;
        var method = (receiver?.GetType() ?? typeof(Ops)).GetMethod(name, Any | BindingFlags.IgnoreCase)!;
        return (NDArray)method.Invoke(receiver, arguments)!;
    }
}
