#pragma once

#include <pthread.h>

#include <cstdint>
#include <mutex>
#include <new>
#include <optional>
#include <string>

/// What lets the library outlive exit() and fork().
namespace cudaops {

/// The process's one T. It is never destroyed, since finalizers and other threads still call in during exit.
template <class T>
T& immortal() {
    static T* const instance = new T();
    return *instance;
}

/// The calling thread's T, destroyed when the thread ends. Unlike a thread_local, the main thread's survives into
/// exit handlers and static destructors, which may still call the library.
template <class T>
T& per_thread() {
    static const pthread_key_t key = [] {
        pthread_key_t made{};
        if (pthread_key_create(&made, [](void* instance) { delete static_cast<T*>(instance); }) != 0)
            throw std::bad_alloc();
        return made;
    }();
    auto* instance = static_cast<T*>(pthread_getspecific(key));
    if (instance == nullptr) {
        instance = new T();
        pthread_setspecific(key, instance);
    }
    return *instance;
}

/// A mutex that fork() waits for, so the child finds it free and its data whole. It must never be destroyed.
class Mutex : public std::mutex {
public:
    /// A thread that holds one mutex takes only mutexes of a later order.
    enum class Order : uint8_t { Graph, Leaf };

    explicit Mutex(Order order = Order::Leaf);
};

/// How many forks lie between this process and the first one that made a Mutex.
int fork_depth();

/// An environment variable's value, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

}  // namespace cudaops
