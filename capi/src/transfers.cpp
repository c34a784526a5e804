#include <cudaops/errors.h>
#include <cudaops/streams.h>
#include <cudaops/transfers.h>

#include "entry.hpp"
#include "eval/evaluate.hpp"
#include "handles.hpp"
#include "host_buffer.hpp"
#include "loans.hpp"
#include "memory/pinned_blocks.hpp"
#include "ops/async_transfer.hpp"
#include "ops/borrowed_writes.hpp"
#include "ops/pieces.hpp"
#include "ops/transfer.hpp"

using namespace cudaops;
using namespace cudaops::capi;

namespace {

/// A C function as a PieceSource or a PieceSink.
template <class Callback>
auto calling(Callback* callback, const char* name, void* context) {
    return [callback = required(callback, name), name, context](int64_t offset, auto piece) {
        if (!callback(piece.data(), offset, std::ssize(piece), context))
            fail(Status::Argument, "the ", name, " failed for the ", piece.size(), " bytes at offset ", offset);
    };
}

/// `upload` makes an array of the dtype, shape and device that it is given.
template <class Upload>
void write_run(cudaops_array a, int64_t first, int64_t count, const Upload& upload) {
    Array before = array_of(a);
    ops::require_elements(before, first, count);
    if (count == 0) return;
    Array values = upload(before->dtype, Shape{count}, before->device != nullptr ? *before->device : current_device());
    // If another thread changes the handle meanwhile, the write is made again on what that thread left.
    for (;; before = array_of(a)) {
        if (const auto loan = loan_behind(a, before); ops::takes_writes(loan))
            return ops::write_run_in_place(*loan, first, values);
        if (handles::replace(a, before.get(), ops::with_elements(before, first, values))) break;
    }
    // With these gone, it is written in place, and the values are not left waiting in memory.
    before = values = nullptr;
    const Array after = array_of(a);
    evaluate({&after, 1});
}

/// Tells a read's callback what happened. The thread is the library's, so no callback finds what another left on it.
void report(const std::exception_ptr& failure, Device* device, cudaops_read_callback done, void* context) {
    const cudaops_status status = returning_status("to_host_async", [&] {
        if (failure) std::rethrow_exception(failure);
    });
    std::array<char, 1024> message{};
    if (failure) std::string_view(cudaops_last_message()).copy(message.data(), message.size() - 1);
    cudaops_clear_error();
    set_current_device(device);
    done(status, message.data(), context);
    cudaops_reset_stream();
}

}  // namespace

void* cudaops_allocate_pinned(int64_t bytes) {
    return returning<void*>(__func__, nullptr, [&] { return allocate_pinned(current_device(), bytes); });
}

cudaops_status cudaops_free_pinned(void* data) {
    return returning_status(__func__, [&] {
        if (data != nullptr) free_pinned(data);
    });
}

cudaops_array cudaops_from_host_async(const void* data, cudaops_dtype dtype, const int64_t* shape, int32_t ndim) {
    return returning_array(__func__, [&] {
        const Shape extents = shape_of(shape, ndim);
        return ops::from_host_async(extents.size() > 0 ? required(data, "data") : data, dtype_of(dtype), extents);
    });
}

cudaops_status cudaops_to_host_async(cudaops_array a, void* data, int64_t capacity_bytes, cudaops_read_callback done,
                                     void* context) {
    return returning_status(__func__, [&] {
        const Array array = array_of(a);
        require_room(array, data, capacity_bytes);
        required(done, "done");
        Device* device = array->device != nullptr ? array->device : &current_device();
        ops::to_host_async(array, data,
                           [=](const std::exception_ptr& failure) { report(failure, device, done, context); });
    });
}

cudaops_status cudaops_read_elements(cudaops_array a, int64_t first, int64_t count, void* data) {
    return returning_status(__func__, [&] {
        const Array run = ops::elements_of(array_of(a), first, count);
        ops::to_host(run, count > 0 ? required(data, "data") : data);
    });
}

cudaops_status cudaops_write_elements(cudaops_array a, int64_t first, int64_t count, const void* data) {
    return returning_status(__func__, [&] {
        write_run(a, first, count, [&](DType dtype, const Shape& shape, Device& device) {
            return ops::from_host(required(data, "data"), dtype, shape, device);
        });
    });
}

cudaops_array cudaops_from_pieces(cudaops_piece_source source, void* context, cudaops_dtype dtype, const int64_t* shape,
                                  int32_t ndim) {
    return returning_array(__func__, [&] {
        return ops::from_source(dtype_of(dtype), shape_of(shape, ndim), current_device(),
                                calling(source, "source", context));
    });
}

cudaops_status cudaops_read_pieces(cudaops_array a, int64_t first, int64_t count, cudaops_piece_sink sink,
                                   void* context) {
    return returning_status(
        __func__, [&] { ops::to_sink(ops::elements_of(array_of(a), first, count), calling(sink, "sink", context)); });
}

cudaops_status cudaops_write_pieces(cudaops_array a, int64_t first, int64_t count, cudaops_piece_source source,
                                    void* context) {
    return returning_status(__func__, [&] {
        write_run(a, first, count, [&](DType dtype, const Shape& shape, Device& device) {
            return ops::from_source(dtype, shape, device, calling(source, "source", context));
        });
    });
}
