// Many polynomials at one point, and many separate proofs at once.
#include "support/batch_test.hpp"

using KzgBatch = BatchTest;

TEST_F(KzgBatch, HonestOpenings)
{
    for (const std::vector<size_t> &lengths : {std::vector<size_t>{},
                                               {0},
                                               {5},
                                               {0, 0},
                                               {1, capacity, 0, 7},
                                               {capacity, 2, 2},
                                               std::vector<size_t>(70, 2)}) {
        const std::vector<Polynomial> polynomials = draw(lengths);
        EXPECT_EQ(verify(Claims(open(polynomials)), at, prove(polynomials)), THIMBLE_OK) << lengths.size();
    }
}

TEST_F(KzgBatch, OneLongPolynomialAmongManyShortOnes)
{
    for (const size_t place : {0, 77, 199}) {
        std::vector<size_t> lengths;
        while (lengths.size() < 200) {
            lengths.push_back(lengths.size() == place ? capacity : lengths.size() % 16 == 0 ? 2 : 0);
        }
        const std::vector<Polynomial> polynomials = draw(lengths);
        EXPECT_EQ(verify(Claims(open(polynomials)), at, prove(polynomials)), THIMBLE_OK) << place;
    }
}

TEST_F(KzgBatch, OnlyTheIdentityProvesNothing)
{
    EXPECT_EQ(prove({}), Bytes(g1.affine_size));
    EXPECT_EQ(verify(Claims(open({})), at, to_memory(g1.multiple(1))), THIMBLE_ERR_VERIFY);

    // At z = tau the pairing equation holds for any proof.
    EXPECT_EQ(verify(Claims(open({})), fr.of(trapdoor.tau), to_memory(g1.multiple(1))), THIMBLE_ERR_VERIFY);
}

TEST_F(KzgBatch, ChangedOpenings)
{
    SKIP_ON_TOY_CURVES();
    const std::vector<Polynomial> polynomials = draw({3, 4, 5});
    const std::vector<Claim> honest = open(polynomials);
    const Bytes proof = prove(polynomials);
    for (Int Claim::*const part : {&Claim::commitment, &Claim::value}) {
        for (size_t i = 0; i < honest.size(); i++) {
            std::vector<Claim> claims = honest;
            claims[i].*part += 1;
            EXPECT_EQ(verify(Claims(claims), at, proof), THIMBLE_ERR_VERIFY);
            claims[(i + 1) % claims.size()].*part -= 1;
            EXPECT_EQ(verify(Claims(claims), at, proof), THIMBLE_ERR_VERIFY);
        }
    }
    EXPECT_EQ(verify(Claims({honest[1], honest[0], honest[2]}), at, proof), THIMBLE_ERR_VERIFY);
    EXPECT_EQ(verify(Claims({honest[0], honest[1]}), at, proof), THIMBLE_ERR_VERIFY);
    EXPECT_EQ(verify(Claims(honest), fr.of(z + 1), proof), THIMBLE_ERR_VERIFY);
    EXPECT_EQ(verify(Claims(honest), at, to_memory(-g1.read_affine(proof))), THIMBLE_ERR_VERIFY);
}

TEST_F(KzgBatch, TheProverLeavesValuesUntouchedOrZero)
{
    const std::vector<Polynomial> polynomials = draw({3, 4});
    const Claims c(open(polynomials));
    const void *setup = trapdoor.get();
    const Bytes untouched = g1.invalid() + blank(2 * fr.size);
    const Outcome zeroed = failure(THIMBLE_ERR_ARGUMENT, g1.invalid() + Bytes(2 * fr.size));

    Batch batch(polynomials);
    EXPECT_EQ(batch_opening(setup, batch, nullptr, at), failure(THIMBLE_ERR_ARGUMENT, untouched));
    EXPECT_EQ(batch_opening(nullptr, batch, c.commitments, at).status, THIMBLE_ERR_ARGUMENT);
    EXPECT_EQ(batch_opening(setup, batch, c.commitments.replaced(g1.affine_size, g1.invalid()), at), zeroed);
    EXPECT_EQ(batch_opening(setup, batch, c.commitments, fr.plus_modulus(at)), zeroed);

    const Bytes unreduced = batch.coefficients[1].replaced(3 * fr.size, fr.plus_modulus(fr.of(0)));
    batch.pointers[1] = unreduced.data();
    EXPECT_EQ(batch_opening(setup, batch, c.commitments, at), zeroed);
    batch.pointers[1] = nullptr;
    EXPECT_EQ(batch_opening(setup, batch, c.commitments, at), failure(THIMBLE_ERR_ARGUMENT, untouched));
    EXPECT_EQ(batch_opening(setup, Batch(draw({3, capacity + 1})), c.commitments, at),
              failure(THIMBLE_ERR_LENGTH, untouched));
}

TEST_F(KzgBatch, MissingAndImpossibleArrays)
{
    const Batch batch(draw({2}));
    const Claims c(separate_claims(1));
    const auto statuses = [&](size_t missing, size_t count) {
        const auto unless = [&](size_t number, In array) { return number == missing ? In(nullptr) : array; };
        const In setup = unless(0, trapdoor.get());
        const In commitments = unless(1, c.commitments);
        Bytes proof = blank(g1.affine_size);
        Bytes values = blank(fr.size);
        return std::array<Status, 3>{
            kzg.batch_verify(setup, commitments, at, unless(2, c.values), count, c.proofs, nullptr),
            kzg.batch_open_vartime(proof, missing == 2 ? Out(nullptr) : Out(values), setup,
                                   unless(3, batch.pointers.data()), unless(4, batch.lengths.data()),
                                   commitments, count, at, nullptr),
            kzg.verify_many(setup, commitments, unless(3, c.zs), unless(2, c.values), unless(4, c.proofs),
                            count, unless(5, seed), nullptr)};
    };
    const std::array<size_t, 3> arrays = {3, 5, 6};
    for (size_t function = 0; function < arrays.size(); function++) {
        for (size_t missing = 0; missing < arrays[function]; missing++) {
            EXPECT_EQ(statuses(missing, 1)[function], THIMBLE_ERR_ARGUMENT)
                << function << " without " << missing;
        }
        for (const size_t count : impossible_counts(g1.affine_size)) {
            EXPECT_EQ(statuses(SIZE_MAX, count)[function], THIMBLE_ERR_LENGTH) << function;
        }
    }
}

TEST_F(KzgBatch, VerifiersCheckEachInputBeforeFolding)
{
    const std::vector<Polynomial> polynomials = draw({2, 3, 4});
    const Claims honest(open(polynomials));
    const Bytes proof = prove(polynomials);
    const auto with = [&](Bytes Claims::*array, const Bytes &contents) {
        Claims c = honest;
        c.*array = contents;
        return c;
    };
    for (const size_t i : {0, 2}) {
        for (const auto &[status, bad] : spoiled(g1, honest.commitments, i)) {
            EXPECT_EQ(verify(with(&Claims::commitments, bad), at, proof), status);
            EXPECT_EQ(verify_many(with(&Claims::commitments, bad)), status);
        }
        for (const auto &[status, bad] : spoiled(g1, honest.proofs, i)) {
            EXPECT_EQ(verify_many(with(&Claims::proofs, bad)), status);
        }
        const Bytes values =
            honest.values.replaced(i * fr.size, fr.plus_modulus(honest.values.slice(i * fr.size, fr.size)));
        EXPECT_EQ(verify(with(&Claims::values, values), at, proof), THIMBLE_ERR_ARGUMENT);
        EXPECT_EQ(verify_many(with(&Claims::values, values)), THIMBLE_ERR_ARGUMENT);
        EXPECT_EQ(verify_many(with(&Claims::zs, honest.zs.replaced(i * fr.size, fr.plus_modulus(at)))),
                  THIMBLE_ERR_ARGUMENT);
    }
    for (const auto &[status, bad] : spoiled(g1, proof)) {
        EXPECT_EQ(verify(honest, at, bad), status);
    }
    EXPECT_EQ(verify(honest, fr.plus_modulus(at), proof), THIMBLE_ERR_ARGUMENT);
}

TEST_F(KzgBatch, HonestSeparateProofs)
{
    for (const size_t count : {0, 1, 2, 70}) {
        EXPECT_EQ(verify_many(Claims(separate_claims(count))), THIMBLE_OK) << count;
    }
    const Claim claim = trapdoor.random_claim();
    EXPECT_EQ(verify_many(Claims({claim, claim, trapdoor.open({}, 0), trapdoor.open({4}, z), claim})),
              THIMBLE_OK);
}

TEST_F(KzgBatch, ForgedSeparateProofs)
{
    SKIP_ON_TOY_CURVES();
    const std::vector<Claim> honest = separate_claims(70);
    for (Int Claim::*const part : {&Claim::commitment, &Claim::z, &Claim::value, &Claim::proof}) {
        for (const size_t i : {size_t{0}, rng().index(honest.size()), honest.size() - 1}) {
            std::vector<Claim> claims = honest;
            claims[i].*part += 1;
            EXPECT_EQ(verify_many(Claims(claims)), THIMBLE_ERR_VERIFY) << i;
        }
    }
    // Errors that cancel in an unweighted sum, or wherever a weight repeats.
    for (const size_t distance : {1, 16, 32, 64}) {
        std::vector<Claim> claims = honest;
        claims[2].value += 1;
        claims[2 + distance].value -= 1;
        EXPECT_EQ(verify_many(Claims(claims)), THIMBLE_ERR_VERIFY) << distance;
    }
}
