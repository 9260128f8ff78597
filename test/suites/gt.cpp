// The group GT and its two encodings.
#include "support/checks.hpp"
#include "support/fixtures.hpp"

struct Target : PairingTest {
    const model::Field &fpk = curve.fpk;
    const Element one = fpk.of(1);
    const Element a = subject().gt_power(1 + rng().below(r - 1));

    /// What a failure leaves in an element.
    [[nodiscard]] Bytes zero() const
    {
        return outcome(gt.size, gt.decode, nullptr, 0, THIMBLE_COMPRESSED).out;
    }

    void expect_refusal(Status status, const Bytes &bytes, Encoding encoding) const
    {
        const Outcome decoded = outcome(gt.size, gt.decode, bytes, bytes.size(), encoding);
        EXPECT_EQ(decoded.status, status) << bytes;
        EXPECT_EQ(gt.read(decoded.out), fpk.of(0));
    }

    void expect_refusal(Status status, const Bytes &element, Encoding encoding, size_t length) const
    {
        EXPECT_EQ(outcome(length, gt.encode, length, element, encoding), failure(status, Bytes(length)));
    }
};

TEST_F(Target, ProductsAndInverses)
{
    const Element b = subject().gt_power(rng().below(r));
    EXPECT_EQ(gt.read(result(gt.size, gt.identity)), one);
    for (const Element &x : {one, a}) {
        EXPECT_EQ(gt.is_identity(gt.of(x)), x == one);
        Bytes place = gt.of(x);
        gt.inv(place, place);
        EXPECT_EQ(gt.read(place), x.inverse());
        EXPECT_EQ(result(gt.size, gt.inv, gt.of(x)), place);
        place = gt.of(x);
        gt.mul(place, place, place);
        EXPECT_EQ(gt.read(place), x * x);
        for (const Element &y : {one, a, a.inverse(), b}) {
            EXPECT_EQ(gt.equal(gt.of(x), gt.of(y)), x == y);
            Bytes in_x = gt.of(x);
            Bytes in_y = gt.of(y);
            EXPECT_EQ(gt.read(result(gt.size, gt.mul, in_x, in_y)), x * y);
            gt.mul(in_x, in_x, in_y);
            gt.mul(in_y, gt.of(x), in_y);
            EXPECT_EQ(gt.read(in_x), x * y);
            EXPECT_EQ(gt.read(in_y), x * y);
        }
    }
}

TEST_F(Target, PowersWithEdgeScalars)
{
    const Bytes base = gt.of(a);
    Int previous = 0;
    Element expected = one;
    for (const Int &k : thinned(edge_scalars())) {
        // The scalars ascend in clusters, so most steps are short.
        expected = expected * a.pow(k - previous);
        previous = k;
        ASSERT_EQ(gt.read(result(gt.size, gt.pow, base, fr.of(k))), expected) << k;
    }
}

TEST_F(Target, PowersInPlaceAndOfOne)
{
    const Int k = rng().below(r);
    for (const Element &x : {one, a}) {
        Bytes place = gt.of(x);
        gt.pow(place, place, fr.of(k));
        EXPECT_EQ(gt.read(place), x.pow(k)) << k;
    }
}

TEST_F(Target, TheZeroOfAFailureStaysZero)
{
    EXPECT_FALSE(gt.is_identity(zero()));
    EXPECT_FALSE(gt.equal(zero(), gt.of(one)));
    EXPECT_FALSE(gt.equal(gt.of(one), zero()));
    EXPECT_FALSE(gt.equal(zero(), zero())) << "two failures must not pass for an equation that holds";
    EXPECT_EQ(gt.read(result(gt.size, gt.mul, zero(), gt.of(a))), fpk.of(0));
    EXPECT_EQ(gt.read(result(gt.size, gt.inv, zero())), fpk.of(0));
    EXPECT_EQ(gt.read(result(gt.size, gt.pow, zero(), fr.of(5))), fpk.of(0));
    expect_refusal(THIMBLE_ERR_ARGUMENT, zero(), THIMBLE_COMPRESSED, gt.declared_compressed);
    const size_t length = gt.declared_uncompressed;
    const Outcome plain = outcome(length, gt.encode, length, zero(), THIMBLE_UNCOMPRESSED);
    EXPECT_EQ(plain.status, THIMBLE_OK);
    EXPECT_EQ(plain.out, Bytes(length));
    expect_refusal(THIMBLE_ERR_NOT_IN_SUBGROUP, plain.out, THIMBLE_UNCOMPRESSED);
}

TEST_F(Target, MembersInBothEncodings)
{
    EXPECT_EQ(gt.encoded_size(THIMBLE_UNCOMPRESSED), fpk.degree * fp.size);
    EXPECT_EQ(gt.encoded_size(THIMBLE_COMPRESSED), fpk.degree / 2 * fp.size);
    EXPECT_EQ(gt.declared_uncompressed, fpk.degree * fp.size);
    EXPECT_EQ(gt.declared_compressed, fpk.degree / 2 * fp.size);
    for (const Element &x : {one, a, a.inverse()}) {
        const Bytes compressed = gt_bytes(compress(x));
        EXPECT_EQ(outcome(compressed.size(), gt.encode, compressed.size(), gt.of(x), THIMBLE_COMPRESSED),
                  success(compressed));
        CHECK(check_gt_decoding(x));
        CHECK(check_gt_decompression(compress(x)));
    }
}

// Each step of a fast membership test is there for one of these. Zero passes every test of Frobenius powers.
TEST_F(Target, ElementsOfEveryLargerGroupAreRefused)
{
    const Element any = rng().element(fpk);
    const Element unitary = to_unitary(any);
    for (const Element &x : {fpk.of(0), -one, fpk.of(2), -a, any, fpk.of({fpk.below->zeta}) * a}) {
        CHECK(check_gt_decoding(x));
    }
    expect_refusal(THIMBLE_ERR_NOT_IN_SUBGROUP, Bytes(gt.declared_uncompressed), THIMBLE_UNCOMPRESSED);
    for (const Element &x : {unitary, unitary.pow(curve.fq.order + 1)}) {
        CHECK(check_gt_decoding(x));
        CHECK(check_gt_decompression(compress(x)));
    }
}

// On bw6_761, elements of order 37 pass the test z^p = z^(trace - 1).
TEST_F(Target, ElementsOfEverySmallOrderAreRefused)
{
    if (curve.definition.name == std::string("bw6_761")) {
        ASSERT_EQ(gt_torsion().count(37), 1U);
    }
    for (const auto &[order, element] : gt_torsion()) {
        SCOPED_TRACE(order);
        for (const Element &x : {element, element * a}) {
            expect_refusal(THIMBLE_ERR_NOT_IN_SUBGROUP, gt_bytes(x), THIMBLE_UNCOMPRESSED);
            expect_refusal(THIMBLE_ERR_NOT_IN_SUBGROUP, gt_bytes(compress(x)), THIMBLE_COMPRESSED);
        }
    }
}

TEST_F(Target, CoefficientsAreNeverReduced)
{
    for (const Element &x : {one, a}) {
        for (const Encoding encoding : {THIMBLE_COMPRESSED, THIMBLE_UNCOMPRESSED}) {
            const Element good = encoding == THIMBLE_COMPRESSED ? compress(x) : x;
            for (size_t i = 0; i < good.c.size(); i++) {
                Element bad = good;
                bad.c[i] += fp.modulus;
                expect_refusal(THIMBLE_ERR_ENCODING, gt_bytes(bad), encoding);
            }
        }
    }
}

TEST_F(Target, WrongLengthsAndEncodings)
{
    for (const Encoding encoding : {THIMBLE_COMPRESSED, THIMBLE_UNCOMPRESSED}) {
        for (const size_t length : wrong_lengths(gt.encoded_size(encoding))) {
            expect_refusal(THIMBLE_ERR_LENGTH, Bytes(length, 0xFF), encoding);
            expect_refusal(THIMBLE_ERR_LENGTH, gt.of(a), encoding, length);
        }
    }
    for (const Encoding encoding :
         std::array<Encoding, 4>{THIMBLE_ARK_COMPRESSED, THIMBLE_ARK_UNCOMPRESSED, -1, 4}) {
        const Status status =
            encoding == -1 || encoding == 4 ? THIMBLE_ERR_ARGUMENT : THIMBLE_ERR_UNSUPPORTED;
        EXPECT_EQ(gt.encoded_size(encoding), 0U);
        expect_refusal(status, gt_bytes(a), encoding);
        expect_refusal(status, gt.of(a), encoding, gt.declared_uncompressed);
    }
}

TEST_F(Target, EncodingInPlace)
{
    for (const Encoding encoding : {THIMBLE_COMPRESSED, THIMBLE_UNCOMPRESSED}) {
        Bytes place = gt.of(a);
        ASSERT_EQ(gt.encode(place, gt.encoded_size(encoding), place, encoding), THIMBLE_OK);
        ASSERT_EQ(gt.decode(place, place, gt.encoded_size(encoding), encoding), THIMBLE_OK);
        EXPECT_EQ(gt.read(place), a);
    }
}
