// Points to and from bytes, in the four encodings.
#include "support/checks.hpp"
#include "support/fixtures.hpp"

struct Encodings : GroupTest {
    void expect_refusal(Status status, const Bytes &point, Encoding encoding, size_t length) const
    {
        EXPECT_EQ(outcome(length, g.encode, length, point, encoding), failure(status, Bytes(length)))
            << encoding;
    }

    void expect_refusal(Status status, const Bytes &bytes, Encoding encoding) const
    {
        for (const Decoder decode : {g.decode, g.decode_unchecked}) {
            EXPECT_EQ(outcome(g.affine_size, decode, bytes, bytes.size(), encoding),
                      failure(status, g.invalid()))
                << bytes << " in encoding " << encoding;
        }
    }
};
FOR_EACH_GROUP(Encodings);

TEST_P(Encodings, DeclaredSizes)
{
    EXPECT_EQ(g.declared_compressed, g.codec(THIMBLE_COMPRESSED).size());
    EXPECT_EQ(g.declared_uncompressed, g.codec(THIMBLE_UNCOMPRESSED).size());
    for (const Encoding encoding : all_encodings) {
        EXPECT_EQ(g.encoded_size(nullptr, encoding), g.codec(encoding).size());
    }
}

TEST_P(Encodings, BothSignsOfEveryKindOfPoint)
{
    std::vector<Point> points = thinned(strays(g));
    points.insert(points.end(), {identity, g.multiple(1), random_member(g), random_point(g)});
    for (const Point &a : points) {
        CHECK(check_encodings(g, a));
        CHECK(check_encodings(g, -a));
    }
}

// Where y^2 lies in the field below, half of y is zero: square roots and signs both have a special case.
TEST_P(Encodings, PointsWithAZeroCoefficient)
{
    const model::Field &field = g.model.field();
    if (field.degree == 1) {
        return;
    }
    const Element u = field.root();
    std::array<int, 2> found = {0, 0};
    for (int i = 1; i < 1000 && (found[0] == 0 || found[1] == 0); i++) {
        // The coefficient of u in x^3 + b is 3 x0^2 x1 + u^2 x1^3 + b1.
        const Element x1 = rng().element(*field.below);
        const Element square = -((u * u).part(0) * x1.pow(3) + g.model.b.part(1)) / (field.below->of(3) * x1);
        if (const std::optional<Element> x0 = square.sqrt(); x0 && !x1.is_zero()) {
            const Point a = g.model.lift(field.of(x0->c) + field.of(x1.c) * u).value_or(identity);
            if (!a.is_identity() && found[a.y.part(0).is_zero() ? 0 : 1]++ == 0) {
                CHECK(check_encodings(g, a));
                CHECK(check_encodings(g, -a));
            }
        }
    }
    EXPECT_TRUE(found[0] > 0 && found[1] > 0);
}

// Over Fp4 the same cases arise again in each half, and any one coefficient may have to give the sign.
TEST_P(Encodings, PointsWithOneCoefficientInY)
{
    const model::Field &field = g.model.field();
    if (field.degree <= 2) {
        return;
    }
    // This power is a cube root of any element whose order is prime to 3.
    const Int third = model::inverse(3, without(field.order - 1, 3));
    for (size_t i = 0; i < field.degree; i++) {
        Point a = identity;
        do {
            a.y.c[i] = 1 + rng().below(fp.modulus - 1);
            a.x = (a.y * a.y - g.model.b).pow(third);
        } while (!g.model.on_curve(a));
        CHECK(check_encodings(g, a));
        CHECK(check_encodings(g, -a));
    }
}

// These include the hybrid points of SEC 1, and the y of each Edwards point at infinity.
TEST_P(Encodings, EveryPatternOfFlags)
{
    std::vector<Point> points = {identity, random_member(g)};
    for (const Point &a : torsion(g)) {
        if (a.x.is_zero() || a.y.is_zero()) {
            points.push_back(a);
        }
    }
    for (const Encoding encoding : all_encodings) {
        const model::Codec codec = g.codec(encoding);
        for (const Point &a : subject().has_pairing() ? thinned(points) : points) {
            for (unsigned flags = 0; flags < 256; flags += codec.flag_mask() == 0xFF ? 1 : 32) {
                Bytes bytes = codec.lay_out(a);
                bytes[codec.flag_byte()] ^= static_cast<uint8_t>(flags);
                CHECK(check_decoding(g, encoding, bytes));
            }
        }
    }
}

// Where the flags have a byte of their own, the rest of it must be zero.
TEST_P(Encodings, EveryBitBesideTheFlags)
{
    for (const Encoding encoding : all_encodings) {
        const model::Codec codec = g.codec(encoding);
        for (const unsigned bit : thinned<unsigned>({0, 1, 2, 3, 4})) {
            Bytes bytes = codec.encode(g.multiple(1));
            bytes[codec.flag_byte()] ^= static_cast<uint8_t>(1U << bit);
            CHECK(check_decoding(g, encoding, bytes));
        }
    }
}

TEST_P(Encodings, InfinityWithAStrayBit)
{
    for (const Encoding encoding : all_encodings) {
        const Bytes infinity = g.codec(encoding).encode(identity);
        for (size_t i = 0; i < infinity.size(); i++) {
            Bytes bytes = infinity;
            bytes[i] ^= static_cast<uint8_t>(1U << rng().index(5));
            CHECK(check_decoding(g, encoding, bytes));
        }
    }
}

TEST_P(Encodings, CoordinatesAreNeverReduced)
{
    // Where no bit is spare, only a small coordinate leaves room for the modulus.
    const Point a = fp.has_room() ? random_member(g) : extreme_points(g)[0];
    for (const Encoding encoding : all_encodings) {
        const model::Codec codec = g.codec(encoding);
        const size_t flag_byte = codec.flag_byte();
        const uint8_t flags = codec.encode(a)[flag_byte] ^ codec.lay_out(a)[flag_byte];
        const size_t degree = g.model.field().degree;
        const bool compressed = encoding == THIMBLE_COMPRESSED || encoding == THIMBLE_ARK_COMPRESSED;
        for (size_t i = 0; i < (compressed ? 1 : 2) * degree; i++) {
            for (const bool keep : {false, true}) {
                Point b = a;
                Int &coefficient =
                    (i >= degree || (compressed && g.model.is_edwards()) ? b.y : b.x).c[i % degree];
                coefficient = (keep ? coefficient : 0) + fp.modulus;
                if (model::bit_length(coefficient) > 8 * codec.coefficient_size()) {
                    continue;
                }
                Bytes bytes = codec.lay_out(b);
                if ((bytes[flag_byte] & codec.flag_mask()) == 0) {
                    bytes[flag_byte] |= flags;
                    expect_refusal(THIMBLE_ERR_ENCODING, bytes, encoding);
                }
            }
        }
    }
}

TEST_P(Encodings, DamagedBytes)
{
    const Point a = random_member(g);
    for (const Encoding encoding : all_encodings) {
        const Bytes good = g.codec(encoding).encode(a);
        for (size_t i = 0; i < rounds(8); i++) {
            Bytes bytes = good;
            bytes[rng().index(bytes.size())] ^= static_cast<uint8_t>(1U << rng().index(8));
            CHECK(check_decoding(g, encoding, bytes));
        }
        CHECK(check_decoding(g, encoding, Bytes(good.size(), 0xFF)));
        CHECK(check_decoding(g, encoding, g.codec(encoding).encode(off_curve(g))));
    }
}

TEST_P(Encodings, WrongLengthsComeBeforeOtherFaults)
{
    for (const Encoding encoding : all_encodings) {
        const Bytes good = g.codec(encoding).encode(g.multiple(1));
        for (const size_t length : wrong_lengths(good.size())) {
            if (length == g.codec(encoding).encode(identity).size()) {
                continue;
            }
            expect_refusal(THIMBLE_ERR_LENGTH, good.repeated(2).slice(0, length), encoding);
            expect_refusal(THIMBLE_ERR_LENGTH, Bytes(length, 0xFF), encoding);
            expect_refusal(THIMBLE_ERR_LENGTH, to_memory(g.multiple(1)), encoding, length);
        }
    }
}

// In SEC 1 the identity is the byte 00, and no other length will do for it, nor that length for another
// point.
TEST_P(Encodings, OneByte)
{
    for (const Encoding encoding : all_encodings) {
        const size_t size = g.codec(encoding).size();
        const bool is_short = g.codec(encoding).encode(identity).size() == 1;
        for (const uint8_t byte : {0x00, 0x01, 0x02, 0x04, 0x40, 0x80, 0xC0}) {
            CHECK(check_decoding(g, encoding, {byte}));
        }
        expect_refusal(THIMBLE_ERR_LENGTH, to_memory(identity), encoding, is_short ? size : 1);
        expect_refusal(THIMBLE_ERR_LENGTH, to_memory(g.multiple(1)), encoding, 1);
    }
}

TEST_P(Encodings, UnknownEncodings)
{
    const Bytes good = g.codec(THIMBLE_COMPRESSED).encode(g.multiple(1));
    for (const Encoding encoding : unknown_encodings) {
        EXPECT_EQ(g.encoded_size(nullptr, encoding), 0U);
        expect_refusal(THIMBLE_ERR_ARGUMENT, good, encoding);
        expect_refusal(THIMBLE_ERR_ARGUMENT, {}, encoding);
        expect_refusal(THIMBLE_ERR_ARGUMENT, to_memory(g.multiple(1)), encoding, good.size());
    }
}

TEST_P(Encodings, OnlyPointsOfTheCurveAreEncoded)
{
    for (const Encoding encoding : all_encodings) {
        const size_t size = g.codec(encoding).size();
        expect_refusal(THIMBLE_ERR_ARGUMENT, g.invalid(), encoding, size);
        expect_refusal(THIMBLE_ERR_NOT_ON_CURVE, to_memory(off_curve(g)), encoding, size);
    }
}

TEST_P(Encodings, InPlace)
{
    const Point a = random_member(g);
    for (const Encoding encoding : all_encodings) {
        const Bytes bytes = g.codec(encoding).encode(a);
        Bytes place = to_memory(a) + Bytes(1); // The flags may take a byte of their own.
        ASSERT_EQ(g.encode(place, bytes.size(), place, encoding), THIMBLE_OK);
        ASSERT_EQ(place.slice(0, bytes.size()), bytes);
        ASSERT_EQ(g.decode(place, place, bytes.size(), encoding), THIMBLE_OK);
        ASSERT_EQ(place.slice(0, g.affine_size), to_memory(a));
    }
}
