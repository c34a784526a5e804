package cudaops.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cudaops.NDArray;
import cudaops.Ops;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts JVMs of its own. */
class ProcessTest {
    @TempDir
    Path folder;

    /** Ends with live arrays, while one thread computes and the cleaner releases. */
    static final class Untidy {
        static NDArray square;

        public static void main(String[] args) {
            NDArray m = Ops.asarray(new float[] {1, 2, 0, 3}, 2, 2);
            square = m.get(":, :, None").mul(m).sum(1);
            System.out.print(Arrays.toString(square.toFloatArray()));
            Thread busy = new Thread(() -> {
                while (true) {
                    m.add(1).sum().toDouble();
                }
            });
            busy.setDaemon(true);
            busy.start();
            for (int i = 0; i < 20_000; i++) {
                m.add(i);
            }
            System.gc();
        }
    }

    private String run(int status, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java",
                "--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path"),
                "-Djava.library.path=" + System.getProperty("java.library.path")));
        command.addAll(List.of(options));
        command.add(Untidy.class.getName());
        Path log = folder.resolve("log");
        Process process = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            assertTrue(process.waitFor(2, TimeUnit.MINUTES), "the process hangs");
        } finally {
            process.destroyForcibly();
        }
        String output = Files.readString(log);
        assertEquals(status, process.exitValue(), output);
        return output;
    }

    @Test
    void exitWithLiveArraysIsCleanAndLeavesNoFiles() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("temporary"));
        String output = run(0, "-Djava.io.tmpdir=" + temporary);
        assertTrue(output.endsWith("[1.0, 8.0, 0.0, 9.0]"), output);
        assertArrayEquals(new String[0], temporary.toFile().list());
    }

    @Test
    void anUnusableTemporaryFolderIsPassedOver() throws Exception {
        String output = run(0, "-Djava.io.tmpdir=" + folder + "/absent", "-Duser.home=" + folder);
        assertTrue(output.endsWith("[1.0, 8.0, 0.0, 9.0]"), output);
    }

    @Test
    void aFailureToLoadListsWhatWasTried() throws Exception {
        String output = run(1, "-Djava.io.tmpdir=" + folder + "/first", "-Duser.home=" + folder + "/second",
                "-Djava.library.path=" + folder + "/third");
        assertTrue(output.matches("(?s).*UnsatisfiedLinkError.*/first.*/second.*/third.*"), output);
    }
}
