// The pairing, its products, and its two halves.
#include "model/sha256.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/watch.hpp"

#include <numeric>

struct Pairing : PairingTest {
    const Element zero = curve.fpk.of(0);

    [[nodiscard]] Element e(const Bytes &p, const Bytes &q) const
    {
        return gt.read(result(gt.size, pairing.pairing, p, q));
    }

    [[nodiscard]] Bytes miller(const Pairs &pairs) const
    {
        const Outcome loop =
            outcome(pairing.miller_size, pairing.miller_loop, pairs.p, pairs.q, pairs.size(), nullptr);
        require_ok(loop.status);
        return loop.out;
    }

    void expect_refusal(Status status, In p, In q, size_t n) const
    {
        const Outcome product = outcome(gt.size, pairing.pairing_product, p, q, n, nullptr);
        EXPECT_EQ(product.status, status);
        EXPECT_EQ(gt.read(product.out), zero);
        EXPECT_EQ(pairing.pairing_check(p, q, n, nullptr), status);
        expect_refusal(status, pairing.miller_loop, p, q, n);
    }

    void expect_refusal(Status status, Sum loop, In p, In q, size_t n) const
    {
        const Outcome failed = outcome(pairing.miller_size, loop, p, q, n, nullptr);
        EXPECT_EQ(failed.status, status);
        EXPECT_EQ(subject().finish(failed.out), zero);
        EXPECT_EQ(
            subject().finish(result(pairing.miller_size, pairing.miller_mul, miller(Pairs(1)), failed.out)),
            zero);
    }
};

TEST_F(Pairing, OfTheGenerators)
{
    const Element value = e(to_memory(g1.multiple(1)), to_memory(g2.multiple(1)));
    EXPECT_EQ(value, subject().gt_power(1));
    EXPECT_NE(value, curve.fpk.of(1));
    EXPECT_TRUE(curve.in_gt(value));
    if (curve.definition.pairing_digest != nullptr) {
        EXPECT_EQ(model::sha256(gt_bytes(value)).hex(), curve.definition.pairing_digest);
    }
}

TEST_F(Pairing, IsBilinear)
{
    for (size_t i = 0; i < rounds(12); i++) {
        const Int a = i % 2 == 0 ? rng().pick(edge_scalars()) : rng().below(r);
        const Int b = i % 3 == 0 ? rng().pick(edge_scalars()) : rng().below(r);
        ASSERT_EQ(e(to_memory(g1.multiple(a)), to_memory(g2.multiple(b))), subject().gt_power(a * b))
            << a << ", " << b;
    }
}

TEST_F(Pairing, ProductsOfManyLengths)
{
    for (const size_t n : thinned<size_t>({0, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33, 70})) {
        CHECK(check_product(Pairs(n)));
    }
}

// The final exponentiation compresses its squarings, and 1 has no compressed form.
TEST_F(Pairing, ProductsThatAreOne)
{
    for (const size_t n : {1, 2, 18}) {
        Pairs pairs(n);
        pairs.cancel();
        CHECK(check_product(pairs));
    }
    Pairs opposite;
    opposite.append(5, 7);
    opposite.append(-5, 7);
    CHECK(check_product(opposite));
}

TEST_F(Pairing, TheIdentityContributesOneAndOthersStillCount)
{
    for (const auto &[a, b] : {std::pair(0, 3), std::pair(3, 0), std::pair(0, 0)}) {
        EXPECT_EQ(e(to_memory(g1.multiple(a)), to_memory(g2.multiple(b))), curve.fpk.of(1));
        for (const unsigned holes : {0b001U, 0b010U, 0b100U, 0b011U, 0b111U}) {
            Pairs pairs;
            for (unsigned i = 0; i < 3; i++) {
                const bool hole = (holes >> i & 1U) != 0;
                pairs.append(hole ? a : 2, hole ? b : 5 + i);
            }
            CHECK(check_product(pairs));
        }
    }
}

TEST_F(Pairing, MillerLoopsShareOneFinalExponentiation)
{
    const Pairs left(2);
    Pairs right;
    right.append(rng().below(r), 3);
    Bytes a = miller(left);
    Bytes b = miller(right);
    const Bytes product = result(pairing.miller_size, pairing.miller_mul, a, b);
    EXPECT_EQ(subject().finish(product), left.product() * right.product());
    pairing.miller_mul(b, a, b);
    EXPECT_EQ(b, product);
    pairing.miller_mul(a, a, a);
    EXPECT_EQ(subject().finish(a), left.product() * left.product());

    const Lines lines(right.q);
    const Outcome on_lines =
        outcome(pairing.miller_size, pairing.miller_loop_lines, right.p, lines.pointers.data(), 1, nullptr);
    pairing.miller_mul(a, miller(left), on_lines.out);
    EXPECT_EQ(subject().finish(a), left.product() * right.product());
}

TEST_F(Pairing, OneSetOfLinesServesManyPairs)
{
    const Terms terms(g1, 5);
    const Handle lines = subject().lines(g2.multiple(3));
    const std::vector<const void *> repeated(5, lines.get());
    const Outcome loop =
        outcome(pairing.miller_size, pairing.miller_loop_lines, terms.points, repeated.data(), 5, nullptr);
    EXPECT_EQ(loop.status, THIMBLE_OK);
    EXPECT_EQ(subject().finish(loop.out),
              subject().gt_power(3 * std::accumulate(terms.logs.begin(), terms.logs.end(), Int(0))));
}

TEST_F(Pairing, LinesOutliveTheBackEndThatMadeThem)
{
    const std::string current = thimble_backend();
    const Pairs pairs(5);
    const Lines own(pairs.q);
    require_ok(thimble_backend_select("portable"));
    const Lines scalar(pairs.q);
    for (const std::string &backend : {std::string("portable"), current}) {
        require_ok(thimble_backend_select(backend.c_str()));
        for (const unsigned choice : {0b00000U, 0b11111U, 0b01101U, 0b10010U}) {
            std::vector<const void *> mixed;
            for (size_t i = 0; i < pairs.size(); i++) {
                mixed.push_back(((choice >> i & 1U) != 0 ? own : scalar).pointers[i]);
            }
            const Outcome loop = outcome(pairing.miller_size, pairing.miller_loop_lines, pairs.p,
                                         mixed.data(), mixed.size(), nullptr);
            EXPECT_EQ(loop.status, THIMBLE_OK);
            EXPECT_EQ(subject().finish(loop.out), pairs.product()) << backend << ", " << choice;
        }
    }
}

TEST_F(Pairing, AnInvalidPointIsRefusedEvenBesideTheIdentity)
{
    for (const int partner : {0, 1}) {
        const Bytes p = to_memory(g1.multiple(partner));
        const Bytes q = to_memory(g2.multiple(partner));
        EXPECT_EQ(e(g1.invalid(), q), zero);
        EXPECT_EQ(e(p, g2.invalid()), zero);
        for (const size_t n : {0, 20}) {
            const Pairs good(n);
            expect_refusal(THIMBLE_ERR_ARGUMENT, good.p + g1.invalid(), good.q + q, n + 1);
            expect_refusal(THIMBLE_ERR_ARGUMENT, p + good.p, g2.invalid() + good.q, n + 1);
        }
        expect_refusal(THIMBLE_ERR_ARGUMENT, pairing.miller_loop_lines, g1.invalid(),
                       Lines(q).pointers.data(), 1);
    }
}

TEST_F(Pairing, MissingAndImpossibleArrays)
{
    const Pairs pairs(2);
    Lines lines(pairs.q);
    expect_refusal(THIMBLE_ERR_ARGUMENT, nullptr, pairs.q, 2);
    expect_refusal(THIMBLE_ERR_ARGUMENT, pairs.p, nullptr, 2);
    expect_refusal(THIMBLE_ERR_ARGUMENT, pairing.miller_loop_lines, nullptr, lines.pointers.data(), 2);
    expect_refusal(THIMBLE_ERR_ARGUMENT, pairing.miller_loop_lines, pairs.p, nullptr, 2);
    for (const size_t n : impossible_counts(g2.affine_size)) {
        expect_refusal(THIMBLE_ERR_LENGTH, pairs.p, pairs.q, n);
    }
    for (const size_t n : impossible_counts(g1.affine_size)) {
        expect_refusal(THIMBLE_ERR_LENGTH, pairing.miller_loop_lines, pairs.p, lines.pointers.data(), n);
    }
    lines.pointers[1] = nullptr;
    expect_refusal(THIMBLE_ERR_ARGUMENT, pairing.miller_loop_lines, pairs.p, lines.pointers.data(), 2);
}

TEST_F(Pairing, LinesThatCannotBeMade)
{
    const Watch watch({refuse_all, {}});
    EXPECT_EQ(outcome(sizeof(void *), pairing.g2_lines_new, to_memory(g2.multiple(1))),
              no_object(THIMBLE_ERR_MEMORY));
    Watch::stop_refusing();
    EXPECT_EQ(outcome(sizeof(void *), pairing.g2_lines_new, g2.invalid()), no_object(THIMBLE_ERR_ARGUMENT));
    subject().lines(g2.multiple(1)).reset();
    pairing.g2_lines_free(nullptr);
    EXPECT_EQ(Watch::usage().live_bytes, 0U);
}
