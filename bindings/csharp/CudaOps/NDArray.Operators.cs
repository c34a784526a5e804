namespace CudaOps;

// The operators mean what they do in NumPy: / is true division, and % has the divisor's sign.
public sealed partial class NDArray
{
    public static NDArray operator +(NDArray a) => a.Positive();
    public static NDArray operator -(NDArray a) => a.Negative();
    public static NDArray operator ~(NDArray a) => a.BitwiseInvert();
    public static NDArray operator !(NDArray a) => a.LogicalNot();

    public static NDArray operator +(NDArray a, NDArray b) => a.Add(b);
    public static NDArray operator -(NDArray a, NDArray b) => a.Subtract(b);
    public static NDArray operator *(NDArray a, NDArray b) => a.Multiply(b);
    public static NDArray operator /(NDArray a, NDArray b) => a.Divide(b);
    public static NDArray operator %(NDArray a, NDArray b) => a.Remainder(b);

    public static NDArray operator &(NDArray a, NDArray b) => a.BitwiseAnd(b);
    public static NDArray operator |(NDArray a, NDArray b) => a.BitwiseOr(b);
    public static NDArray operator ^(NDArray a, NDArray b) => a.BitwiseXor(b);
    public static NDArray operator <<(NDArray a, NDArray b) => a.BitwiseLeftShift(b);
    public static NDArray operator >>(NDArray a, NDArray b) => a.BitwiseRightShift(b);

    // These compare elements, so test for null with `is null`.
    public static NDArray operator ==(NDArray a, NDArray b) => a.Equal(b);
    public static NDArray operator !=(NDArray a, NDArray b) => a.NotEqual(b);
    public static NDArray operator <(NDArray a, NDArray b) => a.Less(b);
    public static NDArray operator <=(NDArray a, NDArray b) => a.LessEqual(b);
    public static NDArray operator >(NDArray a, NDArray b) => a.Greater(b);
    public static NDArray operator >=(NDArray a, NDArray b) => a.GreaterEqual(b);
}
