#include "cuda/row_schedule.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "cuda/body.hpp"
#include "fusion/strides.hpp"
#include "graph/reducers.cuh"

namespace cudaops::cuda {
namespace {

constexpr int kMostThreads = 1024;
constexpr int kUsualElements = 16;
/// What a thread may keep in registers from pass to pass.
constexpr int kMostHeldElements = 32;
constexpr int kMostHeldBytes = 128;

/// The extent of a small innermost axis of the points. One thread takes all of it, and so computes once what does
/// not depend on it.
int small_inner_extent(const Nest& nest) {
    constexpr int64_t kSmall = 4;
    if (nest.points() <= kSmall) return static_cast<int>(nest.points());
    for (const Value& value : nest.values) {
        for (const int id : atoms_in(value.index, nest.atoms)) {
            const Atom& atom = nest.atoms[id];
            if (divides_points(atom) && atom.divisor <= kSmall && nest.points() % atom.divisor == 0)
                return static_cast<int>(atom.divisor);
        }
    }
    return 1;
}

/// How many groups of `lanes` elements a thread can hold.
int most_held(const Body& body, int lanes) {
    const int elements = std::min(kMostHeldElements, kMostHeldBytes / body.element_bytes);
    return body.most_repeats(std::max(1, elements / lanes), lanes);
}

/// Makes one round of the row's threads cover it. A thread's groups are a power of two, so that few kernels serve all
/// lengths. Where empty ones cost much, they may `finely` be three quarters of one too.
void cover_in_one_round(int64_t groups, bool finely, Schedule& chosen) {
    const int64_t needed = ceil_div(groups, int64_t{chosen.row_threads} * chosen.cluster_blocks);
    const auto power = static_cast<int>(ceil_power_of_two(needed));
    const int between = finely ? power * 3 / 4 : power / 2;
    chosen.row_on_chip = true;
    chosen.row_unroll = needed <= between ? between : power;
    chosen.row_whole_turns = needed <= between ? power / 2 : between;
}

/// Whether no operand's rows all start on a vector of `lanes` elements, as in a slice of an array of odd width.
bool rows_start_anywhere(const Nest& nest, int lanes) {
    const auto shifts = [&](const Term& term) {
        return nest.atoms[term.atom].loops == loop_bit(kPointLoop) && term.coefficient % lanes != 0;
    };
    return std::ranges::all_of(accesses_of(nest), [&](const Access& access) {
        return (access.loops & loop_bit(nest.row)) == 0 || std::ranges::any_of(access.index->terms, shifts);
    });
}

/// Neighbouring threads read neighbouring parts of a row.
void schedule_rows(const Nest& nest, const Body& body, const jit::Machine& machine, Schedule& chosen) {
    const int64_t length = nest.extents[nest.row];
    const bool several_passes = nest.passes.size() > 1;
    const int widest = body.most_repeats(kVectorBytes / body.element_bytes, chosen.point_lanes);
    // A lone row starts on a vector whatever its length. Others do only if the length is a multiple.
    chosen.row_tail = widest > 1 && nest.points() == chosen.point_lanes && !several_passes;
    chosen.row_lanes = chosen.row_tail ? widest : static_cast<int>(std::gcd<int64_t>(length, widest));
    // Many lanes that are loaded one by one would each touch all the warp's cache lines.
    if (chosen.row_lanes > 4 && !chosen.row_tail && rows_start_anywhere(nest, 2)) chosen.row_lanes = 1;

    const int64_t groups = length / chosen.row_lanes;
    const int lanes = chosen.row_lanes * chosen.point_lanes;
    chosen.row_unroll = body.most_repeats(std::clamp(kUsualElements / chosen.row_lanes, 2, 8), lanes);
    // Joining the threads' states costs as much as a round of narrow loads does.
    const bool narrow = chosen.row_lanes * body.element_bytes < kVectorBytes / 2 &&
                        nest.points() >= int64_t{machine.multiprocessors} * kWarp;
    const int held = std::max(chosen.row_unroll, most_held(body, lanes));
    const int fewest = std::max(narrow && several_passes ? 16 : 8, chosen.row_lanes);
    const auto threads_for = [&](int unroll) { return ceil_power_of_two(ceil_div(groups, unroll)); };
    int64_t threads = threads_for(narrow ? held : chosen.row_unroll);
    if (several_passes && threads > kBlockThreads) threads = std::max<int64_t>(threads_for(held), kBlockThreads);
    if (several_passes && threads >= kMostThreads && threads <= int64_t{kMostThreads} * machine.most_cluster_blocks) {
        // Smaller blocks share a multiprocessor, so that one loads while another computes.
        chosen.cluster_blocks =
            static_cast<int>(std::min<int64_t>(threads / kBlockThreads, machine.most_cluster_blocks));
        threads /= chosen.cluster_blocks;
        if (chosen.cluster_blocks > 1) chosen.resident_blocks = static_cast<int>(kMostThreads / threads);
    }

    chosen.row_threads =
        static_cast<int>(std::clamp<int64_t>(threads, fewest, several_passes ? kMostThreads : kBlockThreads));
    chosen.point_threads = std::max(1, kBlockThreads / chosen.row_threads);
    if (threads <= chosen.row_threads && (several_passes || (narrow && !chosen.row_tail)))
        cover_in_one_round(groups, narrow, chosen);
}

/// Whether large operands lie along the rows, and others across them.
bool operands_cross(const Nest& nest) {
    const Walk along(nest, nest.row);
    const Walk across(nest, kPointLoop);
    const auto lies = [&, accesses = accesses_of(nest)](const Walk& dense, const Walk& sparse) {
        return std::ranges::any_of(accesses, [&](const Access& access) {
            return access.buffer->size >= nest.points() * nest.extents[nest.row] / 2 && dense.first_step(access) == 1 &&
                   sparse.first_step(access) >= kWarp;
        });
    };
    return lies(along, across) && lies(across, along);
}

/// A warp takes a patch of points and steps, which fills whole sectors of memory either way.
void schedule_patches(const Nest& nest, const Body& body, Schedule& chosen) {
    int side = std::min(4, kVectorBytes / body.element_bytes);
    while (side > 1 && !body.allows(side * side)) side /= 2;
    chosen.point_lanes = static_cast<int>(std::gcd<int64_t>(nest.points(), side));
    chosen.row_lanes = static_cast<int>(std::gcd<int64_t>(nest.extents[nest.row], side));
    chosen.row_unroll =
        body.most_repeats(side * side / (chosen.point_lanes * chosen.row_lanes), chosen.point_lanes * chosen.row_lanes);
    chosen.row_fastest = true;
    chosen.row_threads = 8;
    chosen.point_threads = kBlockThreads / chosen.row_threads;
}

/// Says whether a block's registers can hold the columns of a whole cache line, with this many to a thread.
bool hold_columns(const Nest& nest, const Body& body, int lanes, Schedule& chosen) {
    constexpr int kLineBytes = 128;
    const int64_t length = nest.extents[nest.row];
    const int64_t row_threads = ceil_power_of_two(ceil_div(length, most_held(body, lanes)));
    // Narrow elements have so much work for each byte that it matters more for two blocks to share a multiprocessor.
    const int fewest_points = body.element_bytes < 4 ? kWarp / 2 : kLineBytes / body.element_bytes;
    const int64_t point_threads = std::max(kBlockThreads / row_threads, ceil_power_of_two(fewest_points / lanes));
    if (point_threads * row_threads > kMostThreads) return false;
    chosen.point_lanes = lanes;
    chosen.point_threads = static_cast<int>(point_threads);
    chosen.row_threads = static_cast<int>(row_threads);
    cover_in_one_round(length, true, chosen);
    return true;
}

/// Whether many points read each of the row's elements, as in a sum over all pairs.
bool shares_steps(const Nest& nest) {
    return std::ranges::all_of(accesses_of(nest), [&](const Access& access) {
        return (access.loops & loop_bit(nest.row)) == 0 ||
               access.buffer->size / nest.extents[nest.row] <= nest.points() / kWarp;
    });
}

/// Where loads hit the cache, instructions are what counts.
void take_steps_in_vectors(const Nest& nest, Body body, Schedule& chosen) {
    constexpr int kSteps = 8;
    body.loads /= 4;
    const int steps = body.most_repeats(kSteps, chosen.point_lanes);
    chosen.row_lanes = std::min({steps, 4, chosen.row_threads});
    chosen.row_unroll = steps / chosen.row_lanes;
    chosen.row_tail = nest.extents[nest.row] % chosen.row_lanes != 0;
}

/// Neighbouring threads read neighbouring points, as in a column sum.
void schedule_columns(const Nest& nest, const Body& body, int multiprocessors, Schedule& chosen) {
    const int64_t busy_threads = int64_t{multiprocessors} * kMostThreads;
    const int own_lanes = chosen.point_lanes;
    if (own_lanes == 1) {
        chosen.point_lanes = static_cast<int>(
            std::gcd<int64_t>(nest.points(), body.most_repeats(std::min(4, kVectorBytes / body.element_bytes))));
    }
    if (nest.passes.size() > 1) {
        // Each lane has states of its own, which compete with the columns for registers and are joined one by one.
        const int few_lanes = std::min(chosen.point_lanes, body.element_bytes < 8 ? 2 : 1);
        if (hold_columns(nest, body, own_lanes > 1 ? own_lanes : few_lanes, chosen)) return;
        if (nest.points() < busy_threads) chosen.point_lanes = own_lanes;
    }
    const int64_t groups = nest.points() / chosen.point_lanes;
    // With few columns, narrower blocks share the joining of the splits.
    const int64_t widest = groups <= 2 * kWarp ? 8 : groups <= 8 * kWarp ? 16 : kWarp;
    chosen.point_threads =
        groups >= busy_threads ? kBlockThreads : static_cast<int>(std::min(widest, ceil_power_of_two(groups)));
    chosen.row_threads = kBlockThreads / chosen.point_threads;
    chosen.row_unroll = body.most_repeats(chosen.point_lanes > 1 ? 4 : 8, chosen.point_lanes);
    if (nest.passes.size() > 1) return;
    if (shares_steps(nest)) return take_steps_in_vectors(nest, body, chosen);
    // Left to itself, the compiler saves registers by waiting for each load before it starts the next.
    constexpr double kLightInstructions = 32;
    constexpr int64_t kFewStates = 16;
    if (body.instructions <= kLightInstructions &&
        std::ssize(nest.passes[0].reductions) * chosen.point_lanes <= kFewStates)
        chosen.resident_blocks = kMostThreads / kBlockThreads;
}

/// Too few rows to fill the device are each shared by several blocks.
void split_rows(const Nest& nest, int multiprocessors, Schedule& chosen) {
    constexpr int64_t kBlocksPerMultiprocessor = 24;
    constexpr int64_t kPartialsPerThread = 16;
    constexpr int64_t kFewestRounds = 2;
    // Below this, a split's own state is much of what it moves.
    constexpr int64_t kFewestSteps = 512;
    if (nest.passes.size() > 1 || chosen.row_on_chip || chosen.blocks > kTicketCount) return;
    const int64_t length = nest.extents[nest.row];
    const int64_t rounds = length / (int64_t{chosen.row_lanes} * chosen.row_unroll * chosen.row_threads);
    const int64_t most = chosen.blocks >= multiprocessors ? length / kFewestSteps : length;
    chosen.splits = std::max<int64_t>(1, std::min({kBlocksPerMultiprocessor * multiprocessors / chosen.blocks, most,
                                                   rounds / kFewestRounds, kPartialsPerThread * chosen.row_threads}));
    // Blocks that all run at once leave no half-empty last wave, if they nearly fill the device.
    const int64_t wave = int64_t{chosen.resident_blocks} * multiprocessors;
    const int64_t in_one_wave = std::max<int64_t>(1, wave / chosen.blocks);
    if (wave > 0 && 10 * in_one_wave * chosen.blocks >= 7 * wave) chosen.splits = std::min(chosen.splits, in_one_wave);
    if (chosen.splits == 1) return;
    const int64_t states = std::ssize(nest.passes[0].reductions) * chosen.point_lanes;
    chosen.scratch_bytes = states * chosen.splits * chosen.blocks * chosen.point_threads * reducers::kMostStateBytes;
}

/// Checking for the row's end costs as much as a narrow load does. But a warp whose threads part there runs both ways.
bool wants_last_round_apart(const Nest& nest, const Body& body, const Schedule& chosen) {
    constexpr int64_t kFewestRounds = 4;
    const int lanes = chosen.row_lanes * chosen.point_lanes;
    const int64_t round = int64_t{chosen.row_lanes} * chosen.row_unroll * chosen.row_threads;
    return !chosen.row_on_chip && chosen.row_unroll > 1 && lanes * body.element_bytes < kVectorBytes &&
           body.allows(int64_t{2} * lanes * chosen.row_unroll) &&
           (!chosen.row_fastest || nest.extents[nest.row] >= kFewestRounds * round);
}

}  // namespace

void schedule_row(const Nest& nest, const jit::Machine& machine, Schedule& chosen) {
    const Body body = body_of(nest, chosen.unrolled, nest.row);
    const bool along_row = stride_penalty(nest, nest.row) <= stride_penalty(nest, kPointLoop);
    const int inner = small_inner_extent(nest);
    if (!along_row && body.allows(inner)) chosen.point_lanes = inner;
    chosen.row_fastest = along_row || nest.points() == chosen.point_lanes;
    if (nest.passes.size() == 1 && operands_cross(nest)) {
        schedule_patches(nest, body, chosen);
    } else if (chosen.row_fastest) {
        schedule_rows(nest, body, machine, chosen);
    } else {
        schedule_columns(nest, body, machine.multiprocessors, chosen);
    }
    chosen.blocks = ceil_div(nest.points() / chosen.point_lanes, chosen.point_threads);
    if (chosen.blocks > kMostBlocks)
        fail(Status::Shape, "size overflows: one kernel cannot reduce ", nest.points(), " long rows");
    split_rows(nest, machine.multiprocessors, chosen);
    chosen.row_last_round_apart = wants_last_round_apart(nest, body, chosen);
}

}  // namespace cudaops::cuda
