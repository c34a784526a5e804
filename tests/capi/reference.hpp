// Plain loops over host values, in double precision, to check the library against.
#pragma once

#include <cstdint>
#include <functional>

#include "support/arrays.hpp"

namespace cudaops::test::reference {

// Reduces, or replaces, each line of elements along one axis of row-major values.
Values reduce(const Values& values, const Extents& shape, int32_t axis, double (*function)(const Values&));
Values transform(const Values& values, const Extents& shape, int32_t axis, Values (*function)(Values));

double sum(const Values& line);
double mean(const Values& line);
double variance(const Values& line);
double max(const Values& line);
double argmin(const Values& line);
Values softmax(Values line);

// Element (i, j) of the result is element(i, j).
Values matrix(int64_t rows, int64_t columns, const std::function<double(int64_t, int64_t)>& element);

}  // namespace cudaops::test::reference
