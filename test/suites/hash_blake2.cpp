// BLAKE2: <thimble/hash.h>. The known answers are the SHA-256 of what Python's hashlib gives.
#include "support/fixtures.hpp"
#include "support/guarded.hpp"
#include "support/hashing.hpp"

static Bytes counting_bytes(size_t length, size_t first = 0)
{
    Bytes bytes(length);
    for (size_t i = 0; i < length; i++) {
        bytes[i] = (first + i) % 251;
    }
    return bytes;
}

template <class State> struct Blake2 {
    size_t most;
    void (*begin)(State *, size_t, const void *, size_t);
    void (*feed)(State *, const void *, size_t);
    Status (*end)(uint8_t *, size_t, State *);

    Outcome ended(State &state, size_t length) const
    {
        const Guarded digest(blank(length), Place::before_guard);
        const Status status = end(static_cast<uint8_t *>(digest.out()), length, &state);
        EXPECT_TRUE(is_wiped(&state, sizeof state));
        return {status, digest.contents()};
    }

    /// Messages of up to three blocks and a byte, with every length of digest and of personalisation.
    std::string sweep() const
    {
        Bytes all;
        for (size_t length = 0; length <= 6 * most + 1; length++) {
            const Bytes message = counting_bytes(length);
            const Bytes personal = counting_bytes(length % (most / 4 + 1), 1);
            const Guarded whole(message, Place::before_guard);
            const size_t size = 1 + length % most;
            State once;
            begin(&once, size, personal.data(), personal.size());
            State pieces = once;
            feed(&once, whole.in(), length);
            in_pieces(message, [&](const uint8_t *bytes, size_t len) { feed(&pieces, bytes, len); });
            Bytes digest(size);
            EXPECT_EQ(end(digest.data(), size, &once), THIMBLE_OK);
            EXPECT_EQ(ended(pieces, size), success(digest));
            all.insert(all.end(), digest.begin(), digest.end());
        }
        return model::with_sha256.digest(all, 32).hex();
    }

    void check_refusals() const
    {
        const Bytes bytes(3 * most);
        const auto outcome = [&](size_t size, const void *personal, size_t personal_size) {
            State state;
            begin(&state, size, personal, personal_size);
            feed(&state, bytes.data(), bytes.size());
            return ended(state, most);
        };
        const Outcome refused = failure(THIMBLE_ERR_ARGUMENT, Bytes(most));
        EXPECT_EQ(outcome(0, nullptr, 0), refused);
        EXPECT_EQ(outcome(most + 1, nullptr, 0), refused);
        EXPECT_EQ(outcome(most + 256, nullptr, 0), refused);
        EXPECT_EQ(outcome(most, nullptr, 1), refused);
        EXPECT_EQ(outcome(most, bytes.data(), most / 4 + 1), refused);
        EXPECT_EQ(outcome(most - 1, nullptr, 0), failure(THIMBLE_ERR_LENGTH, Bytes(most)));
        State wiped{};
        EXPECT_EQ(ended(wiped, most), refused);
    }
};

static const Blake2<thimble_blake2b> blake2b_calls = {THIMBLE_BLAKE2B_MAX_BYTES, thimble_blake2b_begin,
                                                      thimble_blake2b_feed, thimble_blake2b_end};
static const Blake2<thimble_blake2s> blake2s_calls = {THIMBLE_BLAKE2S_MAX_BYTES, thimble_blake2s_begin,
                                                      thimble_blake2s_feed, thimble_blake2s_end};

TEST(HashBlake2, EveryLengthOfThreeBlocks)
{
    EXPECT_EQ(blake2b_calls.sweep(), "1f56414d26210b4eb071feb51838d5317c7c16dbb8d0043816a47f9615f523bc");
    EXPECT_EQ(blake2s_calls.sweep(), "e55ec33aac9647bc4e5204332d22e5cf097af19629c1eef286ef6ae4b59b5981");
}

TEST(HashBlake2, MistakesAreReportedAtTheEnd)
{
    blake2b_calls.check_refusals();
    blake2s_calls.check_refusals();
}

TEST(HashBlake2, Expander)
{
    const Bytes message = counting_bytes(200);
    Bytes all;
    for (const size_t dst_length : {1, 255, 256}) {
        thimble_expander expander;
        thimble_expander_begin_blake2b(&expander, counting_bytes(dst_length).data(), dst_length);
        thimble_expander_feed(&expander, message.data(), message.size());
        all.resize(all.size() + 150);
        ASSERT_EQ(thimble_expander_end(&all[all.size() - 150], 150, &expander), THIMBLE_OK);
    }
    EXPECT_EQ(model::with_sha256.digest(all, 32).hex(),
              "2f735d2198c0d4104ea14ff0ef1efa9be5062022f24395713e51d59c546fc0fa");
}
