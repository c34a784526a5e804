#pragma once

#include <cstdint>

#include "fusion/nest.hpp"

namespace cudaops::cuda {

/// The most blocks along x when a row is split, since each needs a ticket.
inline constexpr int64_t kTicketCount = 4096;

/// How a nest is spread over threads. A thread takes a group of neighbouring points, its lanes, and shares their
/// rows with other threads of its block, each of which takes groups of neighbouring steps.
struct Schedule {
    // These shape the source.
    bool wide_indices = false;
    /// The short loops that are written out step by step.
    LoopSet unrolled = 0;
    int point_lanes = 1;
    int point_threads = 1;
    int row_lanes = 1;
    int row_threads = 1;
    /// How many groups of steps a thread has in flight.
    int row_unroll = 1;
    /// Neighbouring threads share a row, rather than taking neighbouring points.
    bool row_fastest = false;
    /// One round of the threads covers the row, so its values stay in registers from pass to pass.
    bool row_on_chip = false;
    /// The row may end with steps that do not fill a group.
    bool row_tail = false;

    // Of these, the source depends only on whether there are splits, and whether there are bins.
    int64_t blocks = 1;
    /// How many blocks share each row.
    int64_t splits = 1;
    /// How many copies of a scatter's target each block keeps in shared memory, if any.
    int64_t bin_copies = 0;
    int64_t shared_bytes = 0;
    int64_t scratch_bytes = 0;

    [[nodiscard]] int threads() const { return point_threads * row_threads; }
};

Schedule schedule(const Nest& nest, int multiprocessors);

}  // namespace cudaops::cuda
