// Every pairing, power and opening on a toy curve, within the budgets that group.cpp describes.
#include "exhaustive/census.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/setup.hpp"

struct ExhaustivePairing : PairingTest {
    const size_t order = r.get_ui();
    const std::vector<Bytes> &p = census(g1).affine;
    const std::vector<Bytes> &q = census(g2).affine;
    const size_t step = 1 + (order * order / rounds(10000));
    std::vector<Bytes> powers;

    void SetUp() override
    {
        for (size_t k = 0; k < order; k++) {
            powers.push_back(gt.of(subject().gt_power(k)));
        }
    }
};

TEST_F(ExhaustivePairing, EveryPairOfMembers)
{
    for (size_t b = 0; b < order; b++) {
        const Lines lines(q[b]);
        for (size_t a = rng().index(step); a < order; a += step) {
            const Bytes &expected = powers[a * b % order];
            ASSERT_EQ(result(gt.size, pairing.pairing, p[a], q[b]), expected) << a << ", " << b;
            const Outcome loop = outcome(pairing.miller_size, pairing.miller_loop_lines, p[a],
                                         lines.pointers.data(), 1, nullptr);
            ASSERT_EQ(result(gt.size, pairing.miller_final_exp, loop.out), expected) << a << ", " << b;
        }
    }
}

TEST_F(ExhaustivePairing, EveryPowerOfEveryElement)
{
    for (size_t k = 0; k < order; k++) {
        CHECK(check_gt_decompression(compress(subject().gt_power(k))));
        ASSERT_EQ(result(gt.size, gt.inv, powers[k]), powers[(order - k) % order]);
        for (size_t a = rng().index(step); a < order; a += step) {
            ASSERT_EQ(result(gt.size, gt.pow, powers[a], fr.of(k)), powers[a * k % order]) << a << ", " << k;
            ASSERT_EQ(result(gt.size, gt.mul, powers[a], powers[k]), powers[(a + k) % order])
                << a << ", " << k;
        }
    }
}

// In so small a field, compressed squarings and square roots meet zero coefficients all the time.
TEST_F(ExhaustivePairing, ManyElementsOfTheCyclotomicSubgroup)
{
    const Element step_by = to_unitary(rng().element(curve.fpk)).pow(curve.fq.order + 1);
    Element a = step_by;
    for (size_t i = 0; i < rounds(500); i++, a = a * step_by) {
        CHECK(check_gt_decoding(a));
    }
}

TEST_F(ExhaustivePairing, EveryProofOfEveryValue)
{
    const Trapdoor trapdoor(1);
    for (size_t value = 0; value < order; value++) {
        const Claim honest = {rng().below(r), rng().below(r), value, 0};
        for (size_t proof = rng().index(step); proof < order; proof += step) {
            const bool holds = (honest.commitment - value - proof * (trapdoor.tau - honest.z)) % r == 0;
            ASSERT_EQ(kzg.verify(trapdoor.get(), p[honest.commitment.get_ui()], fr.of(honest.z), fr.of(value),
                                 p[proof]),
                      holds ? THIMBLE_OK : THIMBLE_ERR_VERIFY);
        }
    }
}
