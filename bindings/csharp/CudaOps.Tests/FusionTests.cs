namespace CudaOps.Tests;

internal static class FusionTests
{
    public static void AStepOfKMeansIsOneKernel()
    {
        var points = AsArray<float>([9, 0, 0, 9, 8, 1], 3, 2);
        var centres = AsArray<float>([0, 10, 10, 0], 2, 2);
        Span<long> span = stackalloc long[3];
        long launches = Counters.Launches;
        using var scope = Scope.Open();
        var labels = (points[.., NewAxis, ..] - centres).Square().Sum(2).ArgMin(1);
        Same(launches, Counters.Launches);
        labels.CopyTo<long>(span);
        SameItems([1, 0, 1], span.ToArray());
        Same(launches + 1, Counters.Launches);
    }

    public static void AStencilIsOneKernel()
    {
        var u = AsArray<float>([0, 1, 2, 0, 4, 9, 9, 8, 0, 3, 6, 0], 3, 4);
        long launches = Counters.Launches;
        var smooth = 0.25f * (u[..^2, 1..^1] + u[2.., 1..^1] + u[1..^1, ..^2] + u[1..^1, 2..]);
        SameItems([4.25f, 6.25f], smooth.ToArray<float>());
        Same(launches + 1, Counters.Launches);
    }

    public static void ArraysEvaluatedTogetherShareAKernel()
    {
        var x = Floats(1, 2) * 2;
        NDArray sum = x + 1, square = x * x;
        long launches = Counters.Launches;
        Eval(sum, square);
        SameItems([3, 5], sum.ToArray<float>());
        SameItems([4, 16], square.ToArray<float>());
        Same(launches + 1, Counters.Launches);
    }

    public static void SettingAnUnsharedArrayCopiesNothing()
    {
        var x = AsArray(new int[100_000]);
        long copied = Counters.CopiedBytes;
        x[5] = 7;
        Same(7, x.Eval().Sum().ToInt64());
        Same(copied, Counters.CopiedBytes);
    }

    public static void ALoopThatAssignsStaysFlat()
    {
        var u = AsArray(new float[1 << 16]);
        Counters.ResetPeakBytes();
        var (handles, bytes) = (Counters.LiveHandles, Counters.PeakBytes);
        for (int step = 0; step < 100; step++)
        {
            using var scope = Scope.Open();
            u.Assign((u + 1).Eval());
        }
        Same(handles, Counters.LiveHandles);
        That(Counters.PeakBytes <= bytes + 2 * (4 << 16));
        Same(100, u.Max().ToDouble());
    }
}
