// Host loops on every core, which keep the making of inputs and the checking of results short.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

namespace cudaops::bench {

// Calls body(begin, end) on ranges of `chunk` items that cover [0, count). The ranges are the same on any machine.
template <class Body>
void parallel_chunks(int64_t count, int64_t chunk, const Body& body) {
    std::atomic<int64_t> next = 0;
    std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (int64_t begin = next.fetch_add(chunk); begin < count; begin = next.fetch_add(chunk)) {
                body(begin, std::min(count, begin + chunk));
            }
        });
    }
}

// {value(0), ..., value(count - 1)}
template <class Value>
std::vector<double> tabulate(int64_t count, const Value& value) {
    std::vector<double> table(count);
    parallel_chunks(count, 1, [&](int64_t i, int64_t) { table[i] = value(i); });
    return table;
}

}  // namespace cudaops::bench
