using System.Collections.Concurrent;
using System.Runtime.InteropServices;

namespace CudaOps;

/// <summary>Owns the C handle of one array, without keeping that array alive.</summary>
/// <remarks>
/// The array's <see cref="ArrayHandle"/> releases it at some time after a collection. A failed allocation cannot wait
/// for that, so a lease also has a weak reference, which shows its array's death as soon as the collection ends.
/// </remarks>
internal sealed class Lease
{
    private static readonly ConcurrentDictionary<long, Lease> Live = new();

    private readonly long value;
    private WeakGCHandle<NDArray> array;
    private volatile bool released;

    /// <summary>The scope that will dispose of the array, or null.</summary>
    public volatile Scope? Scope;

    public Lease(NDArray owner, long value)
    {
        this.value = value;
        // An array that only a finalizer can still reach is not dead.
        array = new(owner, trackResurrection: true);
        Live[value] = this;
    }

    public long Value => released ? throw Disposed() : value;

    public static HandleException Disposed() => new("the array was used after it, or its scope, was disposed");

    /// <summary>On return, every handle whose array the collector has found dead is released.</summary>
    public static void ReleaseDead()
    {
        foreach (var (_, lease) in Live)
        {
            if (lease.Owner() is null)
            {
                lease.Release();
            }
        }
    }

    /// <summary>Disposes of the array too, if it is alive, so that it needs no finalizer.</summary>
    public void Close()
    {
        Owner()?.Dispose();
        Release();
    }

    /// <summary>Holds a lock, so that a second caller returns only once the memory is free.</summary>
    public void Release()
    {
        lock (this)
        {
            if (!released)
            {
                released = true;
                Scope = null;
                array.Dispose();
                Native.cudaops_release(value);
                Live.TryRemove(value, out _);
            }
        }
    }

    private NDArray? Owner()
    {
        lock (this)
        {
            return !released && array.TryGetTarget(out var owner) ? owner : null;
        }
    }
}
