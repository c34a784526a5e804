namespace CudaOps.Tests;

internal static class IndexingTests
{
    private static NDArray Grid => Arange(12).Reshape(3, 4);

    public static void IndicesAndRangesSelect()
    {
        Values(Grid[1], 4, 5, 6, 7);
        Values(Grid[^1, -2L], 10);
        Values(Grid[Ellipsis, 0], 0, 4, 8);
        Values(Grid[Slice(step: -1), 3], 11, 7, 3);
        Values(Grid[0, 2..99], 2, 3);
        Values(Grid[0, ^2..^0], 2, 3);
        Values(Grid.Slice(1, step: -4), 3, 7, 11);
        Shape(Grid[.., NewAxis, 1..^1], 3, 1, 2);
        Shape(Grid[^0..], 0, 4);
        Shape(Grid[..0], 0, 4);
        Shape(Grid[Slice(long.MinValue, null, -1)], 0, 4);
        Fails<IndexException>("^0", () => Grid[^0]);
    }

    public static void SettingChangesOneArrayOnly()
    {
        var x = Ints(4, 5, 6);
        NDArray pending = x * 3, copy = x.Copy();
        x[1..2] = 100;
        x[Slice(step: 2)] = Ints(7, 8);
        x[^1] += 1;
        x[1..][..] = 0;
        Values(pending, 12, 15, 18);
        Values(copy, 4, 5, 6);
        Values(x, 7, 100, 9);
    }

    public static void TakeAndScatterAdd()
    {
        Values(Grid.Take(Ints(-1), 1), 3, 7, 11);
        Values(Ints(0, 0).ScatterAdd(Ints(1, 1, 0), Ints(1, 2, 4), 0), 4, 3);
        Values(Ints(0, 0).ScatterAdd(Ints(1, 1, 0), 5, 0), 5, 10);
    }

    public static void ShapesChange()
    {
        var x = Zeros(2, 1, 3, 1);
        Same((4, 6L, 3L), (x.NDim, x.Size, x.Dim(-2)));
        Shape(x.Reshape(-1, 2), 3, 2);
        Shape(x.PermuteDims(2, 0, 1, 3), 3, 2, 1, 1);
        Shape(x.T, 1, 3, 1, 2);
        Shape(x.BroadcastTo(2, 5, 3, 1L << 33), 2, 5, 3, 1L << 33);
        Shape(x.ExpandDims(0), 1, 2, 1, 3, 1);
        Shape(x.Squeeze(), 2, 3);
        Shape(x.Squeeze(1), 2, 3, 1);
        Values(Ints(1, 2, 3, 4).Reshape(2, 2).Flip(), 4, 3, 2, 1);
        Values(Ints(1, 2, 3, 4).Reshape(2, 2).Flip(1), 2, 1, 4, 3);
    }

    public static void AxesAreOneSomeNoneOrAll()
    {
        var x = Zeros(2, 3, 4);
        Shape(x.Sum());
        Shape(x.Sum(1), 2, 4);
        Shape(x.Sum([0, -1]), 3);
        Shape(x.Sum([]), 2, 3, 4);
        Shape(x.Sum(keepDims: true), 1, 1, 1);
    }

    public static void EachReductionCallsItsOwn()
    {
        var x = AsArray<double>([1, 3, 4, 0], 2, 2);
        Values(x.Sum(1), 4, 4);
        Values(x.Prod(1), 3, 0);
        Values(x.Mean(1), 2, 2);
        Values(x.Min(1), 1, 0);
        Values(x.Max(1), 3, 4);
        Values(x.ArgMin(1), 0, 1);
        Values(x.ArgMax(1), 1, 0);
        Values(x.Any(1), 1, 1);
        Values(x.All(1), 1, 0);
        Values(x.Var(1, correction: 1), 2, 8);
        Values(x.Std(1), 1, 2);
    }
}
