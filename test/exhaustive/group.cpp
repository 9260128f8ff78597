// Every point of a toy curve: with every other, by every scalar, and through every encoding.
// Where the cases outnumber a test's budget it takes the exceptional ones and a random share of the rest; the
// budget grows with THIMBLE_TEST_EFFORT.
#include "exhaustive/census.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"

struct ExhaustiveGroup : GroupTest {
    const Census &all = census(g);
    Bytes out = blank(g.size);

    /// The second comparison catches (0 : 0 : 0), which equals everything.
    [[nodiscard]] bool out_is(size_t point) const
    {
        return g.is_consistent(out) && g.equal(out, all.projective[point]) &&
               !g.equal(out, all.projective[point == 1 ? 2 : 1]);
    }

    bool adds(size_t a, size_t b)
    {
        const size_t sum = all.add(a, b);
        g.add(out, all.projective[a], all.projective[b]);
        bool right = out_is(sum);
        g.add_affine(out, all.projective[a], all.affine[b]);
        right = right && out_is(sum);
        g.sub(out, all.projective[sum], all.projective[b]);
        return right && out_is(a) && g.equal(all.projective[a], all.projective[b]) == (a == b);
    }

    static size_t stride(const Int &cases, size_t budget)
    {
        return 1 + Int(cases / rounds(budget)).get_ui();
    }
};
FOR_EACH_GROUP(ExhaustiveGroup);

TEST_P(ExhaustiveGroup, TheCensusMissesNoPointOverThePrimeField)
{
    EXPECT_TRUE(all.is_complete() || g.name == "g2");
}

TEST_P(ExhaustiveGroup, EveryPoint)
{
    for (size_t a = 0; a < all.size(); a++) {
        ASSERT_EQ(g.in_subgroup(all.affine[a]), a < all.r) << all.points[a];
        if (all.points[a].is_far()) {
            continue;
        }
        ASSERT_EQ(result(g.affine_size, g.to_affine, all.projective[a]), all.affine[a]);
        ASSERT_EQ(g.is_identity(all.projective[a]), a == 0);
        g.twice(out, all.projective[a]);
        ASSERT_TRUE(a >= all.summands || out_is(all.add(a, a))) << all.points[a];
        g.neg(out, all.projective[a]);
        ASSERT_TRUE(out_is(all.negate(a))) << all.points[a];
    }
}

// The map is a homomorphism, so the model is needed only on the torsion and on the generator.
TEST_P(ExhaustiveGroup, ClearingEveryCofactor)
{
    const auto cleared = [&](size_t a) -> size_t {
        return std::find(all.points.begin(), all.points.end(), subject().cleared(g, all.points[a])) -
               all.points.begin();
    };
    const size_t factor = cleared(1);
    ASSERT_TRUE(0 < factor && factor < all.r);
    for (size_t a = 0; a < all.size(); a++) {
        ASSERT_TRUE(a % all.r != 0 || cleared(a) == 0);
        g.clear_cofactor(out, all.projective[a]);
        ASSERT_TRUE(all.points[a].is_far() || out_is(a * factor % all.r)) << all.points[a];
    }
}

TEST_P(ExhaustiveGroup, EveryPair)
{
    const size_t step = stride(Int(all.summands) * all.summands, &g == &g1 ? 600000 : 100000);
    const size_t offsets = all.summands / all.r;
    for (size_t a = 0; a < all.summands; a++) {
        std::vector<size_t> partners;
        for (size_t t = 0; t < offsets; t += offsets <= 12 ? 1 : 1 + rng().index(offsets)) {
            partners.insert(partners.end(),
                            {t * all.r, all.add(a, t * all.r), all.add(all.negate(a), t * all.r)});
        }
        for (size_t b = rng().index(step); b < all.summands; b += step) {
            partners.push_back(b);
        }
        for (const size_t b : partners) {
            ASSERT_TRUE(adds(a, b)) << all.points[a] << " + " << all.points[b];
        }
    }
}

TEST_P(ExhaustiveGroup, EveryMultipleOfEveryMember)
{
    const size_t step = stride(r * r, 10000);
    const size_t base = 1 + rng().index(all.r - 1);
    const Bytes table = outcome(g.table_size, g.table_init, all.affine[base]).out;
    for (size_t k = 0; k < all.r; k++) {
        const Bytes scalar = fr.of(k);
        g.mul_generator(out, scalar);
        ASSERT_TRUE(out_is(k)) << k;
        g.mul_table(out, table, scalar);
        ASSERT_TRUE(out_is(base * k % all.r)) << k << " * " << base;
        for (size_t a = rng().index(step); a < all.r; a += step) {
            for (const Binary multiply : {g.mul, g.mul_vartime}) {
                multiply(out, all.projective[a], scalar);
                ASSERT_TRUE(out_is(a * k % all.r)) << k << " * " << a;
            }
        }
    }
}

TEST_P(ExhaustiveGroup, EveryByteTimesEveryPoint)
{
    const size_t step = stride(Int(all.summands) * 256, 30000);
    for (size_t a = 0; a < all.summands; a++) {
        const size_t chosen = rng().index(step);
        for (size_t k = 0, product = 0; k < 256; k++, product = all.add(product, a)) {
            if (k % step == chosen) {
                g.mul_bytes(out, all.projective[a], Bytes{static_cast<uint8_t>(k)}, 1);
                ASSERT_TRUE(out_is(product)) << k << " * " << all.points[a];
            }
        }
    }
}

TEST_P(ExhaustiveGroup, EveryPointInEveryEncoding)
{
    const size_t step = stride(all.size(), &g == &g1 ? 7500 : 1500);
    for (size_t a = rng().index(step); a < all.size(); a += step) {
        if (!all.points[a].is_far()) {
            CHECK(check_encodings(g, all.points[a]));
        }
    }
}

// Counting needs no model: as many must decode as the order of the curve says, and r into the subgroup.
TEST_P(ExhaustiveGroup, EveryCompressedCoordinate)
{
    const model::Field &field = g.model.field();
    const model::Codec codec = g.codec(THIMBLE_COMPRESSED);
    const size_t step = stride(field.order, 20000);
    const bool is_edwards = g.model.is_edwards();
    size_t points = !is_edwards ? 1 : g.model.is_complete() ? 0 : 2; // those at infinity
    size_t members = is_edwards ? 0 : 1;
    for (Int i = rng().index(step); i < field.order; i += step) {
        const Bytes bytes = codec.encode(is_edwards ? g.model.at(field.of(2), field.numbered(i))
                                                    : g.model.at(field.numbered(i), field.of(2)));
        const Outcome decoded =
            outcome(g.affine_size, g.decode_unchecked, bytes, bytes.size(), THIMBLE_COMPRESSED);
        if (decoded.status != THIMBLE_OK) {
            ASSERT_EQ(decoded.status, THIMBLE_ERR_NOT_ON_CURVE) << bytes;
            continue;
        }
        const Point a = g.read_affine(decoded.out);
        ASSERT_TRUE(g.model.on_curve(a) && codec.encode(a) == bytes) << bytes;
        const auto last_member = all.affine.begin() + static_cast<ptrdiff_t>(all.r);
        const bool member = std::find(all.affine.begin(), last_member, decoded.out) != last_member;
        ASSERT_EQ(g.in_subgroup(decoded.out), member) << a;
        const size_t with_negative = a == -a ? 1 : 2;
        points += with_negative;
        members += member ? with_negative : 0;
    }
    if (step == 1) {
        EXPECT_EQ(points, g.model.cofactor * r);
        EXPECT_EQ(members, r);
    }
}

TEST_P(ExhaustiveGroup, EveryPairOfCoordinates)
{
    const model::Field &field = g.model.field();
    const size_t step = stride(field.order * field.order, 11000);
    for (Int i = rng().below(step); i < field.order * field.order; i += step) {
        CHECK(check_membership(g, {field.numbered(i / field.order), field.numbered(i % field.order)}));
    }
}

using ExhaustiveEdwards = ExhaustiveGroup;
FOR_EACH_GROUP(ExhaustiveEdwards);

TEST_P(ExhaustiveEdwards, EveryPointInEveryForm)
{
    for (const Point &a : all.points) {
        CHECK(check_forms(g, a));
    }
}

// What check_forms accepts is all that is accepted.
TEST_P(ExhaustiveEdwards, NoOtherCoordinatesReturn)
{
    const size_t p = fp.modulus.get_ui();
    const size_t step = stride(p * p, 200000);
    std::vector<Bytes> values;
    while (values.size() < p) {
        values.push_back(fp.of(values.size()));
    }
    const FormsApi &api = subject().forms;
    for (const auto &[to, from] : {std::pair(api.to_montgomery, api.from_montgomery),
                                   std::pair(api.to_weierstrass, api.from_weierstrass)}) {
        for (size_t i = rng().index(step); i < p * p; i += step) {
            if (from(out, values[i / p], values[i % p]) == THIMBLE_OK) {
                ASSERT_TRUE(g.in_subgroup(out));
                ASSERT_EQ(converted(to, out), success(values[i / p] + values[i % p]));
            }
        }
    }
}
