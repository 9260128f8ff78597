// Expanders on each kind of hash, beside the model's.
#pragma once

#include "model/rfc9380.hpp"
#include "support/api.hpp"

#include <functional>

/// A model's hash behind the callbacks of a thimble_hash_function. It checks how it is called.
class CallersHash
{
  public:
    static constexpr Status refusal = 77;

    explicit CallersHash(const model::HashFunction &hash);
    CallersHash(const CallersHash &) = delete;
    CallersHash &operator=(const CallersHash &) = delete;

    thimble_hash_function function;
    size_t calls = 0;
    size_t failing_call = SIZE_MAX; ///< Counted from zero; it returns `refusal`.

  private:
    Status count();
    Status read(uint8_t *out, size_t len);

    const model::HashFunction &hash_;
    Bytes input_;
    size_t position_ = 0;
};

/// A sponge's sizes on SHA-256, and an extendable output made of it. Neither is any standard's.
extern const model::HashFunction with_wide_block, with_extendable;

/// An extendable output that repeats the start of its message, so that a test chooses the uniform bytes.
extern const model::HashFunction with_echo;

/// An expander that has been fed in random pieces: on the library's own hash, or on the caller's.
thimble_expander fed(const model::HashFunction &hash, const Bytes &message, const Bytes &dst);
thimble_expander fed(const CallersHash &hash, const Bytes &message, const Bytes &dst);

/// Calls feed on consecutive pieces of the message, some of them empty.
void in_pieces(const Bytes &message, const std::function<void(const uint8_t *, size_t)> &feed);

bool is_wiped(const void *object, size_t size);
