// Making a KZG setup, from points or from a secret.
#include "support/fixtures.hpp"
#include "support/setup.hpp"

struct KzgSetup : PairingTest {
    static constexpr size_t n = 6;
    const Trapdoor trapdoor{1};
    const Bytes powers = trapdoor.g1_powers(n);
    const Bytes pair = trapdoor.g2_powers();

    /// The status of a constructor. A failure must leave NULL, and a success must not.
    [[nodiscard]] Status make(KzgApi::Constructor constructor, In g1_powers, size_t count, In g2_powers) const
    {
        const Outcome made = outcome(sizeof(void *), constructor, g1_powers, count, g2_powers, nullptr);
        if (made.status == THIMBLE_OK) {
            EXPECT_EQ(kzg.capacity(adopt(made, kzg.free).get()), count);
        } else {
            EXPECT_EQ(made, no_object(made.status));
        }
        return made.status;
    }

    /// _unchecked keeps the refusals that cost nothing.
    void expect_refusal(Status status, In g1_powers, size_t count, In g2_powers) const
    {
        const bool cheap = status == THIMBLE_ERR_ARGUMENT || status == THIMBLE_ERR_LENGTH;
        EXPECT_EQ(make(kzg.create, g1_powers, count, g2_powers), status);
        EXPECT_EQ(make(kzg.new_unchecked, g1_powers, count, g2_powers), cheap ? status : THIMBLE_OK);
    }
};

TEST_F(KzgSetup, OnAnyGeneratorsAndFromACopy)
{
    const Int g = 1 + rng().below(r - 1);
    const Polynomial f = random_values(r, n);
    Claim claim = trapdoor.open(f, rng().below(r));
    claim.commitment *= g;
    claim.proof *= g;
    const Claims c({claim});
    for (const KzgApi::Constructor constructor : {kzg.create, kzg.new_unchecked}) {
        for (const size_t count : {size_t{1}, n}) {
            Bytes g1_powers = trapdoor.g1_powers(count, g);
            Bytes g2_powers = trapdoor.g2_powers(5);
            const Handle setup =
                adopt(outcome(sizeof(void *), constructor, g1_powers, count, g2_powers, nullptr), kzg.free);
            std::fill(g1_powers.begin(), g1_powers.end(), 0xFF);
            std::fill(g2_powers.begin(), g2_powers.end(), 0xFF);
            EXPECT_EQ(kzg.verify(setup.get(), c.commitments, c.zs, c.values, c.proofs), THIMBLE_OK);
            EXPECT_EQ(
                kzg.verify_many(setup.get(), c.commitments, c.zs, c.values, c.proofs, 1, Bytes(32), nullptr),
                THIMBLE_OK);
            EXPECT_EQ(kzg.batch_verify(setup.get(), c.commitments, c.zs, c.values, 1, c.proofs, nullptr),
                      THIMBLE_OK);
            if (count == n) {
                EXPECT_EQ(opening(setup.get(), fr.array(f), n, c.zs), success(c.proofs + c.values));
            }
        }
    }
}

TEST_F(KzgSetup, EveryPointIsChecked)
{
    for (const size_t i : {size_t{0}, size_t{3}, n - 1}) {
        for (const auto &[status, bad] : spoiled(g1, powers, i)) {
            expect_refusal(status, bad, n, pair);
        }
    }
    for (const size_t i : {0, 1}) {
        for (const auto &[status, bad] : spoiled(g2, pair, i)) {
            expect_refusal(status, powers, n, bad);
        }
    }
}

// A test of a random combination of the points would miss small torsion, alone or in pairs that cancel.
TEST_F(KzgSetup, TorsionInALongSetup)
{
    constexpr size_t count = 150;
    const Bytes honest = trapdoor.g1_powers(count);
    const auto shift = [&](const Bytes &points, size_t i, const Point &offset) {
        const size_t start = i * g1.affine_size;
        return points.replaced(start,
                               to_memory(g1.read_affine(points.slice(start, g1.affine_size)) + offset));
    };
    EXPECT_EQ(make(kzg.create, honest, count, pair), THIMBLE_OK);
    for (const Point &offset : thinned(torsion(g1))) {
        const size_t i = 1 + rng().index(count - 2);
        const Bytes lone = shift(honest, i, offset);
        EXPECT_EQ(make(kzg.create, lone, count, pair), THIMBLE_ERR_NOT_IN_SUBGROUP) << i;
        EXPECT_EQ(make(kzg.create, shift(lone, count - 1, -offset), count, pair), THIMBLE_ERR_NOT_IN_SUBGROUP)
            << i;
    }
}

TEST_F(KzgSetup, PointsThatAreNotPowersOfOneTau)
{
    SKIP_ON_TOY_CURVES();
    const auto power = [&](size_t i, int offset) {
        return to_memory(g1.multiple(model::power(trapdoor.tau, i, r) + offset));
    };
    const size_t size = g1.affine_size;
    for (size_t i = 0; i < n; i++) {
        expect_refusal(THIMBLE_ERR_VERIFY, powers.replaced(i * size, power(i, 1)), n, pair);
    }
    expect_refusal(THIMBLE_ERR_VERIFY, powers.replaced(2 * size, power(2, 1) + power(3, -1)), n, pair);
    expect_refusal(THIMBLE_ERR_VERIFY, powers.replaced(2 * size, power(3, 0) + power(2, 0)), n, pair);
    expect_refusal(THIMBLE_ERR_VERIFY, powers.replaced((n - 1) * size, Bytes(size)), n, pair);
    expect_refusal(THIMBLE_ERR_VERIFY, powers, n, Trapdoor(1).g2_powers());
    expect_refusal(THIMBLE_ERR_VERIFY, powers, 2, Trapdoor(1).g2_powers());
}

TEST_F(KzgSetup, IdentitiesAndBadArrays)
{
    expect_refusal(THIMBLE_ERR_ARGUMENT, Bytes(powers.size()), n, pair);
    expect_refusal(THIMBLE_ERR_ARGUMENT, powers, 1, pair.replaced(0, Bytes(g2.affine_size)));
    expect_refusal(THIMBLE_ERR_ARGUMENT, powers, 1, pair.replaced(g2.affine_size, Bytes(g2.affine_size)));
    expect_refusal(THIMBLE_ERR_ARGUMENT, nullptr, n, pair);
    expect_refusal(THIMBLE_ERR_ARGUMENT, powers, n, nullptr);
    expect_refusal(THIMBLE_ERR_LENGTH, powers, 0, pair);
    for (const size_t count : impossible_counts(g1.affine_size)) {
        expect_refusal(THIMBLE_ERR_LENGTH, powers, count, pair);
    }
}

TEST_F(KzgSetup, FromASecret)
{
    for (const Int &tau : {Int(1), Int(r - 1), curve.lambda, trapdoor.tau}) {
        const Trapdoor made(40, tau);
        const Polynomial f = random_values(r, 40);
        EXPECT_EQ(kzg.capacity(made.get()), f.size());
        EXPECT_EQ(outcome(g1.affine_size, kzg.commit_vartime, made.get(), fr.array(f), f.size(), nullptr),
                  success(g1.multiple(evaluate(f, tau))));
        EXPECT_EQ(made.verify(made.random_claim()), THIMBLE_OK);
    }
}

TEST_F(KzgSetup, FromABadSecret)
{
    const auto insecure = [&](const Bytes &tau, size_t count) {
        return outcome(sizeof(void *), kzg.new_insecure_vartime, tau, count, nullptr);
    };
    EXPECT_EQ(insecure(fr.of(0), 2), no_object(THIMBLE_ERR_ARGUMENT));
    EXPECT_EQ(insecure(fr.plus_modulus(fr.of(2)), 2), no_object(THIMBLE_ERR_ARGUMENT));
    EXPECT_EQ(insecure(fr.of(2), 0), no_object(THIMBLE_ERR_LENGTH));
    for (const size_t count : impossible_counts(g1.affine_size)) {
        EXPECT_EQ(insecure(fr.of(2), count), no_object(THIMBLE_ERR_LENGTH));
    }
}

TEST_F(KzgSetup, MayBeNull)
{
    EXPECT_EQ(kzg.capacity(nullptr), 0U);
    kzg.free(nullptr);
}
