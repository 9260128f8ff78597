// The value of each Fiat-Shamir challenge, from a transcript that is written out afresh here.
// A batch shows its challenge in its proof. The other checks show theirs only on a toy curve, where one
// forgery in r passes and the challenge says which.
#include "model/sha256.hpp"
#include "support/batch_test.hpp"

struct KzgChallenge : BatchTest {
    [[nodiscard]] Bytes point(const Int &log) const
    {
        return g1.codec(THIMBLE_COMPRESSED).encode(g1.multiple(log));
    }

    [[nodiscard]] Bytes scalar(const Int &value) const
    {
        return to_bytes(mod(value, r), fr.size);
    }

    [[nodiscard]] Int challenge(const std::string &purpose, size_t count, const Bytes &body) const
    {
        const std::string label = "thimble kzg " + purpose + " " + curve.definition.name + '\0';
        const model::Codec codec = g2.codec(THIMBLE_COMPRESSED);
        const Bytes setup = point(1) + codec.encode(g2.multiple(1)) + codec.encode(g2.multiple(trapdoor.tau));
        const Bytes digest =
            model::sha256(Bytes(label.begin(), label.end()) + setup + to_bytes(count, 8) + body);
        return to_int(model::sha256(digest + Bytes{0}) + model::sha256(digest + Bytes{1})) % r;
    }

    [[nodiscard]] Int gamma(const std::vector<Claim> &claims) const
    {
        Bytes body = scalar(z);
        for (const Claim &c : claims) {
            body += point(c.commitment) + scalar(c.value);
        }
        return challenge("batch", claims.size(), body);
    }

    /// The first claim has the highest power of the ratio.
    template <class Part>
    [[nodiscard]] Int fold(const std::vector<Claim> &claims, const Int &ratio, Part part) const
    {
        Int sum = 0;
        for (const Claim &c : claims) {
            sum = mod(sum * ratio + std::invoke(part, c), r);
        }
        return sum;
    }

    /// Runs trials, each of which gives a status and the error that the verifier's equation is left with.
    void expect_some_forgeries(const std::function<std::pair<Status, Int>()> &trial) const
    {
        if (!subject().is_toy()) {
            GTEST_SKIP() << "only a toy curve shows a verifier's challenge";
        }
        for (size_t passed = 0; passed < rounds(3);) {
            const auto [status, error] = trial();
            ASSERT_EQ(status, error == 0 ? THIMBLE_OK : THIMBLE_ERR_VERIFY);
            passed += error == 0 ? 1 : 0;
        }
    }
};

// As the list grows, the transcript ends at many places in a block of SHA-256.
TEST_F(KzgChallenge, OfABatchProof)
{
    std::vector<size_t> lengths;
    for (const size_t length : {4, 0, 40, 1, 3, 2, 2, 2}) {
        lengths.push_back(length);
        const std::vector<Polynomial> polynomials = draw(lengths);
        const std::vector<Claim> claims = open(polynomials);
        ASSERT_EQ(prove(polynomials), to_memory(g1.multiple(fold(claims, gamma(claims), &Claim::proof))))
            << lengths.size();
    }
}

TEST_F(KzgChallenge, OfABatchVerifier)
{
    const std::vector<Claim> claims = separate_claims(3);
    if (trapdoor.tau == z) {
        return;
    }

    // Whoever knows tau can prove false values, but only with the verifier's gamma.
    const Int error =
        fold(claims, gamma(claims), [](const Claim &c) -> Int { return c.commitment - c.value; });
    const Int proof = error * model::inverse(trapdoor.tau - z, r);
    EXPECT_EQ(verify(Claims(claims), at, to_memory(g1.multiple(proof))), THIMBLE_OK);
}

TEST_F(KzgChallenge, OfSeparateProofs)
{
    expect_some_forgeries([&] {
        std::vector<Claim> claims = separate_claims(3);
        Bytes body = seed;
        for (Claim &c : claims) {
            c.value += rng().below(r);
            body += point(c.commitment) + scalar(c.z) + scalar(c.value) + point(c.proof);
        }
        const auto error = [&](const Claim &c) -> Int {
            return c.commitment - c.value - c.proof * (trapdoor.tau - c.z);
        };
        return std::pair(verify_many(Claims(claims)),
                         fold(claims, challenge("many", claims.size(), body), error));
    });
}

TEST_F(KzgChallenge, OfASetup)
{
    const Bytes pair = trapdoor.g2_powers();
    expect_some_forgeries([&] {
        const std::vector<Int> logs = {1, rng().below(r), rng().below(r), rng().below(r)};
        Bytes powers = to_memory(g1.multiple(1));
        Bytes body;
        Polynomial errors;
        for (size_t i = 1; i < logs.size(); i++) {
            powers += to_memory(g1.multiple(logs[i]));
            body += point(logs[i]);
            errors.insert(errors.begin(), logs[i] - trapdoor.tau * logs[i - 1]);
        }
        const Outcome made = outcome(sizeof(void *), kzg.create, powers, logs.size(), pair, nullptr);
        if (made.status == THIMBLE_OK) {
            adopt(made, kzg.free).reset();
        }
        return std::pair(made.status, evaluate(errors, challenge("setup", logs.size(), body)));
    });
}
