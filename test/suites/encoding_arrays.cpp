// Decoding and checking arrays of points, exactly and by subset sums.
#include "model/sha256.hpp"
#include "support/fixtures.hpp"
#include "support/guarded.hpp"
#include "support/point_arrays.hpp"
#include "support/subsets.h"
#include "support/terms.hpp"
#include "support/watch.hpp"

#include <cstring>

struct PointArrays : GroupTest {
    const Bytes seed = rng().bytes(THIMBLE_SEED_BYTES);
    thimble_exec exec = with_threads(1);

    /// The identity, unless an array cannot hold it, as in SEC 1.
    [[nodiscard]] Point hole(Encoding encoding) const
    {
        const model::Codec codec = g.codec(encoding);
        return codec.encode(identity).size() == codec.size() ? identity : g.multiple(1);
    }

    /// On a toy curve, the identity may be among the terms.
    [[nodiscard]] Bytes members(size_t n) const
    {
        const Terms terms(g, n);
        Bytes points = terms.points;
        for (size_t i = 0; i < n; i++) {
            if (terms.logs[i] % r == 0) {
                points = with(points, i, hole(THIMBLE_COMPRESSED));
            }
        }
        return points;
    }

    [[nodiscard]] Bytes with(const Bytes &points, size_t index, const Point &point) const
    {
        return points.replaced(index * g.affine_size, to_memory(point));
    }

    [[nodiscard]] Outcome refusal(Status status, size_t first_bad, size_t n) const
    {
        return verdict(status, first_bad, g.invalid().repeated(n));
    }

    [[nodiscard]] Encoding any_encoding() const
    {
        return all_encodings.at(rng().index(all_encodings.size()));
    }
};

using EncodingArrays = PointArrays;
FOR_EACH_GROUP(EncodingArrays);

TEST_P(EncodingArrays, EveryTailLength)
{
    const Bytes all = members(66);
    for (const size_t n : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 31, 32, 33, 66}) {
        const Encoding encoding = any_encoding();
        const Bytes points = with(all, 5, hole(encoding)).slice(0, n * g.affine_size);
        for (const Check check : all_checks) {
            ASSERT_EQ(decode_points(g, check, encode_points(g, points, encoding), encoding, seed),
                      verdict(THIMBLE_OK, n, points));
        }
        ASSERT_EQ(check_points_in_memory(g, Check::exact, points, seed), verdict(THIMBLE_OK, n));
    }
}

TEST_P(EncodingArrays, EveryEncodingInPlaceOrNot)
{
    const size_t n = 11;
    for (const Encoding encoding : all_encodings) {
        const Bytes points = with(members(n), rng().index(n), hole(encoding));
        Bytes bytes = encode_points(g, points, encoding);
        for (const Check check : all_checks) {
            ASSERT_EQ(decode_points(g, check, bytes, encoding, seed), verdict(THIMBLE_OK, n, points));
        }
        if (bytes.size() == points.size()) {
            ASSERT_EQ(g.decode_array(bytes, nullptr, n, bytes, bytes.size(), encoding, nullptr), THIMBLE_OK);
            ASSERT_EQ(bytes, points);
        } else {
            const size_t length = bytes.size();
            const Bytes before = bytes += Bytes(points.size());
            ASSERT_EQ(g.decode_array(bytes, nullptr, n, bytes, length, encoding, nullptr),
                      THIMBLE_ERR_ARGUMENT);
            ASSERT_EQ(bytes, before);
        }
    }
}

TEST_P(EncodingArrays, AStrayInEachLane)
{
    const size_t n = 10;
    const Bytes good = members(n);
    size_t index = 0;
    for (const Point &stray : thinned(strays(g))) {
        index = (index + 1) % n;
        const Bytes points = with(good, index, stray);
        const Bytes bytes = encode_points(g, points, THIMBLE_COMPRESSED);
        ASSERT_EQ(decode_points(g, Check::exact, bytes, THIMBLE_COMPRESSED, seed),
                  refusal(THIMBLE_ERR_NOT_IN_SUBGROUP, index, n));
        ASSERT_EQ(decode_points(g, Check::unchecked, bytes, THIMBLE_COMPRESSED, seed),
                  verdict(THIMBLE_OK, n, points));
    }
}

// Each kind of fault is found at another stage, and comes first in its turn.
TEST_P(EncodingArrays, TheFirstFaultIsThatOfALoop)
{
    const size_t n = 70;
    const Bytes good = members(n);
    for (size_t round = 0; round < rounds(6); round++) {
        const Encoding encoding = any_encoding();
        const model::Codec codec = g.codec(encoding);
        const size_t size = codec.size();
        Bytes off = codec.encode(off_curve(g));
        while (codec.decode(off).status == THIMBLE_OK) {
            off = codec.encode(g.model.at(rng().element(g.model.field()), rng().element(g.model.field())));
        }
        std::vector<Bytes> faults = {Bytes(size, 0xFF), off, codec.encode(random_point(g))};
        std::rotate(faults.begin(), faults.begin() + static_cast<long>(round % 3), faults.end());

        Bytes bytes = encode_points(g, good, encoding);
        size_t place = rng().index(30);
        for (const Bytes &fault : faults) {
            bytes = bytes.replaced(place * size, fault);
            place += 1 + rng().index(round < 3 ? 2 : 19);
        }
        for (const Check check : all_checks) {
            Bytes point = blank(g.affine_size);
            Status status = THIMBLE_OK;
            size_t i = 0;
            for (; status == THIMBLE_OK; i++) {
                status = (check == Check::unchecked ? g.decode_unchecked
                                                    : g.decode)(point, &bytes.at(i * size), size, encoding);
            }
            exec.threads = 1 + rng().index(4);
            ASSERT_EQ(decode_points(g, check, bytes, encoding, seed, &exec), refusal(status, i - 1, n));
        }
    }
}

TEST_P(EncodingArrays, PointsInMemoryMayBeAnything)
{
    const size_t n = 40;
    const Bytes good = with(members(n), n - 1, off_curve(g));
    for (const Check check : {Check::exact, Check::seeded}) {
        const size_t index = rng().index(n - 1);
        for (const Outcome &bad : thinned(spoiled(g, good, index))) {
            exec.threads = 1 + rng().index(3);
            ASSERT_EQ(check_points_in_memory(g, check, bad.out, seed, &exec), verdict(bad.status, index));
        }
    }
}

TEST_P(EncodingArrays, BadArguments)
{
    const size_t n = 3;
    const Bytes points = members(n);
    const Bytes bytes = encode_points(g, points, THIMBLE_COMPRESSED);
    const auto decode = [&](size_t count, In in, size_t len, Encoding encoding, In randomness) {
        Bytes out = blank(points.size());
        size_t first_bad = 0;
        const Status status =
            g.decode_array_seeded(out, &first_bad, count, in, len, encoding, randomness, nullptr);
        return verdict(status, first_bad, out);
    };
    for (const size_t len : wrong_lengths(bytes.size())) {
        EXPECT_EQ(decode(n, bytes, len, THIMBLE_COMPRESSED, seed), refusal(THIMBLE_ERR_LENGTH, n, n));
    }
    for (const Encoding encoding : unknown_encodings) {
        EXPECT_EQ(decode(n, bytes, bytes.size(), encoding, seed), refusal(THIMBLE_ERR_ARGUMENT, n, n));
    }
    for (const size_t count : impossible_counts(g.affine_size)) {
        EXPECT_EQ(decode(count, bytes, count * g.declared_compressed, THIMBLE_COMPRESSED, seed),
                  verdict(THIMBLE_ERR_LENGTH, count, blank(points.size())));
        EXPECT_EQ(g.check_array(nullptr, points, count, nullptr), THIMBLE_ERR_LENGTH);
    }
    EXPECT_EQ(decode(n, nullptr, bytes.size(), THIMBLE_COMPRESSED, seed),
              refusal(THIMBLE_ERR_ARGUMENT, n, n));
    EXPECT_EQ(decode(n, bytes, bytes.size(), THIMBLE_COMPRESSED, nullptr),
              refusal(THIMBLE_ERR_ARGUMENT, n, n));
    EXPECT_EQ(g.decode_array(nullptr, nullptr, n, bytes, bytes.size(), THIMBLE_COMPRESSED, nullptr),
              THIMBLE_ERR_ARGUMENT);
    EXPECT_EQ(g.check_array(nullptr, nullptr, n, nullptr), THIMBLE_ERR_ARGUMENT);
    EXPECT_EQ(g.check_array_seeded(nullptr, points, n, nullptr, nullptr), THIMBLE_ERR_ARGUMENT);
}

using EncodingSeeded = PointArrays;
FOR_EACH_GROUP(EncodingSeeded);

TEST_P(EncodingSeeded, MembersPassHoweverTheyCollide)
{
    const size_t n = enough_for_sums + rng().index(8);
    const Point a = random_member(g);
    const Bytes nothing = to_memory(hole(THIMBLE_COMPRESSED));
    const Bytes colliding = to_memory(a) + to_memory(-a) + nothing + to_memory(a);
    for (const Bytes &points :
         {members(n), colliding.repeated(n).slice(0, n * g.affine_size), nothing.repeated(n)}) {
        const Encoding encoding = any_encoding();
        const Watch watch;
        ASSERT_EQ(decode_points(g, Check::seeded, encode_points(g, points, encoding), encoding, seed, &exec),
                  verdict(THIMBLE_OK, n, points));
        ASSERT_EQ(Watch::usage().allocations > 0, subject().has_pairing() && g.model.cofactor > 1)
            << "only subset sums take memory";
    }
}

// The strays come first, so that the exact scan that follows the sums is short.
TEST_P(EncodingSeeded, LoneAndCancellingPointsOfEachOrder)
{
    const size_t n = enough_for_sums;
    const Bytes good = members(n);
    for (const Point &t : thinned(torsion(g))) {
        const size_t index = rng().index(8);
        const Bytes lone = with(good, index, rng().index(2) == 0 && !t.is_far() ? t : t + random_member(g));
        const Bytes cancelling = with(lone, 8 + rng().index(n - 8), t.is_far() ? g.multiple(1) - t : -t);
        for (const Bytes &points : {lone, cancelling}) {
            ASSERT_EQ(check_points_in_memory(g, Check::seeded, points, seed, &exec),
                      verdict(THIMBLE_ERR_NOT_IN_SUBGROUP, index));
        }
    }
}

TEST_P(EncodingSeeded, TheFirstFaultOfAnySlice)
{
    if (g.model.cofactor == 1) {
        return;
    }
    const size_t n = (2 * enough_for_sums) + 3;
    const Point stray = torsion(g).front() + random_member(g);
    const Bytes good = members(n);
    exec.threads = 2;
    for (const size_t index : thinned<size_t>({n - 2, 0, (n / 2) - 1, n / 2})) {
        const Bytes points = with(with(good, index, stray), n - 2, stray);
        ASSERT_EQ(check_points_in_memory(g, Check::seeded, with(points, n - 1, off_curve(g)), seed, &exec),
                  verdict(THIMBLE_ERR_NOT_IN_SUBGROUP, index));
    }
    const Bytes bytes = encode_points(g, with(good, n - 1, stray), THIMBLE_UNCOMPRESSED);
    ASSERT_EQ(decode_points(g, Check::seeded, bytes, THIMBLE_UNCOMPRESSED, seed, &exec),
              refusal(THIMBLE_ERR_NOT_IN_SUBGROUP, n - 1, n));
    ASSERT_EQ(check_points_in_memory(g, Check::seeded, with(good, n - 1, off_curve(g)), seed, &exec),
              verdict(THIMBLE_ERR_NOT_ON_CURVE, n - 1));
}

// No verdict can show that the error is 2^-128 and not 2^-40, so this compares the sums themselves: each
// point must join each of the 128 on a fresh bit of the stream.
TEST_P(EncodingSeeded, SubsetSumsHaveBitsOfTheirOwn)
{
    constexpr size_t sums = 128;
    constexpr size_t n = 7;
    const uint64_t nonce = rng().index(1000);
    Bytes points;
    for (size_t i = 0; i < n; i++) {
        points += to_memory(g.multiple(two_to(i)));
    }
    const std::vector<std::pair<size_t, size_t>> plans = {
        {1 << 16, SIZE_MAX}, {256, SIZE_MAX}, {5000, SIZE_MAX}, {1 << 16, 2000 * g.affine_size + 60000}};
    for (const auto &[planned, room] : thinned(plans)) {
        Bytes found(sums * g.affine_size);
        const auto [width, grouped] =
            sum_subsets(found.data(), g.adder_scalar, planned, room, points.data(), n, seed.data(), nonce);

        Bytes stream;
        for (std::array<uint64_t, 2> position = {nonce, 0}; stream.size() < 2 * n * sums; position[1]++) {
            Bytes tail(sizeof position);
            std::memcpy(tail.data(), position.data(), tail.size());
            stream += model::sha256(seed + tail).reversed();
        }
        std::vector<Int> logs(sums + width);
        size_t used = 0;
        for (size_t done = 0; done < sums; done += size_t{grouped} * width) {
            for (size_t i = 0; i < n; i++) {
                for (size_t first = done; first < std::min(sums, done + (size_t{grouped} * width));
                     first += width) {
                    const Int digit = model::to_int(stream.slice(2 * used++, 2).reversed());
                    for (size_t bit = 0; bit < width; bit++) {
                        logs[first + bit] += model::bit(digit, bit) ? two_to(i) : 0;
                    }
                }
            }
        }
        for (size_t i = 0; i < sums; i++) {
            ASSERT_EQ(found.slice(i * g.affine_size, g.affine_size), to_memory(g.multiple(logs[i])))
                << "sum " << i << " of width " << width;
        }
    }
}

using BoundsOfPointArrays = PointArrays;
FOR_EACH_GROUP(BoundsOfPointArrays);

TEST_P(BoundsOfPointArrays, EveryTailLength)
{
    for (const size_t n : thinned<size_t>({9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 33, enough_for_sums + 1})) {
        const Place place = byte_places.at(n % 3);
        const Place aligned = n % 3 == 1 ? Place::after_guard : Place::before_guard;
        const Encoding encoding = any_encoding();
        const Bytes points = members(n);
        const Bytes bytes = encode_points(g, points, encoding);
        const Guarded in(bytes, place);
        const Guarded randomness(seed, place);
        const Guarded out(blank(points.size()), aligned);
        const Guarded first_bad(blank(sizeof(size_t)), aligned);
        ASSERT_EQ(g.decode_array_seeded(out.out(), first_bad.out(), n, in.in(), bytes.size(), encoding,
                                        randomness.in(), &exec),
                  THIMBLE_OK);
        ASSERT_EQ(out.contents(), points);
        ASSERT_EQ(g.check_array(first_bad.out(), out.in(), n, &exec), THIMBLE_OK);
    }
}
