#include "capi/reference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cudaops::test::reference {
namespace {

// Calls visit(line, its first position, its stride), in the row-major order of the other axes.
void for_each_line(const Values& values, const Extents& shape, int32_t axis,
                   const std::function<void(const Values&, int64_t, int64_t)>& visit) {
    const int64_t length = shape[axis];
    const int64_t stride = size_of({shape.begin() + axis + 1, shape.end()});
    Values line(length);
    for (int64_t block = 0; block < std::ssize(values); block += length * stride) {
        for (int64_t first = block; first < block + stride; ++first) {
            for (int64_t i = 0; i < length; ++i) line[i] = values[first + (i * stride)];
            visit(line, first, stride);
        }
    }
}

}  // namespace

Values reduce(const Values& values, const Extents& shape, int32_t axis, double (*function)(const Values&)) {
    Values result;
    for_each_line(values, shape, axis, [&](const Values& line, int64_t, int64_t) { result.push_back(function(line)); });
    return result;
}

Values transform(const Values& values, const Extents& shape, int32_t axis, Values (*function)(Values)) {
    Values result(values.size());
    for_each_line(values, shape, axis, [&](const Values& line, int64_t position, int64_t stride) {
        for (const double value : function(line)) {
            result[position] = value;
            position += stride;
        }
    });
    return result;
}

double sum(const Values& line) { return std::accumulate(line.begin(), line.end(), 0.0); }

double mean(const Values& line) { return sum(line) / static_cast<double>(line.size()); }

double variance(const Values& line) {
    const double centre = mean(line);
    Values squares = line;
    for (double& value : squares) value = (value - centre) * (value - centre);
    return mean(squares);
}

double max(const Values& line) { return *std::max_element(line.data(), line.data() + line.size()); }

double argmin(const Values& line) {
    return static_cast<double>(std::min_element(line.data(), line.data() + line.size()) - line.data());
}

Values softmax(Values line) {
    for (double& value : line) value = std::exp(value);
    const double total = sum(line);
    for (double& value : line) value /= total;
    return line;
}

Values matrix(int64_t rows, int64_t columns, const std::function<double(int64_t, int64_t)>& element) {
    Values result(rows * columns);
    for (int64_t i = 0; i < rows * columns; ++i) result[i] = element(i / columns, i % columns);
    return result;
}

}  // namespace cudaops::test::reference
