using System.Runtime.CompilerServices;

namespace CudaOps.Tests;

/// <summary>Assertions, and what else the tests share.</summary>
internal static class Check
{
    public static void That(bool condition, [CallerArgumentExpression(nameof(condition))] string message = "")
    {
        if (!condition)
        {
            throw new InvalidOperationException(message);
        }
    }

    public static void Same<T>(T expected, T actual) =>
        That(EqualityComparer<T>.Default.Equals(expected, actual), $"expected {expected}, got {actual}");

    public static void SameItems<T>(T[] expected, T[] actual) => That(
        expected.SequenceEqual(actual), $"expected [{string.Join(", ", expected)}], got [{string.Join(", ", actual)}]");

    public static double[] Doubles(NDArray array) => array.AsType(DType.Float64).ToArray<double>();

    public static void Values(NDArray actual, params double[] expected) => SameItems(expected, Doubles(actual));

    public static void Shape(NDArray actual, params long[] expected) => SameItems(expected, actual.Shape);

    public static void Fails<TException>(string words, Func<object> call) where TException : Exception =>
        Fails<TException>(words, () => GC.KeepAlive(call()));

    public static void Fails<TException>(string words, Action call) where TException : Exception
    {
        try
        {
            call();
        }
        catch (TException failure)
        {
            That(failure.Message.Contains(words), $"\"{words}\" is not in \"{failure.Message}\"");
            return;
        }
        That(false, $"no {typeof(TException).Name} about \"{words}\"");
    }

    public static NDArray Ints(params int[] values) => AsArray(values);

    public static NDArray Floats(params float[] values) => AsArray(values);

    public static void CollectDownTo(long handles)
    {
        for (int attempt = 0; attempt < 100 && Counters.LiveHandles > handles; attempt++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Thread.Sleep(attempt);
        }
        Same(handles, Counters.LiveHandles);
    }

    public static string Resource(string name)
    {
        using var reader = new StreamReader(typeof(Check).Assembly.GetManifestResourceStream(name)!);
        return reader.ReadToEnd();
    }

    public static void InTemporaryFolder(Action<string> test)
    {
        var folder = Directory.CreateTempSubdirectory("cudaops");
        try
        {
            test(folder.FullName);
        }
        finally
        {
            folder.Delete(recursive: true);
        }
    }
}
