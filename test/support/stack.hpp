// A thread's stack that a test owns, and can read afterwards.
#pragma once

#include "support/api.hpp"

#include <functional>

inline constexpr size_t small_stack = size_t{128} * 1024;

class Stack
{
  public:
    explicit Stack(size_t size);
    ~Stack();
    Stack(const Stack &) = delete;
    Stack &operator=(const Stack &) = delete;

    /// Runs work on a new thread and waits for it. Under a sanitizer the thread has a stack of its own.
    void run(std::function<void()> work);

    [[nodiscard]] Bytes contents() const;
    [[nodiscard]] bool holds(const Bytes &pattern) const;

  private:
    size_t size_;
    uint8_t *mapping_;
};
