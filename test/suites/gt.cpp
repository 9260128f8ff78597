// The group GT and its two encodings.
#include "support/checks.hpp"
#include "support/fixtures.hpp"

struct Target : CurveTest {
    const model::Field &fp12 = curve.fp12;
    const Element one = fp12.of(1);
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
        EXPECT_EQ(gt.read(decoded.out), fp12.of(0));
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
    EXPECT_EQ(gt.read(result(gt.size, gt.mul, zero(), gt.of(a))), fp12.of(0));
    EXPECT_EQ(gt.read(result(gt.size, gt.inv, zero())), fp12.of(0));
    EXPECT_EQ(gt.read(result(gt.size, gt.pow, zero(), fr.of(5))), fp12.of(0));
    expect_refusal(THIMBLE_ERR_ARGUMENT, zero(), THIMBLE_COMPRESSED, gt.declared_compressed);
    const size_t length = gt.declared_uncompressed;
    const Outcome plain = outcome(length, gt.encode, length, zero(), THIMBLE_UNCOMPRESSED);
    EXPECT_EQ(plain.status, THIMBLE_OK);
    EXPECT_EQ(plain.out, Bytes(length));
    expect_refusal(THIMBLE_ERR_NOT_IN_SUBGROUP, plain.out, THIMBLE_UNCOMPRESSED);
}

TEST_F(Target, MembersInBothEncodings)
{
    EXPECT_EQ(gt.encoded_size(THIMBLE_UNCOMPRESSED), 12 * fp.size);
    EXPECT_EQ(gt.encoded_size(THIMBLE_COMPRESSED), 6 * fp.size);
    EXPECT_EQ(gt.declared_uncompressed, 12 * fp.size);
    EXPECT_EQ(gt.declared_compressed, 6 * fp.size);
    for (const Element &x : {one, a, a.inverse()}) {
        const Bytes compressed = to_bytes(compress(x));
        EXPECT_EQ(outcome(compressed.size(), gt.encode, compressed.size(), gt.of(x), THIMBLE_COMPRESSED),
                  success(compressed));
        CHECK(check_gt_decoding(x));
        CHECK(check_gt_decompression(compress(x)));
    }
}

// Each step of a fast membership test is there for one of these.
TEST_F(Target, ElementsOfEveryLargerGroupAreRefused)
{
    const Int &p = fp.modulus;
    const Element any = rng().element(fp12);
    const Element unitary = any.pow(p * p * p * p * p * p - 1);
    const Element cyclotomic = unitary.pow(p * p + 1);
    for (const Element &x : {fp12.of(0), -one, fp12.of(2), -a, any, fp12.of({curve.fp6.zeta}) * a}) {
        CHECK(check_gt_decoding(x));
    }
    std::vector<Element> on_the_torus = {unitary, cyclotomic};
    const Int order = p * p * p * p - p * p + 1;
    for (const Int &factor : factors(order / r)) {
        on_the_torus.push_back(cyclotomic.pow(order / factor) * a);
    }
    for (const Element &x : on_the_torus) {
        CHECK(check_gt_decoding(x));
        CHECK(check_gt_decompression(compress(x)));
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
                expect_refusal(THIMBLE_ERR_ENCODING, to_bytes(bad), encoding);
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
        expect_refusal(status, to_bytes(a), encoding);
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
