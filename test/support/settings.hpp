// What the environment asks of a run, and randomness that its seed replays.
#pragma once

#include "model/field.hpp"

#include <string>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

/// Sanitizers pad every frame and keep watch over every thread, which rules out a few tests.
#ifdef SANITIZED
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

/// Whether the tests were cross-compiled to run under an emulator.
inline constexpr bool emulated = EMULATED;

/// THIMBLE_TEST_SEED, or a fresh one.
uint64_t run_seed();

/// THIMBLE_TEST_EFFORT times the curve's THIMBLE_TEST_SHARE. All are percentages, and the defaults are 100.
size_t effort();

/// A count of rounds, scaled by the effort; at least one.
size_t rounds(size_t at_full_effort);

/// A stream that depends only on the seed and a name.
class Random
{
  public:
    explicit Random(const std::string &name);
    void restart(const std::string &name);

    model::Int below(const model::Int &bound);
    size_t index(size_t count);
    model::Bytes bytes(size_t length);
    model::Element element(const model::Field &field);

    /// An integer with long runs of ones and zeros, which provoke carries.
    model::Int streaky(size_t bits);

    template <class T> const T &pick(const std::vector<T> &values)
    {
        return values[index(values.size())];
    }

  private:
    gmp_randclass state_{gmp_randinit_lc_2exp_size, 128};
};

/// The stream of the running test, which does not depend on the tests before it.
Random &rng();

/// All of the values at full effort, and otherwise the first and a random share of the rest.
template <class T> std::vector<T> thinned(const std::vector<T> &values)
{
    std::vector<T> kept;
    for (const T &value : values) {
        if (kept.empty() || rng().index(100) < effort()) {
            kept.push_back(value);
        }
    }
    return kept;
}

/// During its lifetime rng() is another stream. What tests share is made under one, so that a test draws the
/// same values whether or not it is the first to ask.
class Detour
{
  public:
    explicit Detour(const std::string &name);
    ~Detour();
    Detour(const Detour &) = delete;
    Detour &operator=(const Detour &) = delete;

  private:
    Random own_;
    Random *previous_;
};
