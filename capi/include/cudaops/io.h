/* Files. Loads go to the calling thread's device. Saves are atomic: a failed one leaves the old file. */
#ifndef CUDAOPS_IO_H
#define CUDAOPS_IO_H

#include <cudaops/types.h>

CUDAOPS_BEGIN_DECLS

/* NumPy's .npy format. Pickled, structured and string arrays are refused, and so is saving bfloat16, which NumPy
 * has no type for. */
CUDAOPS_API cudaops_array cudaops_load_npy(const char* path);
CUDAOPS_API cudaops_status cudaops_save_npy(const char* path, cudaops_array a);

/* The most pixels that an image may have. A larger one is refused before it is decoded. */
#define CUDAOPS_MAX_IMAGE_PIXELS 268435456

/* A PNG or JPEG file as uint8 of shape (height, width, channels): grey, grey and alpha, RGB or RGBA. */
CUDAOPS_API cudaops_array cudaops_load_image(const char* path);

/* Saves uint8 of shape (height, width) or (height, width, channels). The ending of `path` picks the format:
 * .png (1 to 4 channels), or .jpg or .jpeg (1 or 3 channels, quality 95). */
CUDAOPS_API cudaops_status cudaops_save_image(const char* path, cudaops_array a);

CUDAOPS_END_DECLS

#endif
