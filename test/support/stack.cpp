#include "support/stack.hpp"

#include "support/settings.hpp"

#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <stdexcept>

namespace
{

/// So wide that no frame can step over it.
constexpr size_t guard_size = size_t{4} << 20U;

void *call(void *work)
{
    (*static_cast<std::function<void()> *>(work))();
    return nullptr;
}

} // namespace

Stack::Stack(size_t size)
    : size_(size), mapping_(static_cast<uint8_t *>(
                       mmap(nullptr, guard_size + size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)))
{
    if (mapping_ == MAP_FAILED || mprotect(mapping_ + guard_size, size, PROT_READ | PROT_WRITE) != 0) {
        throw std::runtime_error("cannot map a stack");
    }
}

Stack::~Stack()
{
    munmap(mapping_, guard_size + size_);
}

void Stack::run(std::function<void()> work)
{
    pthread_attr_t attributes;
    pthread_t thread{};
    if (pthread_attr_init(&attributes) != 0 ||
        (!sanitized && pthread_attr_setstack(&attributes, mapping_ + guard_size, size_) != 0) ||
        pthread_create(&thread, &attributes, call, &work) != 0) {
        throw std::runtime_error("cannot start a thread");
    }
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
}

bool Stack::holds(const Bytes &pattern) const
{
    const uint8_t *start = mapping_ + guard_size;
    return std::search(start, start + size_, pattern.begin(), pattern.end()) != start + size_;
}

Bytes Stack::contents() const
{
    Bytes bytes(size_);
    std::copy_n(mapping_ + guard_size, size_, bytes.begin());
    return bytes;
}
