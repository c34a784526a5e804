#pragma once

#include "base/error.hpp"

/// Asks the garbage collectors of Java and C# for dead handles, since they cannot feel device memory.
/// Call these holding no lock.
namespace cudaops {

using Collector = void (*)(void* context);

void add_collector(Collector collector, void* context);
void remove_collector(Collector collector, void* context);

/// Runs every collector. False if there is none, or if a collector is what called.
bool collect();

/// Whether live bytes or handles have doubled, above a floor, since they were last at their lowest. Needs no care
/// with locks.
bool has_grown();

inline void collect_if_grown() {
    if (has_grown()) collect();
}

/// How often to collect for one failed allocation. Once is too few, as other threads may take what it frees.
inline constexpr int kCollectionsBeforeFailing = 4;

/// Calls `attempt`, and again after a collection while it runs out of memory.
template <class Attempt>
auto collecting_on_failure(const Attempt& attempt) {
    for (int failures = 0;; ++failures) {
        try {
            return attempt();
        } catch (const Error& error) {
            if (error.status() != Status::OutOfMemory || failures == kCollectionsBeforeFailing || !collect()) throw;
        }
    }
}

}  // namespace cudaops
