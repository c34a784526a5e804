using System.Diagnostics;
using System.Runtime.InteropServices;

namespace CudaOps.Tests;

/// <summary>Starts this program again.</summary>
internal static class ProcessTests
{
    private const string UntidyOption = "--end-untidily";
    private const string FaultOption = "--end-after-a-fault";
    private const string InFlightOption = "--end-with-work-in-flight";
    private const string Square = "1 8 0 9";

    /// <summary>What the program does in place of the tests, for each option.</summary>
    internal static readonly Dictionary<string, Action> Endings = new()
    {
        [UntidyOption] = EndUntidily, [FaultOption] = EndAfterAFault, [InFlightOption] = EndWithWorkInFlight,
    };

    private static NDArray? square;

    public static void ExitWithLiveArraysIsClean() => Same((0, Square), Run(AppContext.BaseDirectory));

    public static void ExitWithWorkInFlightIsClean() =>
        Same((0, "started"), Run(AppContext.BaseDirectory, InFlightOption));

    public static void AKernelsFaultIsAnExceptionAndExitIsClean() =>
        Same((0, "caught"), Run(AppContext.BaseDirectory, FaultOption));

    public static void LibrariesAreFoundInAPackagesLayout() => InTemporaryFolder(folder =>
    {
        string platform = $"linux-{RuntimeInformation.ProcessArchitecture}".ToLowerInvariant();
        CopyFiles("CudaOps.*", folder);
        var (status, output) = Run(folder);
        That(status != 0 && output.Contains($"{folder}/runtimes/{platform}/native/libcudaops_csharp.so"), output);
        That(output.Contains($"{folder}/libcudaops_csharp.so"), output);
        CopyFiles("libcudaops*", $"{folder}/runtimes/{platform}/native");
        Same((0, Square), Run(folder));
    });

    /// <summary>Ends with live arrays, while one thread computes and the finalizers release.</summary>
    private static void EndUntidily()
    {
        NDArray m;
        try
        {
            m = AsArray<float>([1, 2, 0, 3], 2, 2);
        }
        catch (DllNotFoundException failure)
        {
            Console.Write(failure.Message);
            Environment.Exit(1);
            throw;
        }
        square = m.MatMul(m);
        Console.Write(string.Join(' ', square.ToArray<float>()));
        // On a GPU, this leaves cuBLASLt, cuSOLVER and cuFFT open.
        var large = Eye(64);
        Fourier.Fft(Linalg.Solve(large.MatMul(large), large)).Eval();
        new Thread(() =>
        {
            while (true)
            {
                (m + 1).Sum().ToDouble();
            }
        })
        { IsBackground = true }.Start();
        for (int i = 0; i < 20_000; i++)
        {
            m.Add(i);
        }
        GC.Collect();
    }

    /// <summary>Ends while kernels, large copies and asynchronous reads are in flight on several streams.</summary>
    private static void EndWithWorkInFlight()
    {
        int[] sizes = [16, 1 << 21];
        var started = Array.ConvertAll(sizes, size =>
        {
            var once = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
            Task.Run(async () =>
            {
                new CudaStream().Use();
                while (true)
                {
                    var read = AsArray(new int[size]).ToArrayAsync<int>();
                    once.TrySetResult();
                    await read;
                }
            });
            return once.Task;
        });
        Task.WaitAll(started);
        var pinned = Device.Current.AllocatePinned<int>(100).Memory;
        var slow = Slowly(1);
        for (int i = 0; i < pinned.Length; i++)
        {
            slow.CopyToAsync(pinned[i..]);
        }
        Console.Write("started");
    }

    /// <summary>Ends with a live kernel and texture, after a fault. On a GPU that would spoil later tests.</summary>
    private static void EndAfterAFault()
    {
        var trap = Kernel.Compile("__global__ void trap(cudaTextureObject_t, float*) { __trap(); }", "trap");
        var x = Floats(0);
        try
        {
            trap.Launch(new(1, 1), new Texture(x), x);
            x.ToDouble();
        }
        catch (KernelException)
        {
            Console.Write("caught");
        }
    }

    private static void CopyFiles(string pattern, string folder)
    {
        Directory.CreateDirectory(folder);
        foreach (string file in Directory.GetFiles(AppContext.BaseDirectory, pattern))
        {
            File.Copy(file, Path.Combine(folder, Path.GetFileName(file)));
        }
    }

    private static (int Status, string Output) Run(string folder, string option = UntidyOption)
    {
        string program = Path.Combine(folder, "CudaOps.Tests.dll");
        var start = new ProcessStartInfo(Environment.ProcessPath!, [program, option]);
        start.RedirectStandardOutput = true;
        using var process = Process.Start(start)!;
        var output = process.StandardOutput.ReadToEndAsync();
        bool ended = process.WaitForExit(TimeSpan.FromMinutes(2));
        process.Kill();
        That(ended, "the process hangs");
        return (process.ExitCode, output.Result);
    }
}
