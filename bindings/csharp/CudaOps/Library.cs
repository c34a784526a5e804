namespace CudaOps;

/// <summary>What belongs to the library as a whole.</summary>
public static class Library
{
    private static readonly Lock LogLock = new();

    /// <summary>The native library's version, as <c>major.minor.patch</c>.</summary>
    public static string Version => Native.cudaops_version();

    /// <summary>
    /// Sends warnings to a callback, from any thread; what it throws is dropped. Null restores the default, which
    /// writes to standard error.
    /// </summary>
    public static void SetLogCallback(Action<string>? callback)
    {
        lock (LogLock)
        {
            Callbacks.LogCallback = callback;
            Native.forward_log(callback is not null);
        }
    }
}
