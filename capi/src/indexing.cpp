#include <cudaops/indexing.h>

#include "ops/indexing.hpp"

#include <algorithm>
#include <vector>

#include "entry.hpp"
#include "handles.hpp"
#include "loans.hpp"
#include "ops/advanced_indexing.hpp"
#include "ops/borrowed_views.hpp"
#include "ops/borrowed_writes.hpp"
#include "ops/gather.hpp"

using namespace cudaops;
using namespace cudaops::capi;

namespace {

using ops::IndexItem;

IndexItem slice_item(int64_t start, int64_t stop, int64_t step) {
    const auto given = [](int64_t bound) { return bound == CUDAOPS_NONE ? std::nullopt : std::optional(bound); };
    return {IndexItem::Kind::Slice, given(start), given(stop), given(step).value_or(1)};
}

ops::Subscript subscript_of(const cudaops_index& index) {
    switch (index.kind) {
        case CUDAOPS_INDEX_AT: return IndexItem{IndexItem::Kind::At, index.start, {}};
        case CUDAOPS_INDEX_SLICE: return slice_item(index.start, index.stop, index.step);
        case CUDAOPS_INDEX_NEW_AXIS: return IndexItem{IndexItem::Kind::NewAxis, {}, {}};
        case CUDAOPS_INDEX_ELLIPSIS: return IndexItem{IndexItem::Kind::Ellipsis, {}, {}};
        case CUDAOPS_INDEX_ARRAY: return array_of(index.array);
        default: fail(Status::Argument, index.kind, " is not a kind of index");
    }
}

bool is_mask(const ops::Subscript& subscript) {
    const Array* array = std::get_if<Array>(&subscript);
    return array != nullptr && (*array)->dtype == DType::Bool;
}

std::vector<ops::Subscript> subscripts_of(const cudaops_index* indices, int32_t count) {
    std::vector<ops::Subscript> subscripts;
    for (const cudaops_index& index : list_of(indices, count, "indices")) subscripts.push_back(subscript_of(index));
    return subscripts;
}

}  // namespace

cudaops_array cudaops_slice(cudaops_array a, int32_t axis, int64_t start, int64_t stop, int64_t step) {
    return returning_view(__func__, [&] { return ops::slice(array_of(a), axis, slice_item(start, stop, step)); });
}

cudaops_array cudaops_get(cudaops_array a, const cudaops_index* indices, int32_t count) {
    return returning_view(__func__, [&] {
        const Array array = array_of(a);
        const std::vector<ops::Subscript> subscripts = subscripts_of(indices, count);
        const Array part = ops::subscripted(array, subscripts);
        return std::ranges::any_of(subscripts, is_mask) ? ops::unaliased(ops::settled(part)) : part;
    });
}

cudaops_status cudaops_set(cudaops_array a, const cudaops_index* indices, int32_t count, cudaops_array value) {
    return returning_status(__func__, [&] {
        const Array values = array_of(value);
        // If another thread changes the handle meanwhile, the write is made again on what that thread left.
        for (bool done = false; !done;) {
            const Array before = array_of(a);
            if (const auto loan = loan_behind(a, before); ops::takes_writes(loan))
                return ops::write_in_place(*loan, subscripts_of(indices, count), values);
            done =
                handles::replace(a, before.get(), ops::with_subscripted(before, subscripts_of(indices, count), values));
        }
    });
}

cudaops_array cudaops_take(cudaops_array a, cudaops_array indices, int32_t axis) {
    return returning_array(__func__, [&] { return ops::take(array_of(a), array_of(indices), axis); });
}

cudaops_array cudaops_take_along_axis(cudaops_array a, cudaops_array indices, int32_t axis) {
    return returning_array(__func__, [&] { return ops::take_along_axis(array_of(a), array_of(indices), axis); });
}

cudaops_array cudaops_scatter_add(cudaops_array a, cudaops_array indices, cudaops_array values, int32_t axis) {
    return returning_array(__func__,
                           [&] { return ops::scatter_add(array_of(a), array_of(indices), array_of(values), axis); });
}

cudaops_array cudaops_scatter_min(cudaops_array a, cudaops_array indices, cudaops_array values, int32_t axis) {
    return returning_array(__func__,
                           [&] { return ops::scatter_min(array_of(a), array_of(indices), array_of(values), axis); });
}

cudaops_array cudaops_scatter_max(cudaops_array a, cudaops_array indices, cudaops_array values, int32_t axis) {
    return returning_array(__func__,
                           [&] { return ops::scatter_max(array_of(a), array_of(indices), array_of(values), axis); });
}
