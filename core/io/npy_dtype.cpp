#include "io/npy_dtype.hpp"

#include <array>

#include "base/error.hpp"

namespace cudaops::io {
namespace {

struct Spelling {
    DType dtype;
    std::string_view code;
    std::string_view letter;
};

// The letters 'l' and 'L' are left out: their size depends on the system that wrote the file.
constexpr std::array<Spelling, kDTypeCount - 1> kSpellings{{
    {DType::Bool, "b1", "?"},
    {DType::Int8, "i1", "b"},
    {DType::Int16, "i2", "h"},
    {DType::Int32, "i4", "i"},
    {DType::Int64, "i8", "q"},
    {DType::UInt8, "u1", "B"},
    {DType::UInt16, "u2", "H"},
    {DType::UInt32, "u4", "I"},
    {DType::UInt64, "u8", "Q"},
    {DType::Float16, "f2", "e"},
    {DType::Float32, "f4", "f"},
    {DType::Float64, "f8", "d"},
    {DType::Complex64, "c8", "F"},
    {DType::Complex128, "c16", "D"},
}};

const char* explain_unsupported(std::string_view code) {
    if (code == "f12" || code == "f16" || code == "c24" || code == "c32") return ": it holds long doubles";
    switch (code.empty() ? '\0' : code.front()) {
        case 'O': return ": it holds pickled Python objects, which are never loaded";
        case 'S':
        case 'U': return ": it holds strings";
        case 'M':
        case 'm': return ": it holds dates or times";
        case 'V': return ": it holds raw bytes, or a type that NumPy itself lacks";
        default: return "";
    }
}

}  // namespace

DType parse_npy_dtype(std::string_view descr) {
    const std::string_view code = descr.substr(descr.find_first_of("<>=|") == 0 ? 1 : 0);
    for (const Spelling& spelling : kSpellings) {
        if (code == spelling.code || code == spelling.letter || descr == name_of(spelling.dtype)) return spelling.dtype;
    }
    fail(Status::Format, "its dtype '", descr, "' is not supported", explain_unsupported(code));
}

std::string format_npy_dtype(DType dtype) {
    for (const Spelling& spelling : kSpellings) {
        if (spelling.dtype == dtype) return text(size_of(dtype) == 1 ? '|' : '<', spelling.code);
    }
    fail(Status::DType, "the .npy format has no ", dtype, ": cast the array to float32, which loses nothing");
}

}  // namespace cudaops::io
