#include "support/watch.hpp"

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <map>
#include <mutex>

namespace
{

// Outside a Watch no lock is taken, since one would hide races and could be held across a fork.
std::atomic<bool> watching{false};
std::mutex lock;
Faults planned;
Usage seen;
std::map<void *, size_t> blocks;

bool refuses(const Refusals &refusals, size_t number)
{
    return refusals.first <= number && number < refusals.end;
}

} // namespace

Watch::Watch(const Faults &faults)
{
    planned = faults;
    seen = {};
    blocks.clear();
    watching = true;
}

Watch::~Watch()
{
    watching = false;
}

Usage Watch::usage()
{
    const std::scoped_lock hold(lock);
    return seen;
}

void Watch::stop_refusing()
{
    const std::scoped_lock hold(lock);
    planned = {};
}

// test/binary/check_library.py proves that the library has no other way to get memory or threads.
// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker dictates these names.
extern "C" {

void *__real_malloc(size_t size);
int __real_getentropy(void *buffer, size_t length);
void __real_free(void *block);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                          void *argument);
int __real_pthread_join(pthread_t thread, void **value);

int __wrap_getentropy(void *buffer, size_t length)
{
    const int status = __real_getentropy(buffer, length);
    return watching && planned.no_entropy ? -1 : status;
}

void *__wrap_malloc(size_t size)
{
    if (!watching) {
        return __real_malloc(size);
    }
    const std::scoped_lock hold(lock);
    void *block = refuses(planned.allocations, seen.allocations++) ? nullptr : __real_malloc(size);
    if (block != nullptr) {
        blocks[block] = size;
        seen.live_bytes += size;
        seen.peak_bytes = std::max(seen.peak_bytes, seen.live_bytes);
    }
    return block;
}

void __wrap_free(void *block)
{
    if (watching) {
        const std::scoped_lock hold(lock);
        seen.live_bytes -= blocks[block];
        blocks.erase(block);
    }
    __real_free(block);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                          void *argument)
{
    if (!watching) {
        return __real_pthread_create(thread, attributes, start, argument);
    }
    const std::scoped_lock hold(lock);
    const int error = refuses(planned.threads, seen.threads++)
                          ? EAGAIN
                          : __real_pthread_create(thread, attributes, start, argument);
    if (error == 0) {
        seen.peak_threads = std::max(seen.peak_threads, ++seen.live_threads);
    }
    return error;
}

int __wrap_pthread_join(pthread_t thread, void **value)
{
    const int error = __real_pthread_join(thread, value);
    if (watching && error == 0) {
        const std::scoped_lock hold(lock);
        seen.live_threads--;
    }
    return error;
}
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
