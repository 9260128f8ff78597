#include "support/hashing.hpp"

#include "model/sha256.hpp"
#include "support/settings.hpp"

#include <gtest/gtest.h>

#include <algorithm>

const model::HashFunction with_wide_block = {[](const Bytes &in, size_t) { return model::sha256(in); }, 32,
                                             136};
const model::HashFunction with_echo = {[](const Bytes &in, size_t length) { return in.slice(0, length); }, 32,
                                       0};

static Bytes counter_mode(const Bytes &message, size_t length)
{
    const Bytes key = model::sha256(message);
    Bytes out;
    while (out.size() < length) {
        out += model::sha256(key + model::to_bytes(out.size(), 4));
    }
    return out.slice(0, length);
}

const model::HashFunction with_extendable = {counter_mode, 40, 0};

CallersHash::CallersHash(const model::HashFunction &hash) : function(), hash_(hash)
{
    function.size = sizeof function;
    function.digest_bytes = static_cast<uint16_t>(hash.size);
    function.block_bytes = static_cast<uint16_t>(hash.block);
    function.context = this;
    function.begin = [](void *context) {
        auto &self = *static_cast<CallersHash *>(context);
        self.input_.clear();
        self.position_ = 0;
        return self.count();
    };
    function.feed = [](void *context, const uint8_t *bytes, size_t len) {
        auto &self = *static_cast<CallersHash *>(context);
        EXPECT_TRUE(len > 0 && self.position_ == 0);
        self.input_ += Bytes(bytes, bytes + len);
        return self.count();
    };
    function.read = [](void *context, uint8_t *out, size_t len) {
        return static_cast<CallersHash *>(context)->read(out, len);
    };
}

Status CallersHash::count()
{
    EXPECT_LE(calls, failing_call) << "a callback ran after one had failed";
    return calls++ == failing_call ? refusal : Status{THIMBLE_OK};
}

Status CallersHash::read(uint8_t *out, size_t len)
{
    EXPECT_TRUE(hash_.block == 0 ? len > 0 : len == hash_.size && position_ == 0);
    const Bytes piece = hash_.digest(input_, position_ + len).slice(position_, len);
    std::copy(piece.begin(), piece.end(), out);
    position_ += len;
    return count();
}

void in_pieces(const Bytes &message, const std::function<void(const uint8_t *, size_t)> &feed)
{
    feed(nullptr, 0);
    for (size_t done = 0; done < message.size();) {
        const size_t piece = rng().index(message.size() - done + 1);
        feed(message.data() + done, piece);
        done += piece;
    }
}

static thimble_expander after_feeding(thimble_expander expander, const Bytes &message)
{
    in_pieces(message,
              [&](const uint8_t *bytes, size_t len) { thimble_expander_feed(&expander, bytes, len); });
    return expander;
}

thimble_expander fed(const model::HashFunction &hash, const Bytes &message, const Bytes &dst)
{
    const std::array begin = {thimble_expander_begin_sha256, thimble_expander_begin_sha384,
                              thimble_expander_begin_sha512};
    thimble_expander expander;
    (&hash == &model::with_blake2b ? thimble_expander_begin_blake2b
                                   : begin.at((hash.size - 32) / 16))(&expander, dst.data(), dst.size());
    return after_feeding(expander, message);
}

thimble_expander fed(const CallersHash &hash, const Bytes &message, const Bytes &dst)
{
    thimble_expander expander;
    thimble_expander_begin_custom(&expander, &hash.function, dst.data(), dst.size());
    return after_feeding(expander, message);
}

bool is_wiped(const void *object, size_t size)
{
    const auto *bytes = static_cast<const uint8_t *>(object);
    return std::all_of(bytes, bytes + size, [](uint8_t byte) { return byte == 0; });
}
