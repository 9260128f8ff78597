#include "support/guarded.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

namespace
{

uint8_t *map_untouchable(size_t size)
{
    void *mapping = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) {
        throw std::runtime_error("mmap failed");
    }
    return static_cast<uint8_t *>(mapping);
}

} // namespace

Guarded::Guarded(const Bytes &contents, Place place)
    : size_(contents.size()), page_(static_cast<size_t>(sysconf(_SC_PAGESIZE))),
      room_((size_ / page_ + 1) * page_), mapping_(map_untouchable(room_ + (2 * page_))),
      start_(mapping_ + page_)
{
    if (place != Place::after_guard) {
        start_ += place == Place::before_guard ? room_ - size_ : 1;
    }
    protect(PROT_READ | PROT_WRITE);
    std::copy(contents.begin(), contents.end(), start_);
}

Guarded::~Guarded()
{
    munmap(mapping_, room_ + (2 * page_));
}

void *Guarded::out() const
{
    protect(PROT_READ | PROT_WRITE);
    return start_;
}

const void *Guarded::in() const
{
    protect(PROT_READ);
    return start_;
}

Bytes Guarded::contents() const
{
    return {start_, start_ + size_};
}

void Guarded::protect(int access) const
{
    if (mprotect(mapping_ + page_, room_, access) != 0) {
        throw std::runtime_error("mprotect failed");
    }
}
