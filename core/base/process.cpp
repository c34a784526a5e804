#include "base/process.hpp"

#include <pthread.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <vector>

namespace cudaops {
namespace {

std::atomic<int> depth;

/// The mutexes of one order. A list is locked only when its turn comes, since the holder of an earlier mutex may
/// be about to add to it.
struct MutexList {
    std::mutex guard;
    std::vector<std::mutex*> members;
};

struct ForkHandlers {
    std::array<MutexList, 2> lists;

    ForkHandlers() {
        pthread_atfork(lock_all, unlock_all, [] {
            ++depth;
            unlock_all();
        });
    }

    static void lock_all() {
        for (MutexList& list : immortal<ForkHandlers>().lists) {
            list.guard.lock();
            for (std::mutex* member : list.members) member->lock();
        }
    }

    static void unlock_all() {
        for (MutexList& list : immortal<ForkHandlers>().lists) {
            for (std::mutex* member : list.members) member->unlock();
            list.guard.unlock();
        }
    }
};

}  // namespace

Mutex::Mutex(Order order) {
    MutexList& list = immortal<ForkHandlers>().lists[static_cast<size_t>(order)];
    const std::lock_guard lock(list.guard);
    list.members.push_back(this);
}

int fork_depth() { return depth.load(std::memory_order_relaxed); }

std::optional<std::string> environment(const char* name) {
    const char* value = secure_getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

}  // namespace cudaops
