// A fixture for the forms of KZG that take many polynomials or proofs.
#pragma once

#include "support/fixtures.hpp"
#include "support/setup.hpp"

struct BatchTest : PairingTest {
    static constexpr size_t capacity = 40;
    const Trapdoor trapdoor{capacity};
    const Int z = rng().below(r);
    const Bytes at = fr.of(z);
    const Bytes seed = rng().bytes(THIMBLE_SEED_BYTES);

    [[nodiscard]] std::vector<Polynomial> draw(const std::vector<size_t> &lengths) const
    {
        std::vector<Polynomial> polynomials(lengths.size());
        std::transform(lengths.begin(), lengths.end(), polynomials.begin(),
                       [&](size_t n) { return random_values(r, n); });
        return polynomials;
    }

    [[nodiscard]] std::vector<Claim> open(const std::vector<Polynomial> &polynomials) const
    {
        std::vector<Claim> claims(polynomials.size());
        std::transform(polynomials.begin(), polynomials.end(), claims.begin(),
                       [&](const Polynomial &f) { return trapdoor.open(f, z); });
        return claims;
    }

    /// Long lists repeat their claims, which spares the model.
    [[nodiscard]] std::vector<Claim> separate_claims(size_t count) const
    {
        constexpr size_t period = 11;
        std::vector<Claim> claims;
        for (size_t i = 0; i < count; i++) {
            claims.push_back(i < period ? trapdoor.random_claim() : claims[i - period]);
        }
        return claims;
    }

    [[nodiscard]] Bytes prove(const std::vector<Polynomial> &polynomials) const
    {
        const Claims c(open(polynomials));
        const Outcome opened = batch_opening(trapdoor.get(), Batch(polynomials), c.commitments, at);
        const Bytes proof = opened.out.slice(0, g1.affine_size);
        EXPECT_EQ(opened, success(proof + c.values));
        return proof;
    }

    [[nodiscard]] Status verify(const Claims &c, const Bytes &point, const Bytes &proof) const
    {
        return kzg.batch_verify(trapdoor.get(), c.commitments, point, c.values, c.count, proof, nullptr);
    }

    [[nodiscard]] Status verify_many(const Claims &c) const
    {
        return kzg.verify_many(trapdoor.get(), c.commitments, c.zs, c.values, c.proofs, c.count, seed,
                               nullptr);
    }
};
