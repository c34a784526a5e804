package cudaops.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cudaops.CudaStream;
import cudaops.Device;
import cudaops.Fft;
import cudaops.Kernel;
import cudaops.KernelException;
import cudaops.LaunchConfig;
import cudaops.Linalg;
import cudaops.NDArray;
import cudaops.Ops;
import cudaops.Texture;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts JVMs of its own. */
class ProcessTest {
    @TempDir
    Path folder;

    /** Ends with live arrays, while one thread computes and the cleaner releases. */
    static final class Untidy {
        static NDArray square;

        public static void main(String[] args) {
            NDArray m = Ops.asarray(new float[] {1, 2, 0, 3}, 2, 2);
            square = m.matmul(m);
            System.out.print(Arrays.toString(square.toFloatArray()));
            // On a GPU, this leaves cuBLASLt, cuSOLVER and cuFFT open.
            NDArray large = Ops.eye(64);
            Fft.fft(Linalg.solve(large.matmul(large), large)).eval();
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

    /** Ends while kernels, large copies and asynchronous reads are in flight on several streams. */
    static final class InFlight {
        public static void main(String[] args) throws InterruptedException {
            var started = new CountDownLatch(2);
            for (int size : new int[] {16, 1 << 21}) {
                Thread busy = new Thread(() -> {
                    new CudaStream().use();
                    while (true) {
                        var read = Ops.asarray(new int[size]).toIntArrayAsync();
                        started.countDown();
                        read.join();
                    }
                });
                busy.setDaemon(true);
                busy.start();
            }
            started.await();
            ByteBuffer pinned = Device.current().allocatePinned(400);
            NDArray slow = TestKernels.slowly(1);
            while (pinned.hasRemaining()) {
                slow.copyToAsync(pinned);
            }
            System.out.print("started");
            if (Boolean.getBoolean("abruptly")) {
                System.exit(0);
            }
        }
    }

    /** Ends with a live kernel and texture, after a fault. On a GPU that would spoil every later test. */
    static final class Faulty {
        public static void main(String[] args) {
            Kernel trap = Kernel.compile("__global__ void trap(cudaTextureObject_t, float*) { __trap(); }", "trap");
            NDArray x = Ops.asarray(new float[1]);
            try {
                trap.launch(LaunchConfig.of(1, 1), Texture.of(x), x);
                x.toDouble();
            } catch (KernelException fault) {
                System.out.print("caught");
            }
        }
    }

    private String run(Class<?> program, int status, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java",
                "--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path"),
                "-Djava.library.path=" + System.getProperty("java.library.path")));
        command.addAll(List.of(options));
        command.add(program.getName());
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
        String output = run(Untidy.class, 0, "-Djava.io.tmpdir=" + temporary);
        assertTrue(output.endsWith("[1.0, 8.0, 0.0, 9.0]"), output);
        assertArrayEquals(new String[0], temporary.toFile().list());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void exitWithWorkInFlightIsClean(boolean abruptly) throws Exception {
        String output = run(InFlight.class, 0, "-Dabruptly=" + abruptly);
        assertTrue(output.endsWith("started"), output);
    }

    @Test
    void aKernelsFaultIsAnExceptionAndExitIsClean() throws Exception {
        String output = run(Faulty.class, 0);
        assertTrue(output.endsWith("caught"), output);
    }
}
