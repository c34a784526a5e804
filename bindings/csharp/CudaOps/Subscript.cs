using System.Runtime.InteropServices;

namespace CudaOps;

/// <summary>
/// One item between an array's square brackets: an integer, a <c>^</c> index, a range, <see cref="Ops.Slice"/>,
/// <see cref="Ops.NewAxis"/> or <see cref="Ops.Ellipsis"/>. As in Python, a range stops at the ends of the axis.
/// </summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct Subscript
{
    /// <summary>C's omitted bound.</summary>
    internal const long None = long.MinValue;

    // The fields of cudaops_index.
    private readonly long kind, start, stop, step;

    internal Subscript(long kind, long start = 0, long stop = 0, long step = 0) =>
        (this.kind, this.start, this.stop, this.step) = (kind, start, stop, step);

    public static implicit operator Subscript(int position) => (long)position;

    public static implicit operator Subscript(long position) => new(Native.CUDAOPS_INDEX_AT, position);

    public static implicit operator Subscript(Index position) => position.Equals(Index.End)
        ? throw new IndexException("index ^0 is out of range")
        : FromIndex(position);

    public static implicit operator Subscript(Range range) => new(
        Native.CUDAOPS_INDEX_SLICE,
        range.Start.Equals(Index.Start) ? None : FromIndex(range.Start),
        range.End.Equals(Index.End) ? None : FromIndex(range.End),
        1);

    /// <summary>The lowest long would mean "omitted"; its neighbour selects the same elements as it should.</summary>
    internal static long Bound(long? bound) => bound is { } value ? Math.Max(value, None + 1) : None;

    /// <summary>Python has no -0, so ^0 becomes a position past the end of any axis.</summary>
    private static long FromIndex(Index index) =>
        !index.IsFromEnd ? index.Value : index.Value == 0 ? long.MaxValue : -index.Value;
}
