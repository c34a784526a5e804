using System.Buffers;
using System.Runtime.CompilerServices;

namespace CudaOps;

/// <summary>The CPU, one GPU or the emulator. Two are equal if they name the same device.</summary>
public sealed class Device : IEquatable<Device>
{
    /// <summary>0 stands for the default device.</summary>
    private static readonly AsyncLocal<long> Selected = new();

    private readonly long token;

    private Device(string name, long token) => (Name, this.token) = (name, token);

    /// <summary>
    /// Where arrays are made: the device of <see cref="Use"/>, or else of CUDAOPS_DEVICE, or else auto.
    /// </summary>
    public static Device Current => new(Native.cudaops_device(), CurrentToken);

    /// <summary>How many GPUs the driver reports; 0 if there is no driver.</summary>
    public static int GpuCount => Native.cudaops_gpu_count();

    /// <summary><c>cpu</c>, <c>cuda:N</c> or <c>emulator</c>.</summary>
    public string Name { get; }

    /// <summary>What the device is, such as <c>NVIDIA H100 80GB HBM3</c>.</summary>
    public string Description => On(token, Native.cudaops_device_description);

    internal static long CurrentToken => Selected.Value;

    /// <summary>Finds <c>auto</c>, <c>cpu</c>, <c>cuda</c>, <c>cuda:N</c> or <c>emulator</c>.</summary>
    /// <exception cref="DeviceException">It is unknown or unusable.</exception>
    public static Device Of(string name)
    {
        long token = Native.open_device(name);
        return new(On(token, Native.cudaops_device), token);
    }

    /// <summary>
    /// Makes this the current device until the result is disposed. The choice follows an <c>await</c>.
    /// </summary>
    public IDisposable Use() => new Selection<long>(Selected, token);

    /// <summary>Waits for all work that has been started on this device.</summary>
    public void Synchronize() => On(token, Native.cudaops_synchronize);

    /// <summary>Limits the bytes that live arrays may hold on this device.</summary>
    public void SetMemoryLimit(long bytes) => On(token, () => Native.cudaops_set_memory_limit(bytes));

    /// <summary>Undoes <see cref="SetMemoryLimit"/>.</summary>
    public void RemoveMemoryLimit() => SetMemoryLimit(Subscript.None);

    /// <summary>Returns the idle blocks of this device's pool to the system.</summary>
    public void TrimMemory() => On(token, Native.cudaops_trim_memory);

    /// <summary>
    /// Zeroed host memory that this device copies at full speed. It is slow to allocate, so reuse it. Only disposing of
    /// the owner frees it, since the collector cannot see its spans; copies in flight are finished first.
    /// </summary>
    public unsafe IMemoryOwner<T> AllocatePinned<T>(int length) where T : unmanaged
    {
        long address = On(token, () => Native.cudaops_allocate_pinned((long)length * Unsafe.SizeOf<T>()));
        var memory = new HostMemory<T>(address, length, () => _ = Native.cudaops_free_pinned(ref *(byte*)address));
        memory.GetSpan().Clear();
        return memory;
    }

    /// <summary>
    /// A number such as <c>free_bytes</c>, <c>multiprocessors</c> or <c>temperature_celsius</c>; null if this device
    /// has no such property.
    /// </summary>
    public long? Property(string name) =>
        On(token, () => Native.cudaops_device_property(name)) is >= 0 and var value ? value : null;

    /// <summary>
    /// Opens the device and starts the thread pool. On a GPU it loads NVRTC and the kernels of sorts, scans and
    /// selection. Only a first call loads what products, solvers, transforms, filters and image decoding need.
    /// </summary>
    public void Preload() => On(token, Native.cudaops_preload);

    /// <summary>Whether both name the same device, or both are null.</summary>
    public static bool operator ==(Device? a, Device? b) => Equals(a, b);

    /// <summary>The opposite of <c>==</c>.</summary>
    public static bool operator !=(Device? a, Device? b) => !Equals(a, b);

    /// <summary>Whether both name the same device.</summary>
    public bool Equals(Device? other) => Name == other?.Name;

    /// <inheritdoc cref="Equals(Device)"/>
    public override bool Equals(object? obj) => Equals(obj as Device);

    /// <summary>A hash of the name.</summary>
    public override int GetHashCode() => Name.GetHashCode(StringComparison.Ordinal);

    /// <summary>The <see cref="Name"/>.</summary>
    public override string ToString() => Name;

    private static T On<T>(long token, Func<T> call)
    {
        using var selection = token == CurrentToken ? null : new Selection<long>(Selected, token);
        return call();
    }
}
