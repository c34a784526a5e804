using System.Diagnostics.CodeAnalysis;
using System.Numerics;

namespace CudaOps;

/// <summary>The type of an array's elements.</summary>
[SuppressMessage("Naming", "CA1720:Identifier contains type name", Justification = "These are NumPy's names.")]
public enum DType
{
    Bool = Native.CUDAOPS_BOOL,
    Int8 = Native.CUDAOPS_INT8,
    Int16 = Native.CUDAOPS_INT16,
    Int32 = Native.CUDAOPS_INT32,
    Int64 = Native.CUDAOPS_INT64,
    UInt8 = Native.CUDAOPS_UINT8,
    UInt16 = Native.CUDAOPS_UINT16,
    UInt32 = Native.CUDAOPS_UINT32,
    UInt64 = Native.CUDAOPS_UINT64,
    Float16 = Native.CUDAOPS_FLOAT16,
    BFloat16 = Native.CUDAOPS_BFLOAT16,
    Float32 = Native.CUDAOPS_FLOAT32,
    Float64 = Native.CUDAOPS_FLOAT64,
    Complex64 = Native.CUDAOPS_COMPLEX64,
    Complex128 = Native.CUDAOPS_COMPLEX128,
}

/// <summary>The properties of a <see cref="DType"/>.</summary>
public static class DTypes
{
    private static readonly Dictionary<Type, DType> OfHostType = new()
    {
        [typeof(bool)] = DType.Bool,
        [typeof(sbyte)] = DType.Int8,
        [typeof(short)] = DType.Int16,
        [typeof(int)] = DType.Int32,
        [typeof(long)] = DType.Int64,
        [typeof(byte)] = DType.UInt8,
        [typeof(ushort)] = DType.UInt16,
        [typeof(uint)] = DType.UInt32,
        [typeof(ulong)] = DType.UInt64,
        [typeof(Half)] = DType.Float16,
        [typeof(float)] = DType.Float32,
        [typeof(double)] = DType.Float64,
        [typeof(Complex)] = DType.Complex128,
    };

    /// <summary>NumPy's name, such as <c>float32</c>.</summary>
    public static string Name(this DType dtype) => Native.cudaops_dtype_name((int)dtype);

    /// <summary>The size of one element in bytes.</summary>
    public static int ItemSize(this DType dtype) => Native.cudaops_dtype_size((int)dtype);

    internal static DType Of<T>(string method) => OfHostType.TryGetValue(typeof(T), out var dtype)
        ? dtype
        : throw new DTypeException($"{method}: no dtype matches {typeof(T)}");

    /// <summary>Whether the dtype of a host type holds every value exactly.</summary>
    internal static bool WidensTo(this DType source, DType target)
    {
        if (source == target || source == DType.Bool)
        {
            return true;
        }
        bool wider = source.ItemSize() < (target == DType.Complex128 ? sizeof(double) : target.ItemSize());
        return source switch
        {
            >= DType.Int8 and <= DType.Int64 => wider && target is not (>= DType.UInt8 and <= DType.UInt64),
            >= DType.UInt8 and <= DType.UInt64 => wider,
            >= DType.Float16 and <= DType.Float64 => target == DType.Complex128 || (wider && target >= DType.Float16),
            _ => target == DType.Complex128,
        };
    }
}
