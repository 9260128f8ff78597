// SHA-2 and expand_message: <thimble/hash.h>.
#include "support/fixtures.hpp"
#include "support/guarded.hpp"
#include "support/hashing.hpp"

template <class State>
static void check_sha(const model::HashFunction &hash, void (*begin)(State *),
                      void (*feed)(State *, const void *, size_t), void (*end)(uint8_t *, State *))
{
    for (size_t length = 0; length <= 3 * hash.block; length++) {
        const Bytes message = rng().bytes(length);
        const Guarded whole(message, byte_places.at(length % 3));
        State once;
        State pieces;
        begin(&once);
        begin(&pieces);
        feed(&once, whole.in(), length);
        in_pieces(message, [&](const uint8_t *bytes, size_t len) { feed(&pieces, bytes, len); });
        for (State *state : {&once, &pieces}) {
            const Guarded digest(blank(hash.size), Place::before_guard);
            end(static_cast<uint8_t *>(digest.out()), state);
            ASSERT_EQ(digest.contents(), hash.digest(message, hash.size)) << message;
            ASSERT_TRUE(is_wiped(state, sizeof *state));
        }
    }
}

TEST(HashSha2, EveryLengthOfThreeBlocks)
{
    check_sha(model::with_sha256, thimble_sha256_begin, thimble_sha256_feed, thimble_sha256_end);
    check_sha(model::with_sha384, thimble_sha384_begin, thimble_sha384_feed, thimble_sha384_end);
    check_sha(model::with_sha512, thimble_sha512_begin, thimble_sha512_feed, thimble_sha512_end);
}

TEST(HashSha2, TheModelGivesTheStandardsExamples)
{
    const Bytes abc = {'a', 'b', 'c'};
    EXPECT_EQ(model::with_sha256.digest(abc, 32).hex().substr(0, 16), "ba7816bf8f01cfea");
    EXPECT_EQ(model::with_sha384.digest(abc, 48).hex().substr(0, 16), "cb00753f45a35e8b");
    EXPECT_EQ(model::with_sha512.digest(abc, 64).hex().substr(0, 16), "ddaf35a193617aba");
}

struct HashExpander : testing::Test {
    const Bytes message = rng().bytes(rng().index(300));
    const Bytes dst = rng().bytes(20);

    static Outcome expanded(thimble_expander expander, size_t length)
    {
        const Guarded out(blank(length), Place::before_guard);
        const Status status = thimble_expander_end(static_cast<uint8_t *>(out.out()), length, &expander);
        EXPECT_TRUE(is_wiped(&expander, sizeof expander));
        return {status, out.contents()};
    }

    static Outcome refused(Status status = THIMBLE_ERR_ARGUMENT)
    {
        return failure(status, Bytes(100));
    }
};

TEST_F(HashExpander, LengthsOfTagsAndOutputs)
{
    for (const auto *hash : {&model::with_sha256, &model::with_sha384, &model::with_sha512,
                             &model::with_blake2b, &with_wide_block, &with_extendable}) {
        const CallersHash callers(*hash);
        for (const size_t dst_length : {1, 254, 255, 256, 600}) {
            const Bytes tag = rng().bytes(dst_length);
            for (const size_t length : {size_t{0}, size_t{1}, hash->size, hash->size + 1, rng().index(700)}) {
                const Outcome expected = success(expand_message(*hash, message, tag, length));
                ASSERT_EQ(expanded(fed(callers, message, tag), length), expected);
                if (hash != &with_wide_block && hash != &with_extendable) {
                    ASSERT_EQ(expanded(fed(*hash, message, tag), length), expected);
                }
            }
        }
    }
}

TEST_F(HashExpander, TheLongestOutput)
{
    for (const auto *hash : {&model::with_sha256, &model::with_sha384, &model::with_sha512}) {
        const size_t most = 255 * hash->size;
        const thimble_expander expander = fed(*hash, message, dst);
        EXPECT_EQ(expanded(expander, most), success(expand_message(*hash, message, dst, most)));
        EXPECT_EQ(expanded(expander, most + 1), failure(THIMBLE_ERR_LENGTH, Bytes(most + 1)));
    }
    const CallersHash callers(with_extendable);
    EXPECT_EQ(expanded(fed(callers, message, dst), 65535),
              success(expand_message(with_extendable, message, dst, 65535)));
    EXPECT_EQ(expanded(fed(callers, message, dst), 65536).status, THIMBLE_ERR_LENGTH);
}

TEST_F(HashExpander, MistakesAreReportedAtTheEnd)
{
    EXPECT_EQ(expanded(fed(model::with_sha256, message, {}), 100), refused());

    thimble_expander expander{};
    EXPECT_EQ(expanded(expander, 100), refused());
    thimble_expander_feed(&expander, dst.data(), dst.size());
    EXPECT_EQ(expanded(expander, 100), refused());
    thimble_expander_begin_sha256(&expander, nullptr, 1);
    EXPECT_EQ(expanded(expander, 100), refused());
    thimble_expander_begin_custom(&expander, nullptr, dst.data(), dst.size());
    EXPECT_EQ(expanded(expander, 100), refused());

    expander = fed(model::with_sha256, message, dst);
    thimble_expander_feed(&expander, nullptr, 1);
    EXPECT_EQ(expanded(expander, 100), refused());
    expander = fed(model::with_sha256, message, dst);
    EXPECT_EQ(thimble_expander_end(nullptr, 1, &expander), THIMBLE_ERR_ARGUMENT);
}

TEST_F(HashExpander, AnUnusableHashIsNeverCalled)
{
    using Function = thimble_hash_function &;
    const std::vector<void (*)(Function)> faults = {
        [](Function f) { f.digest_bytes = 31; }, [](Function f) { f.digest_bytes = 65; },
        [](Function f) { f.block_bytes = 31; },  [](Function f) { f.begin = nullptr; },
        [](Function f) { f.feed = nullptr; },    [](Function f) { f.read = nullptr; },
        [](Function f) { f.size = 0; },          [](Function f) { f.size -= sizeof f.context + 1; },
        [](Function f) { f.size = 4097; }};
    for (const auto spoil : faults) {
        CallersHash callers(with_wide_block);
        spoil(callers.function);
        EXPECT_EQ(expanded(fed(callers, message, dst), 100), refused());
        EXPECT_EQ(callers.calls, 0U);
    }
}

TEST_F(HashExpander, MembersOfALaterReleaseMustBeZero)
{
    const CallersHash callers(with_wide_block);
    struct {
        thimble_hash_function function;
        size_t later;
    } longer = {callers.function, 0};
    longer.function.size = sizeof longer;
    const auto outcome = [&] {
        thimble_expander expander;
        thimble_expander_begin_custom(&expander, &longer.function, dst.data(), dst.size());
        return expanded(expander, 100);
    };
    EXPECT_EQ(outcome(), success(expand_message(with_wide_block, {}, dst, 100)));
    longer.later = 1;
    EXPECT_EQ(outcome(), refused(THIMBLE_ERR_UNSUPPORTED));
}

TEST_F(HashExpander, EachCallbackMayFail)
{
    const Bytes long_dst = rng().bytes(256);
    for (const auto *hash : {&with_wide_block, &with_extendable}) {
        for (size_t call = 0;; call++) {
            CallersHash callers(*hash);
            callers.failing_call = call;
            const Outcome got = expanded(fed(callers, Bytes{1}, long_dst), 100);
            if (callers.calls <= call) {
                break;
            }
            ASSERT_EQ(got, refused(CallersHash::refusal)) << call;
        }
    }
}
