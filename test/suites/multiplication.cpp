// One point times one scalar.
#include "model/sha256.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"

using GroupMultiples = GroupTest;
FOR_EACH_GROUP(GroupMultiples);

TEST_P(GroupMultiples, EdgeScalars)
{
    for (const Int &k : thinned(edge_scalars())) {
        CHECK(check_multiple(g, 1, k));
    }
}

TEST_P(GroupMultiples, RandomScalarsAndPoints)
{
    for (size_t i = 0; i < rounds(25); i++) {
        const Int log = rng().below(r);
        CHECK(check_multiple(g, log, random_value(r)));
    }
}

TEST_P(GroupMultiples, OfTheIdentity)
{
    for (const Int &k : {Int(0), Int(1), Int(r - 1), rng().below(r)}) {
        CHECK(check_multiple(g, 0, k));
    }
}

// So many scalars reach each entry of the table with near certainty.
TEST_P(GroupMultiples, EveryEntryOfTheGeneratorsTable)
{
    const Bytes generator = g.projective(g.multiple(1));
    for (size_t i = 0; i < rounds(300); i++) {
        const Bytes k = fr.of(rng().below(r));
        ASSERT_EQ(g.read(result(g.size, g.mul_generator, k)),
                  g.read(result(g.size, g.mul_vartime, generator, k)))
            << k;
    }
}

// On a toy curve the random values are often zero.
TEST_P(GroupMultiples, BlindingKeepsTheProduct)
{
    for (size_t i = 0; i < rounds(subject().is_toy() ? 3000 : 2) + 4; i++) {
        const Int log = i == 0 ? 0 : rng().below(r);
        const Int k = i == 1 ? 0 : i == 2 ? 1 : i == 3 ? Int(r - 1) : rng().below(r);
        Bytes x = g.scaled(g.multiple(log));
        g.mul_blinded(x, x, fr.of(k), rng().bytes(THIMBLE_SEED_BYTES));
        ASSERT_EQ(g.read(x), g.multiple(log * k)) << k << " * " << log;
    }
}

// The bytes of a product depend on the scalars and coordinates that led to it, so they show that both were
// blinded, by values that depend on all the inputs.
TEST_P(GroupMultiples, BlindingTakesEffect)
{
    const Int k = rng().below(r);
    const Bytes seed = rng().bytes(THIMBLE_SEED_BYTES);
    const Bytes x = g.scaled(g.multiple(2));
    const Bytes blinded = result(g.size, g.mul_blinded, x, fr.of(k), seed);

    const std::string label = "thimble blinding";
    Bytes masked = fr.of(k);
    for (size_t i = 0; i < masked.size(); i++) {
        masked[i] ^= seed[i % seed.size()];
    }
    Bytes message;
    for (const Bytes &input : {Bytes(label.begin(), label.end()), seed, masked, x}) {
        message = message + input + Bytes((0 - input.size()) % 64);
    }
    uint8_t count = 0;
    const auto draw = [&](const Field &field) {
        const Bytes high = model::sha256(model::sha256(message) + Bytes{count++});
        const Bytes low = model::sha256(model::sha256(message) + Bytes{count++});
        return std::max<Int>(to_int(high + low) % field.modulus, 1);
    };
    const Int m = draw(fr);
    const auto multiply = [&](const Bytes &point) {
        return result(g.size, g.mul, result(g.size, g.mul, point, fr.of(m)), fr.of(k * model::inverse(m, r)));
    };
    const bool keeps_z = multiply(x) != multiply(g.projective(g.multiple(2))); // A table may be made affine.
    if (keeps_z && !subject().is_toy()) {
        EXPECT_NE(blinded, multiply(x));
    }
    if (g.affine_size == 2 * fp.size) {
        const Int scale = draw(fp);
        const bool is_edwards = g.size == 4 * fp.size;
        Bytes scaled;
        for (size_t i = 0; i * fp.size < g.size; i++) {
            const Int factor = is_edwards || i == 2 ? scale
                               : i == 0             ? Int(scale * scale)
                                                    : Int(scale * scale * scale);
            scaled = scaled + result(fp.size, fp.mul, x.slice(i * fp.size, fp.size), fp.of(factor));
        }
        EXPECT_EQ(blinded, multiply(scaled));
    }
}

TEST_P(GroupMultiples, IntegersOfAnyLength)
{
    std::vector<Bytes> integers = {{},
                                   Bytes(40),
                                   Bytes(67, 0xFF),
                                   to_bytes(r, fr.size),
                                   to_bytes(r + 1, fr.size + 3),
                                   to_bytes(2 * r - 1, fr.size + 1)};
    for (const size_t length : {1, 2, 3, 4, 5, 7, 8, 9, 31, 33, 64, 65, 300}) {
        integers.push_back(rng().bytes(length));
    }
    const Int log = rng().below(r);
    for (const Bytes &k : integers) {
        Bytes x = g.scaled(g.multiple(log));
        ASSERT_EQ(g.read(result(g.size, g.mul_bytes, x, k, k.size())), g.multiple(log * to_int(k))) << k;
        g.mul_bytes(x, x, k, k.size());
        ASSERT_EQ(g.read(x), g.multiple(log * to_int(k))) << k << " in place";
    }
}

// Tables of a point of small order hold the identity, and equal and opposite entries.
TEST_P(GroupMultiples, IntegersTimesAnyPointOfTheCurve)
{
    for (const Point &a : thinned(stray_summands(g))) {
        const Bytes x = g.scaled(a);
        Point expected = identity;
        for (uint8_t k = 0; k < 70; k++, expected = expected + a) {
            ASSERT_EQ(g.read(result(g.size, g.mul_bytes, x, Bytes{k}, 1)), expected) << int{k} << " * " << a;
        }
        const Bytes k = rng().bytes(fr.size + 1);
        ASSERT_EQ(g.read(result(g.size, g.mul_bytes, x, k, k.size())), to_int(k) * a) << k << " * " << a;
        const Bytes order = to_bytes(g.model.cofactor * r, g.affine_size);
        ASSERT_TRUE(g.is_identity(result(g.size, g.mul_bytes, x, order, order.size()))) << a;
    }
}
