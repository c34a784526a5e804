#include "io/npy.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "io/atomic_file.hpp"
#include "io/input_file.hpp"
#include "io/npy_header.hpp"
#include "ops/transfer.hpp"
#include "ops/views.hpp"

namespace cudaops::io {
namespace {

static_assert(std::endian::native == std::endian::little);

template <class Word, class Swap>
void swap_words(std::span<std::byte> bytes, const Swap& swap) {
    for (size_t offset = 0; offset < bytes.size(); offset += sizeof(Word)) {
        Word word = 0;
        std::memcpy(&word, &bytes[offset], sizeof word);
        word = swap(word);
        std::memcpy(&bytes[offset], &word, sizeof word);
    }
}

void swap_byte_order(std::span<std::byte> bytes, DType dtype) {
    switch (size_of(real_dtype(dtype))) {
        case 2: swap_words<uint16_t>(bytes, [](uint16_t word) { return __builtin_bswap16(word); }); break;
        case 4: swap_words<uint32_t>(bytes, [](uint32_t word) { return __builtin_bswap32(word); }); break;
        case 8: swap_words<uint64_t>(bytes, [](uint64_t word) { return __builtin_bswap64(word); }); break;
        default: break;
    }
}

Shape reversed(const Shape& shape) {
    Shape result;
    for (int axis = shape.rank() - 1; axis >= 0; --axis) result.push_back(shape[axis]);
    return result;
}

}  // namespace

Array read_npy(ByteSource& source) {
    const NpyHeader header = read_npy_header(source);
    const int64_t data_bytes = header.shape.size() * size_of(header.dtype);
    if (data_bytes > source.remaining()) {
        source.refuse("the file is truncated: ", header.dtype, " of shape ", header.shape, " takes ", data_bytes,
                      " bytes, and only ", source.remaining(), " follow the header");
    }
    const Shape stored_shape = header.fortran_order ? reversed(header.shape) : header.shape;
    const Array stored = ops::from_pieces(header.dtype, stored_shape, [&](std::span<std::byte> piece) {
        source.read(piece);
        if (header.big_endian) swap_byte_order(piece, header.dtype);
    });
    return header.fortran_order ? ops::transpose(stored) : stored;
}

Array load_npy(const std::string& path) {
    InputFile file(path);
    return read_npy(file);
}

void save_npy(const std::string& path, const Array& a) {
    const std::string header = format_npy_header(a->dtype, a->shape);
    AtomicFile file(path);
    file.write(std::as_bytes(std::span(header)));
    ops::to_pieces(a, [&](std::span<const std::byte> piece) { file.write(piece); });
    file.commit();
}

}  // namespace cudaops::io
