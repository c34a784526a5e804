#include "io/exif.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "ops/views.hpp"

namespace cudaops::io {
namespace {

constexpr std::string_view kExifPrefix{"Exif\0\0", 6};
constexpr size_t kOrientationTag = 0x0112;
constexpr size_t kLongType = 4;
constexpr size_t kEntryBytes = 12;

/// The flips come after the transposition.
struct Turn {
    bool transpose;
    bool flip_rows;
    bool flip_columns;
};
constexpr std::array<Turn, 8> kTurns{{
    {false, false, false},
    {false, false, true},
    {false, true, true},
    {false, true, false},
    {true, false, false},
    {true, false, true},
    {true, true, true},
    {true, true, false},
}};

/// An unsigned number in the byte order that the TIFF data's first byte names; 0 if it lies outside the data.
size_t number_at(std::span<const uint8_t> tiff, size_t offset, size_t bytes) {
    if (offset + bytes > tiff.size()) return 0;
    size_t value = 0;
    for (size_t i = 0; i < bytes; ++i) value = (value << 8U) | tiff[offset + (tiff[0] == 'M' ? i : bytes - 1 - i)];
    return value;
}

}  // namespace

std::optional<int> exif_orientation(std::span<const uint8_t> segment) noexcept {
    if (segment.size() < kExifPrefix.size() || !std::equal(kExifPrefix.begin(), kExifPrefix.end(), segment.begin())) {
        return std::nullopt;
    }
    // A directory is a count and that many entries, each a tag (2 bytes), a type (2), a count (4) and a value (4).
    const std::span tiff = segment.subspan(kExifPrefix.size());
    const size_t directory = number_at(tiff, 4, 4);
    const size_t end = std::min(directory + 2 + (number_at(tiff, directory, 2) * kEntryBytes), tiff.size());
    for (size_t entry = directory + 2; entry < end; entry += kEntryBytes) {
        if (number_at(tiff, entry, 2) != kOrientationTag) continue;
        const size_t value = number_at(tiff, entry + 8, number_at(tiff, entry + 2, 2) == kLongType ? 4 : 2);
        if (value >= kUpright && value <= kTurns.size()) return static_cast<int>(value);
    }
    return std::nullopt;
}

Array turn_upright(Array image, int orientation) {
    const Turn& turn = kTurns.at(static_cast<size_t>(orientation - kUpright));
    if (turn.transpose) image = ops::permute_dims(image, std::array<int32_t, 3>{1, 0, 2});
    std::vector<int32_t> flipped;
    if (turn.flip_rows) flipped.push_back(0);
    if (turn.flip_columns) flipped.push_back(1);
    return flipped.empty() ? image : ops::flip(image, flipped);
}

}  // namespace cudaops::io
