// Reduces a photo to K colours by k-means, written as plain array expressions.
//
//   quantize [PHOTO [OUTPUT [K]]]
//
// With no photo, or "-", it uses a picture that it computes.
using System.Diagnostics;
using CudaOps;
using static CudaOps.Ops;

const int Steps = 20, MaxColours = 65536;

if (args.Length > 3)
{
    return Fail("usage: quantize [PHOTO [OUTPUT [K]]]");
}
string colours = args.ElementAtOrDefault(2) ?? "16";
if (!int.TryParse(colours, out int count) || count is < 1 or > MaxColours)
{
    return Fail($"quantize: K must be a whole number from 1 to {MaxColours}, not '{colours}'");
}
try
{
    Run(args.ElementAtOrDefault(0) ?? "-", args.ElementAtOrDefault(1) ?? "quantized.png", count);
    return 0;
}
catch (CudaOpsException failure)
{
    return Fail($"quantize: {failure.Message}");
}

static int Fail(string message)
{
    Console.Error.WriteLine(message);
    return 1;
}

static void Run(string photo, string output, int k)
{
    using var scope = Scope.Open();
    var image = photo == "-" ? ComputedPicture() : LoadImage(photo);

    var clock = Stopwatch.StartNew();
    long earlierLaunches = Counters.Launches;
    var points = image.Reshape(-1, image.Dim(2)).AsType(DType.Float32);
    var result = Quantize(points, k);
    double error = (result - points).Square().Mean().Sqrt().ToDouble();
    clock.Stop();
    long launches = Counters.Launches - earlierLaunches;

    result.AsType(DType.UInt8).Reshape(image.Shape).SaveImage(output);
    Console.WriteLine($"device: {Device.Current} ({Device.Current.Description})");
    Console.WriteLine($"error: {error:F3} (RMS, in levels of 255)");
    Console.WriteLine($"time: {clock.Elapsed.TotalMilliseconds:F1} ms");
    Console.WriteLine($"kernels: {launches}");
    Console.WriteLine($"wrote {output}");
}

// Rings crossed by waves, out of step in the three channels.
static NDArray ComputedPicture()
{
    var y = Linspace(-1, 1, 480).Reshape(-1, 1, 1);
    var x = Linspace(-1.5, 1.5, 720).Reshape(-1, 1);
    var phase = Linspace(0, 4, 3);
    return (128 + 60 * (Sin(5 * Hypot(x, y) + phase) + Cos(3 * x - y * phase))).AsType(DType.UInt8);
}

// Each point replaced by the nearest of k colours. The first centres are the middles of k equal parts of the list.
static NDArray Quantize(NDArray points, int k)
{
    var centres = points.Take(FloorDivide(Arange(1, 2 * k, 2) * points.Dim(0), 2 * k), 0);
    for (int step = 0; step < Steps; step++)
    {
        using var scope = Scope.Open();
        var labels = Nearest(points, centres);
        var sums = ZerosLike(centres).ScatterAdd(labels, points, 0);
        var counts = Zeros([k], DType.Int32).ScatterAdd(labels, 1, 0).AsType(DType.Float32)[.., NewAxis];
        // Each centre moves to the mean of the points nearest to it. One with no points stays where it is.
        centres.Assign(Where(counts > 0, sums / counts, centres));
    }
    return centres.Round().Take(Nearest(points, centres), 0);
}

// One kernel, and the differences are never stored.
static NDArray Nearest(NDArray points, NDArray centres) =>
    (points[.., NewAxis, ..] - centres).Square().Sum(2).ArgMin(1);
