#include "io/print.hpp"

#include <array>
#include <string_view>
#include <vector>

#include "io/element_text.hpp"
#include "ops/indexing.hpp"
#include "ops/transfer.hpp"

namespace cudaops::io {
namespace {

constexpr size_t kLineWidth = 75;

/// An array of more elements than this shows only the two edges of each long axis.
constexpr int64_t kSummaryThreshold = 1000;
constexpr int64_t kEdgeItems = 3;
constexpr std::array<int64_t, 2 * kEdgeItems> kEdges{0, 1, 2, -3, -2, -1};
constexpr std::string_view kGap = "...";

Array edges_of(const Array& a) {
    if (a->shape.size() <= kSummaryThreshold) return a;
    const Array edges = ops::to_device(ops::from_host(kEdges.data(), DType::Int64, {std::ssize(kEdges)}), *a->device);
    Array shown = a;
    for (int axis = 0; axis < a->shape.rank(); ++axis) {
        if (a->shape[axis] > std::ssize(kEdges)) shown = ops::take(shown, edges, axis);
    }
    return shown;
}

/// Puts brackets, blanks and line breaks around the texts of the elements that are shown.
class Layout {
public:
    Layout(const Shape& whole, const Shape& shown, const std::vector<std::string>& words)
        : whole_(whole), shown_(shown), next_word_(words.begin()) {}

    std::string print() {
        add_block(0);
        return std::move(text_);
    }

private:
    void add_block(int axis) {
        const bool is_row = axis == shown_.rank() - 1;
        text_ += '[';
        for (int64_t position = 0; position < shown_[axis]; ++position) {
            if (position == kEdgeItems && shown_[axis] < whole_[axis]) {
                separate(axis, kGap.size());
                text_ += kGap;
            }
            if (position > 0) separate(axis, next_word_->size());
            if (is_row) {
                text_ += *next_word_++;
            } else {
                add_block(axis + 1);
            }
        }
        text_ += ']';
    }

    /// Each line of a row keeps room for every closing bracket. Blocks have a line break for each axis inside them.
    void separate(int axis, size_t next_width) {
        const auto rank = static_cast<size_t>(shown_.rank());
        const size_t depth = static_cast<size_t>(axis) + 1;
        if (depth < rank) {
            text_.append(rank - depth, '\n');
        } else if (text_.size() - line_start_ + 1 + next_width + rank > kLineWidth) {
            text_.erase(text_.find_last_not_of(' ') + 1).push_back('\n');
        } else {
            text_ += ' ';
            return;
        }
        line_start_ = text_.size();
        text_.append(depth, ' ');
    }

    const Shape& whole_;
    const Shape& shown_;
    std::vector<std::string>::const_iterator next_word_;
    std::string text_;
    size_t line_start_ = 0;
};

}  // namespace

std::string to_string(const Array& a) {
    const Array shown = edges_of(a);
    const std::vector<std::string> words = element_texts(shown);
    if (words.empty()) return "[]";
    return a->shape.rank() == 0 ? words.front() : Layout(a->shape, shown->shape, words).print();
}

}  // namespace cudaops::io
