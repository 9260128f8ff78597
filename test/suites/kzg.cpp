// KZG on one polynomial.
#include "support/fixtures.hpp"
#include "support/setup.hpp"
#include "support/watch.hpp"

struct Kzg : PairingTest {
    static constexpr size_t capacity = 130;
    const Trapdoor trapdoor{capacity};

    [[nodiscard]] Outcome commit(In setup, In polynomial, size_t n) const
    {
        return outcome(g1.affine_size, kzg.commit_vartime, setup, polynomial, n, nullptr);
    }

    void check(const Polynomial &f, const Int &z) const
    {
        const Claim claim = trapdoor.open(f, z);
        const Claims expected({claim});
        ASSERT_EQ(commit(trapdoor.get(), fr.array(f), f.size()), success(expected.commitments));
        ASSERT_EQ(opening(trapdoor.get(), fr.array(f), f.size(), fr.of(z)),
                  success(expected.proofs + expected.values));
        ASSERT_EQ(trapdoor.verify(claim), THIMBLE_OK);
    }

    void expect_refusal(Status status, In setup, In polynomial, size_t n) const
    {
        EXPECT_EQ(commit(setup, polynomial, n), failure(status, g1.invalid()));
        EXPECT_EQ(opening(setup, polynomial, n, fr.of(3)), failure(status, g1.invalid() + fr.of(0)));
    }
};

TEST_F(Kzg, PolynomialsOfManyLengths)
{
    for (const size_t n : {size_t{0}, size_t{1}, size_t{2}, size_t{3}, size_t{33}, size_t{65}, capacity}) {
        const Polynomial f = random_values(r, n);
        SCOPED_TRACE(n);
        CHECK(check(f, rng().below(r)));
    }
}

TEST_F(Kzg, DegeneratePolynomialsAndPoints)
{
    const Int &tau = trapdoor.tau;
    for (const Polynomial &f : {Polynomial{0, 0, 0}, {7, 0, 0}, {0, 0, 1}, {r - tau, 1}, {r - 1, r - 1}}) {
        for (const Int &z : {Int(0), Int(1), Int(r - 1), tau}) {
            SCOPED_TRACE(z);
            CHECK(check(f, z));
        }
    }
}

TEST_F(Kzg, ALongPolynomial)
{
    const size_t n = rounds(5000) + rng().index(100);
    const Trapdoor large(n);
    const Polynomial f = random_values(r, n);
    const Claims expected({large.open(f, rng().below(r))});
    const thimble_exec exec = with_threads(3);
    EXPECT_EQ(opening(large.get(), fr.array(f), n, expected.zs, &exec),
              success(expected.proofs + expected.values));
    EXPECT_EQ(commit(large.get(), fr.array(f), n), success(expected.commitments));
}

TEST_F(Kzg, AnyChangeIsRefused)
{
    const Claim honest = trapdoor.random_claim();
    for (Int Claim::*const part : {&Claim::commitment, &Claim::z, &Claim::value, &Claim::proof}) {
        for (const Int &other : {Int(honest.*part + 1), Int(-(honest.*part)), Int(0)}) {
            Claim c = honest;
            c.*part = other;
            const bool holds = (c.commitment - c.value - c.proof * (trapdoor.tau - c.z)) % r == 0;
            EXPECT_EQ(trapdoor.verify(c), holds ? THIMBLE_OK : THIMBLE_ERR_VERIFY);
            EXPECT_TRUE(!holds || subject().is_toy());
        }
    }
}

TEST_F(Kzg, TheValueMayReplaceZOrACoefficient)
{
    const Polynomial f = random_values(r, 5);
    const Claims expected({trapdoor.open(f, rng().below(r))});
    for (const bool replace_z : {true, false}) {
        Bytes coefficients = fr.array(f);
        Bytes z = expected.zs;
        Bytes &value = replace_z ? z : coefficients;
        Bytes proof = blank(g1.affine_size);
        ASSERT_EQ(kzg.open_vartime(proof, value, trapdoor.get(), coefficients, f.size(), z, nullptr),
                  THIMBLE_OK);
        EXPECT_EQ(proof + value.slice(0, fr.size), expected.proofs + expected.values);
    }
}

TEST_F(Kzg, BadArgumentsToTheProver)
{
    const Bytes f = fr.of(1).repeated(capacity + 1);
    expect_refusal(THIMBLE_ERR_LENGTH, trapdoor.get(), f, capacity + 1);
    expect_refusal(THIMBLE_ERR_LENGTH, trapdoor.get(), f, SIZE_MAX);
    expect_refusal(THIMBLE_ERR_ARGUMENT, nullptr, f, 1);
    expect_refusal(THIMBLE_ERR_ARGUMENT, trapdoor.get(), nullptr, 1);
    const Bytes unreduced = fr.plus_modulus(fr.of(0));
    for (const size_t i : {size_t{0}, capacity - 1}) {
        expect_refusal(THIMBLE_ERR_ARGUMENT, trapdoor.get(), f.replaced(i * fr.size, unreduced), capacity);
    }
    EXPECT_EQ(opening(trapdoor.get(), f, 2, unreduced),
              failure(THIMBLE_ERR_ARGUMENT, g1.invalid() + fr.of(0)));
}

TEST_F(Kzg, TheVerifierChecksEveryInput)
{
    const Claims c({trapdoor.random_claim()});
    const void *setup = trapdoor.get();
    EXPECT_EQ(kzg.verify(nullptr, c.commitments, c.zs, c.values, c.proofs), THIMBLE_ERR_ARGUMENT);
    EXPECT_EQ(kzg.verify(setup, c.commitments, fr.plus_modulus(c.zs), c.values, c.proofs),
              THIMBLE_ERR_ARGUMENT);
    EXPECT_EQ(kzg.verify(setup, c.commitments, c.zs, fr.plus_modulus(c.values), c.proofs),
              THIMBLE_ERR_ARGUMENT);
    for (const auto &[status, bad] : spoiled(g1, c.commitments)) {
        EXPECT_EQ(kzg.verify(setup, bad, c.zs, c.values, c.proofs), status);
    }
    for (const auto &[status, bad] : spoiled(g1, c.proofs)) {
        EXPECT_EQ(kzg.verify(setup, c.commitments, c.zs, c.values, bad), status);
    }
}

TEST_F(Kzg, TheVerifierUsesNoHeapAndNoThread)
{
    const Claim claim = trapdoor.random_claim();
    const Watch watch;
    EXPECT_EQ(trapdoor.verify(claim), THIMBLE_OK);
    EXPECT_EQ(Watch::usage().allocations, 0U);
    EXPECT_EQ(Watch::usage().threads, 0U);
}
