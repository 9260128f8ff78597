// Hashing to fields and groups.
#include "support/fixtures.hpp"
#include "support/hashing.hpp"
#include "support/watch.hpp"

using HashToField = FieldTest;
FOR_EACH_FIELD(HashToField);

TEST_P(HashToField, EachCountUpToTheLongest)
{
    const size_t each = model::bytes_per_coefficient(modulus, subject().hash());
    const size_t most = size_t{255} * 32 / each;
    const Bytes message = rng().bytes(50);
    const Bytes dst = rng().bytes(20);
    const auto hashed = [&](size_t n, size_t room) {
        thimble_expander expander = fed(model::with_sha256, message, dst);
        return outcome(room * f.size, f.hash_to_field, n, &expander);
    };
    for (const size_t n : {size_t{0}, size_t{1}, size_t{2}, size_t{3}, most}) {
        const Bytes uniform = expand_message(model::with_sha256, message, dst, n * each);
        Bytes expected;
        for (size_t i = 0; i < n; i++) {
            expected += f.of(mod(to_int(uniform.slice(i * each, each)), modulus));
        }
        ASSERT_EQ(hashed(n, n), success(expected)) << n;
    }
    EXPECT_EQ(hashed(most + 1, most + 1), failure(THIMBLE_ERR_LENGTH, Bytes((most + 1) * f.size)));
    EXPECT_EQ(hashed(1, 0).status, THIMBLE_ERR_ARGUMENT);
    for (const size_t n : impossible_counts(each)) {
        EXPECT_EQ(hashed(n, 1), failure(THIMBLE_ERR_LENGTH, blank(f.size)));
    }
}

struct HashToCurve : GroupTest {
    const model::Field &field = g.model.field();
    const model::HashSuite suite{subject().name, g.name, g.model};
    const size_t each = field.degree * model::bytes_per_coefficient(field.p, subject().hash());
    const Bytes dst = rng().bytes(20);

    /// On a pairing curve the library clears the cofactor, which is slow, and which
    /// the tests of the group compare with the model.
    [[nodiscard]] Outcome expected(const Bytes &uniform) const
    {
        Point sum = identity;
        for (const Element &u : to_elements(field, uniform, each / field.degree)) {
            sum = sum + suite.map_to_curve(u);
        }
        return success(subject().has_pairing() ? g.read(result(g.size, g.clear_cofactor, g.projective(sum)))
                                               : subject().cleared(g, sum));
    }

    template <class... Arguments> [[nodiscard]] Outcome point_from(const Arguments &...arguments) const
    {
        const Outcome got = outcome(g.size, arguments...);
        return {got.status, to_memory(g.read(got.out))};
    }

    void check_map(const Element &u) const
    {
        const Point image = suite.map_to_curve(u);
        ASSERT_TRUE(g.model.on_curve(image)) << u;
        Bytes in_place = blank(g.size).replaced(0, to_memory(u));
        g.map_to_curve(in_place, in_place);
        ASSERT_EQ(g.read(in_place), image) << u;
    }

    void check_sum(const Element &u0, const Element &u1) const
    {
        Bytes uniform;
        for (const Element &u : {u0, u1}) {
            for (const Int &c : u.c) {
                uniform += to_bytes(c, each / field.degree);
            }
        }
        const CallersHash echo(with_echo);
        thimble_expander expander = fed(echo, uniform, dst);
        ASSERT_EQ(point_from(g.hash_to_curve, &expander), expected(uniform)) << u0 << ", " << u1;
    }
};
FOR_EACH_GROUP(HashToCurve);

// For the message "abc" and the tag "TEST-DST".
TEST_P(HashToCurve, KnownAnswer)
{
    const std::map<std::string, std::array<std::string, 2>> answers = {
        {"bls12_381", {"2388c8a0cff3799b", "d1a71286bc2f85e3"}},
        {"bls12_377", {"af5c334aafd11ee1", "8e51aa3a33de8b22"}},
        {"bls12_379", {"8d73cf70827b0e10", "3334f23a930c6830"}},
        {"bn254", {"ffce2b1e08a44bc1", "1c29f61941bf1d78"}},
        {"bls24_315", {"f21d2b0f4f5eb83e", "ecc67caaee164cf9"}},
        {"bls24_317", {"5c9165089cf5afc4", "f809e0728ecb49e2"}},
        {"bw6_761", {"463331de06d75005", "5c0af11d8597d33a"}},
        {"bw6_764", {"7f12e3f5d5305099", "cb4fe63d340ddb5c"}},
        {"bw6_633", {"d488892118a1383b", "fa445e7574252c57"}},
        {"bw6_672", {"d784dac3ff3d22e5", "d93f75324b29ef6d"}},
        {"bandersnatch", {"358365764a5eacda"}},
        {"jubjub", {"9549d34c4d30f98a"}},
        {"baby_jubjub", {"95dfb96c1cf96e7a"}},
        {"baby_jubjub_reduced", {"7d1e1c0a1cf96e7a"}},
        {"ed_on_bls12_377", {"554553a56b74ca93"}},
        {"ed_on_bw6_761", {"6432b0fb0d4cb294"}},
        {"ed_on_bls24_315", {"83fa98360faba854"}},
        {"ed_on_bls24_317", {"3ac5b66235beb652"}},
        {"ed_on_bw6_633", {"87d0f24759c3a314"}},
        {"pallas", {"ccf5b187e9db921b"}},
        {"vesta", {"0268c0eefee03bfd"}},
        {"secp256k1", {"e68b4f403577444f"}},
        {"secq256k1", {"ce6ff2712caf576e"}},
        {"grumpkin", {"30d7cd4af5bbc7ad"}},
        {"p256", {"813d0f35d02e2a44"}},
        {"p384", {"27633c7fc72538ff"}},
        {"stark", {"3781ac6bf4314ca3"}},
    };
    const auto answer = answers.find(subject().name);
    if (answer == answers.end()) {
        GTEST_SKIP() << "this curve has no known answer";
    }
    Bytes out = blank(g.size);
    require_ok(g.hash(out, "abc", 3, "TEST-DST", 8));
    EXPECT_EQ(ends_of(g.read(out)), answer->second.at(&g == &g1 ? 0 : 1));
}

TEST_P(HashToCurve, MapsExceptionalAndRandomInputs)
{
    for (const Element &u : suite.exceptional_inputs()) {
        CHECK(check_map(u));
    }
    // The sign comes from the first coefficient that is not zero.
    for (size_t i = 0; i < field.degree; i++) {
        for (const Int &value : {Int(1), Int(field.p - 1)}) {
            std::vector<Int> c(field.degree);
            c.back() = 1;
            c[i] = value;
            CHECK(check_map(field.of(c)));
        }
    }
    for (size_t i = 0; i < rounds(12); i++) {
        CHECK(check_map(rng().element(field)));
    }
}

TEST_P(HashToCurve, MapsEveryInputOfAToyField)
{
    if (!subject().is_toy()) {
        GTEST_SKIP() << "the field is too large";
    }
    const Int stride = 1 + field.order / rounds(field.order < 11000 ? 11000 : 1000);
    for (Int i = rng().below(stride); i < field.order; i += stride) {
        CHECK(check_map(field.numbered(i)));
    }
}

TEST_P(HashToCurve, AddsEqualOppositeAndExceptionalImages)
{
    const Element u = rng().element(field);
    CHECK(check_sum(u, u));
    CHECK(check_sum(u, -u));
    for (const Element &exceptional : thinned(suite.exceptional_inputs())) {
        CHECK(check_sum(exceptional, u));
        CHECK(check_sum(u, exceptional));
        CHECK(check_sum(exceptional, exceptional));
    }
}

TEST_P(HashToCurve, Messages)
{
    for (size_t i = 0; i < rounds(subject().is_toy() ? 300 : 3); i++) {
        const model::HashFunction &hash =
            *std::array{&model::with_sha256, &model::with_sha384, &model::with_sha512}.at(i % 3);
        const Bytes message = rng().bytes(i == 0 ? 0 : rng().index(200));
        const Outcome uniform = expected(expand_message(hash, message, dst, 2 * each));
        thimble_expander expander = fed(hash, message, dst);
        thimble_expander copy = expander;
        ASSERT_EQ(point_from(g.hash_to_curve, &expander), uniform);
        ASSERT_EQ(point_from(g.encode_to_curve, &copy), expected(expand_message(hash, message, dst, each)));
        ASSERT_TRUE(is_wiped(&expander, sizeof expander) && g.in_subgroup(uniform.out));
        const Bytes tag = i % 3 == 1 ? rng().bytes(256) : dst;
        ASSERT_EQ(point_from(g.hash, message, message.size(), tag, tag.size()),
                  expected(expand_message(hash_function(subject().hash()), message, tag, 2 * each)));
    }
}

TEST_P(HashToCurve, InPlaceAndWithoutTheHeap)
{
    Bytes memory = rng().bytes(g.size);
    const Outcome apart = outcome(g.size, g.hash, memory, g.size, memory, g.size);
    const Watch watch;
    require_ok(g.hash(memory, memory, g.size, memory, g.size));
    EXPECT_EQ(Watch::usage().allocations, 0U);
    EXPECT_EQ(memory, apart.out);
}

TEST_P(HashToCurve, FailureLeavesTheIdentity)
{
    const Outcome refused = failure(THIMBLE_ERR_ARGUMENT, to_memory(identity));
    EXPECT_EQ(point_from(g.hash, dst, dst.size(), dst, 0), refused);
    EXPECT_EQ(point_from(g.hash, dst, dst.size(), Bytes(), 1), refused);
    EXPECT_EQ(point_from(g.hash, Bytes(), 1, dst, dst.size()), refused);
    for (const auto end : {g.hash_to_curve, g.encode_to_curve}) {
        thimble_expander expander = fed(model::with_sha256, {}, dst);
        EXPECT_EQ(point_from(end, &expander).status, THIMBLE_OK);
        EXPECT_EQ(point_from(end, &expander), refused);

        CallersHash callers(with_wide_block);
        expander = fed(callers, {}, dst);
        callers.failing_call = callers.calls + 8;
        EXPECT_EQ(point_from(end, &expander), failure(CallersHash::refusal, refused.out));
    }
}
