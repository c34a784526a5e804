import cudaops.Counters;
import cudaops.CudaOpsException;
import cudaops.DType;
import cudaops.Device;
import cudaops.NDArray;
import cudaops.Ops;
import cudaops.Scope;
import java.util.Locale;

/**
 * Reduces a photo to K colours by k-means, written as plain array expressions.
 *
 * <pre>quantize [PHOTO [OUTPUT [K]]]</pre>
 *
 * With no photo, or "-", it uses a picture that it computes.
 */
@SuppressWarnings("try") // A scope does its work without being mentioned.
public final class Quantize {
    private static final int STEPS = 20;
    private static final int MAX_COLOURS = 65536;

    private Quantize() {}

    public static void main(String[] args) {
        if (args.length > 3) {
            fail("usage: quantize [PHOTO [OUTPUT [K]]]");
        }
        String colours = args.length > 2 ? args[2] : "16";
        int k = colours.matches("[0-9]{1,9}") ? Integer.parseInt(colours) : 0;
        if (k < 1 || k > MAX_COLOURS) {
            fail("quantize: K must be a whole number from 1 to " + MAX_COLOURS + ", not '" + colours + "'");
        }
        try (Scope scope = Scope.open()) {
            run(args.length > 0 ? args[0] : "-", args.length > 1 ? args[1] : "quantized.png", k);
        } catch (CudaOpsException failure) {
            fail("quantize: " + failure.getMessage());
        }
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    private static void run(String photo, String output, int k) {
        NDArray image = photo.equals("-") ? computedPicture() : Ops.loadImage(photo);

        long start = System.nanoTime();
        long earlierLaunches = Counters.launches();
        NDArray points = image.reshape(-1, image.dim(2)).astype(DType.FLOAT32);
        NDArray result = quantize(points, k);
        double error = result.sub(points).square().mean().sqrt().toDouble();
        double milliseconds = (System.nanoTime() - start) / 1e6;
        long launches = Counters.launches() - earlierLaunches;

        result.astype(DType.UINT8).reshape(image.shape()).saveImage(output);
        System.out.println("device: " + Device.current() + " (" + Device.current().description() + ")");
        System.out.printf(Locale.ROOT, "error: %.3f (RMS, in levels of 255)%n", error);
        System.out.printf(Locale.ROOT, "time: %.1f ms%n", milliseconds);
        System.out.println("kernels: " + launches);
        System.out.println("wrote " + output);
    }

    /** Rings crossed by waves, out of step in the three channels. */
    private static NDArray computedPicture() {
        NDArray y = Ops.linspace(-1, 1, 480).reshape(-1, 1, 1);
        NDArray x = Ops.linspace(-1.5, 1.5, 720).reshape(-1, 1);
        NDArray phase = Ops.linspace(0, 4, 3);
        NDArray rings = Ops.hypot(x, y).mul(5).add(phase).sin();
        NDArray waves = x.mul(3).sub(y.mul(phase)).cos();
        return rings.add(waves).mul(60).add(128).astype(DType.UINT8);
    }

    /** Each point replaced by the nearest of k colours. The first centres are the middles of k parts of the list. */
    private static NDArray quantize(NDArray points, int k) {
        NDArray centres = points.take(Ops.arange(1, 2 * k, 2).mul(points.dim(0)).floorDivide(2 * k), 0);
        for (int step = 0; step < STEPS; step++) {
            try (Scope scope = Scope.open()) {
                centres.assign(movedCentres(points, centres, k));
            }
        }
        return centres.round().take(nearest(points, centres), 0);
    }

    /** Each centre moves to the mean of the points nearest to it. One with no points stays where it is. */
    private static NDArray movedCentres(NDArray points, NDArray centres, int k) {
        NDArray labels = nearest(points, centres);
        NDArray sums = Ops.zerosLike(centres).scatterAdd(labels, points, 0);
        NDArray counts = Ops.zeros(DType.INT32, k).scatterAdd(labels, 1, 0).astype(DType.FLOAT32).get(":, None");
        return Ops.where(counts.greater(0), sums.div(counts), centres);
    }

    /** One kernel, and the differences are never stored. */
    private static NDArray nearest(NDArray points, NDArray centres) {
        return points.get(":, None, :").sub(centres).square().sum(2).argmin(1);
    }
}
