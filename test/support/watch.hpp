// Counts the library's allocations and threads, and makes the system refuse it. The linker's --wrap routes
// its calls here.
#pragma once

#include <cstddef>
#include <cstdint>

/// The requests with numbers in [first, end) are refused. The first has number 0.
struct Refusals {
    size_t first = 0;
    size_t end = 0;
};

inline constexpr Refusals refuse_all = {0, SIZE_MAX};

struct Faults {
    Refusals allocations;
    Refusals threads;
    bool no_entropy = false;
};

struct Usage {
    size_t allocations = 0; ///< Requests, granted or not.
    size_t live_bytes = 0;
    size_t peak_bytes = 0;
    size_t threads = 0; ///< Requests, granted or not.
    size_t live_threads = 0;
    size_t peak_threads = 0;
};

/// In force during its lifetime. There is at most one at a time.
class Watch
{
  public:
    explicit Watch(const Faults &faults = {});
    ~Watch();
    Watch(const Watch &) = delete;
    Watch &operator=(const Watch &) = delete;

    [[nodiscard]] static Usage usage();
    static void stop_refusing();
};
