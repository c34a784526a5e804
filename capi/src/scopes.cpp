#include <algorithm>
#include <vector>

#include "base/process.hpp"
#include "entry.hpp"
#include "handles.hpp"
#include "memory/collector.hpp"

namespace cudaops::capi {
namespace {

/// The handles that one thread's open scopes own, as one stack in which NULL marks the start of each scope.
class Scopes {
public:
    void begin() { owned_.push_back(nullptr); }

    void end() noexcept {
        while (!owned_.empty()) {
            cudaops_array handle = owned_.back();
            owned_.pop_back();
            if (handle == nullptr) return;
            handles::erase(handle);
        }
    }

    void adopt(cudaops_array handle) {
        if (owned_.empty()) return;
        // A long scope whose handles are released by hand would otherwise grow for ever.
        if (owned_.size() == owned_.capacity() && owned_.size() >= kLongScope) {
            std::erase_if(owned_, [](cudaops_array owned) { return owned != nullptr && !handles::find(owned); });
            owned_.reserve(2 * owned_.size());
        }
        owned_.push_back(handle);
    }

    void move_out(cudaops_array handle, bool of_all) {
        const auto found = std::find(owned_.rbegin(), owned_.rend(), handle);
        if (found == owned_.rend()) return;
        const auto place = std::prev(found.base());
        const auto scope_start = std::prev(std::find(found, owned_.rend(), nullptr).base());
        if (of_all || scope_start == owned_.begin()) {
            owned_.erase(place);
        } else {
            std::rotate(scope_start, place, std::next(place));
        }
    }

private:
    static constexpr size_t kLongScope = 1024;

    std::vector<cudaops_array> owned_;
};

cudaops_array moved_out(const char* function, cudaops_array handle, bool of_all) {
    return returning<cudaops_array>(function, nullptr, [&] {
        optional_array_of(handle);
        per_thread<Scopes>().move_out(handle, of_all);
        return handle;
    });
}

}  // namespace

cudaops_array new_handle(Array array) {
    collect_if_grown();
    cudaops_array handle = handles::insert(std::move(array));
    try {
        per_thread<Scopes>().adopt(handle);
    } catch (...) {
        handles::erase(handle);
        throw;
    }
    return handle;
}

}  // namespace cudaops::capi

using namespace cudaops;
using namespace cudaops::capi;

void cudaops_release(cudaops_array a) { handles::erase(a); }

void cudaops_scope_begin(void) {
    returning_status(__func__, [] { per_thread<Scopes>().begin(); });
}

void cudaops_scope_end(void) {
    returning_status(__func__, [] { per_thread<Scopes>().end(); });
}

cudaops_array cudaops_keep(cudaops_array a) { return moved_out(__func__, a, false); }

cudaops_array cudaops_detach(cudaops_array a) { return moved_out(__func__, a, true); }
