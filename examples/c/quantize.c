/* Reduces a photo to K colours by k-means, written as plain array expressions.
 *
 *   quantize [PHOTO [OUTPUT [K]]]
 *
 * With no photo, or "-", it uses a picture that it computes. A failed call makes every call that uses its result fail
 * too, so one check at the end of a block is enough. */
#include <cudaops/cudaops.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

enum { STEPS = 20, MAX_COLOURS = 65536 };

static void exit_on_error(void) {
    if (cudaops_last_status() != CUDAOPS_OK) {
        fprintf(stderr, "quantize: %s\n", cudaops_last_message());
        exit(EXIT_FAILURE);
    }
}

static double milliseconds(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    return (double)now.tv_sec * 1e3 + (double)now.tv_usec / 1e3;
}

static cudaops_array ramp(double start, double stop, int64_t count) {
    return cudaops_linspace(start, stop, count, true, CUDAOPS_FLOAT32);
}

/* Rings crossed by waves, out of step in the three channels. */
static cudaops_array computed_picture(void) {
    cudaops_array y = cudaops_reshape(ramp(-1, 1, 480), (int64_t[]){-1, 1, 1}, 3);
    cudaops_array x = cudaops_reshape(ramp(-1.5, 1.5, 720), (int64_t[]){-1, 1}, 2);
    cudaops_array phase = ramp(0, 4, 3);
    cudaops_array rings = cudaops_sin(cudaops_add(cudaops_multiply(cudaops_int(5), cudaops_hypot(x, y)), phase));
    cudaops_array waves =
        cudaops_cos(cudaops_subtract(cudaops_multiply(cudaops_int(3), x), cudaops_multiply(y, phase)));
    cudaops_array levels = cudaops_add(cudaops_int(128), cudaops_multiply(cudaops_int(60), cudaops_add(rings, waves)));
    return cudaops_astype(levels, CUDAOPS_UINT8);
}

/* (points[:, None, :] - centres).square().sum(2).argmin(1). It is one kernel, and the differences are never stored. */
static cudaops_array nearest(cudaops_array points, cudaops_array centres) {
    cudaops_array differences = cudaops_subtract(cudaops_expand_dims(points, 1), centres);
    cudaops_array distances = cudaops_sum(cudaops_square(differences), (int32_t[]){2}, 1, false);
    return cudaops_argmin(distances, (int32_t[]){1}, 1, false);
}

/* The points at the middles of k equal parts of the list. */
static cudaops_array first_centres(cudaops_array points, int64_t k) {
    cudaops_array odd = cudaops_arange(1, 2 * k, 2, CUDAOPS_INT64);
    cudaops_array scaled = cudaops_multiply(odd, cudaops_int(cudaops_dim(points, 0)));
    return cudaops_take(points, cudaops_floor_divide(scaled, cudaops_int(2 * k)), 0);
}

/* Each centre moves to the mean of the points nearest to it. One with no points stays where it is. */
static cudaops_array moved_centres(cudaops_array points, cudaops_array centres, int64_t k) {
    cudaops_array labels = nearest(points, centres);
    cudaops_array sums = cudaops_scatter_add(cudaops_zeros_like(centres), labels, points, 0);
    cudaops_array tally = cudaops_scatter_add(cudaops_zeros(CUDAOPS_INT32, &k, 1), labels, cudaops_int(1), 0);
    cudaops_array counts = cudaops_expand_dims(cudaops_astype(tally, CUDAOPS_FLOAT32), 1);
    return cudaops_where(cudaops_greater(counts, cudaops_int(0)), cudaops_divide(sums, counts), centres);
}

/* Each point replaced by the nearest of k colours. */
static cudaops_array quantize(cudaops_array points, int64_t k) {
    cudaops_array centres = first_centres(points, k);
    for (int step = 0; step < STEPS; ++step) {
        cudaops_scope_begin();
        cudaops_assign(centres, moved_centres(points, centres, k));
        cudaops_scope_end();
    }
    return cudaops_take(cudaops_round(centres), nearest(points, centres), 0);
}

static int64_t parse_colours(const char* text) {
    char* end = NULL;
    const int64_t k = strtoll(text, &end, 10);
    if (*end != '\0' || k < 1 || k > MAX_COLOURS) {
        fprintf(stderr, "quantize: K must be a whole number from 1 to %d, not '%s'\n", MAX_COLOURS, text);
        exit(EXIT_FAILURE);
    }
    return k;
}

int main(int argc, char** argv) {
    if (argc > 4) {
        fputs("usage: quantize [PHOTO [OUTPUT [K]]]\n", stderr);
        return EXIT_FAILURE;
    }
    const char* photo = argc > 1 ? argv[1] : "-";
    const char* output = argc > 2 ? argv[2] : "quantized.png";
    const int64_t k = parse_colours(argc > 3 ? argv[3] : "16");

    cudaops_scope_begin();
    cudaops_array image = strcmp(photo, "-") == 0 ? computed_picture() : cudaops_load_image(photo);
    const int64_t shape[] = {cudaops_dim(image, 0), cudaops_dim(image, 1), cudaops_dim(image, 2)};
    exit_on_error();

    const double start = milliseconds();
    const int64_t earlier_launches = cudaops_counter("launches");
    cudaops_array points = cudaops_astype(cudaops_reshape(image, (int64_t[]){-1, shape[2]}, 2), CUDAOPS_FLOAT32);
    cudaops_array result = quantize(points, k);
    cudaops_array squares = cudaops_square(cudaops_subtract(result, points));
    double error = 0;
    cudaops_item_float(cudaops_sqrt(cudaops_mean(squares, NULL, 0, false)), &error);
    const double elapsed = milliseconds() - start;
    const int64_t launches = cudaops_counter("launches") - earlier_launches;
    exit_on_error();

    cudaops_save_image(output, cudaops_reshape(cudaops_astype(result, CUDAOPS_UINT8), shape, 3));
    cudaops_scope_end();
    exit_on_error();

    printf("device: %s (%s)\n", cudaops_device(), cudaops_device_description());
    printf("error: %.3f (RMS, in levels of 255)\n", error);
    printf("time: %.1f ms\n", elapsed);
    printf("kernels: %" PRId64 "\n", launches);
    printf("wrote %s\n", output);
    return EXIT_SUCCESS;
}
