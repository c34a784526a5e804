package cudaops;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Loads the native libraries from the jar, or else from {@code java.library.path}. */
final class NativeLoader {
    private static final String WRAPPER = "cudaops_jni";

    /** In the order of loading. */
    private static final List<String> FILES = List.of("libcudaops.so.0", "lib" + WRAPPER + ".so");

    private static final String RESOURCES = "/cudaops/native/" + System.getProperty("os.name").toLowerCase(Locale.ROOT)
            + "-" + System.getProperty("os.arch") + "/";

    private NativeLoader() {}

    @SuppressWarnings("restricted")
    static void load() {
        var tried = new StringBuilder("cudaops could not load its native libraries. It tried:");
        // The home folder is for hosts whose temporary folder is full, or may hold no programs.
        for (String property : List.of("java.io.tmpdir", "user.home")) {
            String parent = System.getProperty(property);
            try {
                unpackAndLoad(Path.of(parent));
                return;
            } catch (IOException | InvalidPathException | UnsatisfiedLinkError failure) {
                tried.append("\n  unpacking ").append(RESOURCES).append(" into ").append(parent).append(": " + failure);
            }
        }
        try {
            System.loadLibrary(WRAPPER);
        } catch (UnsatisfiedLinkError failure) {
            throw new UnsatisfiedLinkError(tried + "\n  java.library.path: " + failure.getMessage());
        }
    }

    /**
     * The folder is new, and only this user may enter it. A loaded library needs its file no more, but the folder is on
     * its run path, so that stays until exit, or another user could take the name.
     */
    @SuppressWarnings("restricted")
    private static void unpackAndLoad(Path parent) throws IOException {
        Path folder = Files.createTempDirectory(parent, "cudaops").toAbsolutePath();
        folder.toFile().deleteOnExit();
        try {
            for (String file : FILES) {
                try (InputStream resource = NativeLoader.class.getResourceAsStream(RESOURCES + file)) {
                    if (resource == null) {
                        throw new NoSuchFileException(file, null, "not in the jar");
                    }
                    Files.copy(resource, folder.resolve(file));
                }
                System.load(folder.resolve(file).toString());
            }
        } finally {
            for (String file : FILES) {
                Files.deleteIfExists(folder.resolve(file));
            }
        }
    }
}
