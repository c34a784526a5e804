#include "io/npy_dictionary.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "io/npy_dtype.hpp"

namespace cudaops::io {
namespace {

using namespace std::string_view_literals;

class Parser {
public:
    explicit Parser(std::string_view dictionary) : rest_(dictionary), length_(dictionary.size()) {}

    NpyHeader parse() {
        expect("{");
        items_until("}", [&] { entry(); });
        skip_blanks();
        if (!rest_.empty()) expected("nothing more");
        for (const std::string_view key : {"descr", "fortran_order", "shape"}) {
            if (!keys_.contains(key)) fail(Status::Format, "its header has no '", key, "'");
        }
        return header_;
    }

private:
    void entry() {
        const std::string_view key = string();
        if (!keys_.insert(key).second) fail(Status::Format, "its header has '", key, "' twice");
        expect(":");
        if (key == "descr") {
            descr();
        } else if (key == "fortran_order") {
            header_.fortran_order = accept("True");
            if (!header_.fortran_order && !accept("False")) expected("True or False");
        } else if (key == "shape") {
            shape();
        } else {
            fail(Status::Format, "its header has the unknown key '", key, "'");
        }
    }

    void descr() {
        if (accept("[") || accept("(") || accept("{")) {
            fail(Status::Format, "it holds a structured array, which is not supported: save each field by itself");
        }
        const std::string_view spelling = string();
        header_.dtype = parse_npy_dtype(spelling);
        header_.big_endian = spelling.starts_with('>');
    }

    void shape() {
        const bool is_list = accept("[");
        if (!is_list) expect("(");
        items_until(is_list ? "]" : ")", [&] { header_.shape.push_back(integer()); });
    }

    /// Python 2 wrote an L after some integers.
    int64_t integer() {
        skip_blanks();
        int64_t value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error == std::errc::result_out_of_range) fail(Status::Format, "an extent in its shape overflows 64 bits");
        if (error != std::errc{}) expected("an integer");
        rest_.remove_prefix(static_cast<size_t>(end - rest_.data()));
        accept("L");
        return value;
    }

    /// Python 2 wrote a u in front of some strings.
    std::string_view string() {
        accept("u");
        const char quote = accept("\"") ? '"' : '\'';
        if (quote == '\'' && !accept("'")) expected("a string");
        const auto ends_string = [&](char letter) { return letter == quote || letter < ' ' || letter > '~'; };
        const std::string_view contents(rest_.begin(), std::ranges::find_if(rest_, ends_string));
        rest_.remove_prefix(contents.size());
        if (!rest_.starts_with(quote)) expected("a closing quote");
        rest_.remove_prefix(1);
        return contents;
    }

    /// Items with commas between them, and perhaps one after the last.
    template <class Item>
    void items_until(std::string_view closer, const Item& item) {
        while (!accept(closer)) {
            item();
            if (!accept(",")) {
                expect(closer);
                return;
            }
        }
    }

    void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n\0"sv), rest_.size())); }

    bool accept(std::string_view token) {
        skip_blanks();
        if (!rest_.starts_with(token)) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    void expect(std::string_view token) {
        if (!accept(token)) expected(text("'", token, "'"));
    }

    [[noreturn]] void expected(std::string_view what) const {
        fail(Status::Format, "its header is damaged: expected ", what, " at character ", length_ - rest_.size() + 1);
    }

    std::string_view rest_;
    size_t length_;
    std::set<std::string_view> keys_;
    NpyHeader header_;
};

}  // namespace

NpyHeader parse_npy_dictionary(std::string_view dictionary) { return Parser(dictionary).parse(); }

}  // namespace cudaops::io
