using System.Runtime.InteropServices;

namespace CudaOps;

/// <summary>Loads the native wrapper, which finds libcudaops.so beside itself.</summary>
internal static class NativeLoader
{
    private const string Wrapper = "cudaops_csharp";

    public static void Load()
    {
        nint library = Open();
        NativeLibrary.SetDllImportResolver(
            typeof(NativeLoader).Assembly, (name, _, _) => name == Wrapper ? library : 0);
        Callbacks.Connect(NativeLibrary.GetExport(library, "cudaops_csharp_connect"));
    }

    private static nint Open()
    {
        var assembly = typeof(NativeLoader).Assembly;
        string folder = Path.GetDirectoryName(assembly.Location) ?? AppContext.BaseDirectory;
        string platform = $"linux-{RuntimeInformation.ProcessArchitecture}".ToLowerInvariant();
        string packaged = Path.Combine(folder, "runtimes", platform, "native", $"lib{Wrapper}.so");
        var tried = new List<string>();
        // The bare name gets .NET's own search: the application's packages, the assembly's folder, then the system's.
        foreach (string candidate in new[] { packaged, Wrapper })
        {
            try
            {
                return NativeLibrary.Load(candidate, assembly, null);
            }
            catch (DllNotFoundException failure)
            {
                tried.Add(failure.Message);
            }
        }
        throw new DllNotFoundException($"cudaops could not load its native libraries.\n{string.Join('\n', tried)}");
    }
}
