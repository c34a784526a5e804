#include "base/log.hpp"

#include <cstdio>

#include "base/process.hpp"

namespace cudaops {
namespace {

struct Sink {
    LogCallback callback = nullptr;
    void* context = nullptr;
};

struct Log {
    Mutex mutex;
    Sink sink;
};

}  // namespace

void set_log_callback(LogCallback callback, void* context) {
    auto& log = immortal<Log>();
    const std::lock_guard lock(log.mutex);
    log.sink = {callback, context};
}

void warn(const std::string& message) {
    auto& log = immortal<Log>();
    std::unique_lock lock(log.mutex);
    const Sink sink = log.sink;
    lock.unlock();
    if (sink.callback != nullptr) {
        sink.callback(message.c_str(), sink.context);
    } else {
        static_cast<void>(std::fprintf(stderr, "cudaops: %s\n", message.c_str()));
    }
}

}  // namespace cudaops
