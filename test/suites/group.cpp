// The group law and membership in each group, on the whole curve.
#include "support/checks.hpp"
#include "support/fixtures.hpp"

using GroupLaw = GroupTest;
FOR_EACH_GROUP(GroupLaw);

TEST_P(GroupLaw, GeneratorAndIdentity)
{
    EXPECT_FALSE(g.multiple(1).is_identity());
    EXPECT_TRUE(g.model.in_subgroup(g.multiple(1)));
    if (const char *ends =
            subject().has_pairing() ? nullptr : subject().plain_curve().definition.generator_ends) {
        EXPECT_EQ(ends_of(g.multiple(1)), ends);
    }
    const Bytes zero = result(g.size, g.identity);
    EXPECT_TRUE(g.is_identity(zero));
    EXPECT_EQ(result(g.affine_size, g.to_affine, zero), to_memory(identity));
    EXPECT_EQ(g.read(result(g.size, g.add, zero, g.scaled(g.multiple(5)))), g.multiple(5));
}

TEST_P(GroupLaw, SinglePoints)
{
    std::vector<Point> points = strays(g);
    points.insert(points.begin(), {identity, g.multiple(1), random_member(g), random_point(g)});
    for (const Point &a : thinned(points)) {
        CHECK(check_point(g, a));
    }
}

// "Complete" formulas fail where the difference has order 2, and incomplete ones where it is the identity.
TEST_P(GroupLaw, PointsThatDifferByTorsion)
{
    std::vector<Point> offsets = g.model.is_complete() ? torsion(g) : std::vector<Point>();
    offsets.push_back(identity);
    std::vector<Point> points = offsets;
    points.insert(points.end(), {random_member(g), random_summand(g)});
    for (const Point &a : points) {
        for (const Point &offset : offsets) {
            CHECK(check_points(g, a, offset));
            CHECK(check_points(g, offset, a));
            CHECK(check_points(g, a, offset + a));
            CHECK(check_points(g, a, offset - a));
        }
    }
}

TEST_P(GroupLaw, PointsThatShareACoordinate)
{
    const Int k = rng().below(r);
    const Int &lambda = g.model.lambda;
    for (const Int &factor : {lambda, Int(-lambda), Int(lambda + 1), Int(-lambda - 1)}) {
        CHECK(check_points(g, g.multiple(k), g.multiple(k * factor)));
    }
}

TEST_P(GroupLaw, RandomPoints)
{
    Point a = random_summand(g);
    Point b = random_summand(g);
    for (size_t i = 0; i < rounds(300); i++) {
        CHECK(check_points(g, a, b));
        b = std::exchange(a, a + b);
    }
}

TEST_P(GroupLaw, BatchConversionAllowsTheIdentityAnywhere)
{
    const Terms terms(g, 300);
    for (const size_t one_identity_in : {SIZE_MAX, size_t{3}, size_t{1}}) {
        Bytes projective;
        Bytes affine;
        for (size_t i = 0; i < terms.size(); i++) {
            const Point a = rng().index(one_identity_in) == 0
                                ? identity
                                : g.read_affine(terms.points.slice(i * g.affine_size, g.affine_size));
            projective += g.scaled(a);
            affine += to_memory(a);
        }
        for (const size_t n : {0, 1, 2, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 256, 257, 300}) {
            const size_t size = n * g.affine_size;
            ASSERT_EQ(result(size, g.to_affine_array, projective.slice(0, n * g.size), n),
                      affine.slice(0, size))
                << n;
        }
    }
}

TEST_P(GroupLaw, Select)
{
    const Bytes a = g.scaled(random_member(g));
    CHECK(check_selection(g.select, a, g.scaled(random_point(g))));
}

using GroupMembership = GroupTest;
FOR_EACH_GROUP(GroupMembership);

TEST_P(GroupMembership, MembersAndStrays)
{
    for (const Point &a : {identity, g.multiple(1), random_member(g), random_point(g)}) {
        CHECK(check_membership(g, a));
    }
    for (const Point &a : strays(g)) {
        CHECK(check_membership(g, a));
    }
}

// No effort thins these out.
TEST_P(GroupMembership, PointsOfEverySmallPrimeOrderAreRefused)
{
    for (const Int &factor : factors(g.model.cofactor)) {
        ASSERT_TRUE(factor >= small_prime_bound || prime_torsion(g).count(factor) > 0) << factor;
    }
    const Point member = random_member(g);
    for (const auto &[order, point] : prime_torsion(g)) {
        SCOPED_TRACE(order);
        ASSERT_TRUE(!point.is_identity() && (order * point).is_identity());
        if (!point.is_far()) {
            ASSERT_TRUE(g.model.on_curve(point));
            CHECK(check_refusal(g, point));
        }
        CHECK(check_refusal(g, point + member));
    }
}

// With no spare bit, the top limbs of a valid point may be those of an invalid one.
TEST_P(GroupMembership, ExtremeCoordinates)
{
    for (const Point &a : extreme_points(g)) {
        CHECK(check_membership(g, a));
        if (g.model.cofactor == 1) {
            CHECK(check_encodings(g, a));
            CHECK(check_point(g, a));
            const Bytes points = to_memory(a).repeated(40);
            const Bytes scalars = fr.of(3).repeated(40);
            for (const Sum sum : {g.msm, g.msm_vartime}) {
                EXPECT_EQ(g.sum(sum, points, scalars, 40), success(120 * a));
            }
        }
    }
}

TEST_P(GroupMembership, PointsOffTheCurve)
{
    const Point a = random_member(g);
    const Element zero = identity.x;
    const Element one = g.model.field().of(1);
    for (const Point &b : {off_curve(g), Point{a.x, zero}, Point{zero, a.y}, Point{a.y, a.x},
                           Point{zero, one}, Point{one, zero}, Point{zero, zero}}) {
        CHECK(check_membership(g, b));
    }
}

TEST_P(GroupMembership, LimbsThatAreNotReduced)
{
    const size_t half = g.affine_size / 2;
    std::vector<Bytes> points = {g.invalid()};
    const auto spoil = [&](const Point &a, size_t start) {
        points.push_back(to_memory(a).replaced(start, fp.plus_modulus(to_memory(a).slice(start, fp.size))));
    };
    for (size_t start = 0; start < g.affine_size; start += fp.size) {
        spoil(identity, start);
        if (fp.has_room()) {
            spoil(random_member(g), start);
        }
    }
    spoil(extreme_points(g)[2], 0);
    for (const Bytes &point : points) {
        EXPECT_FALSE(g.is_on_curve(point)) << point;
        EXPECT_FALSE(g.in_subgroup(point)) << point;
        EXPECT_EQ(outcome(g.affine_size, g.from_coordinates, point.slice(0, half), point.slice(half, half)),
                  failure(THIMBLE_ERR_ENCODING, g.invalid()));
    }
}

TEST_P(GroupMembership, CoordinatesInPlace)
{
    const Point a = random_member(g);
    Bytes swapped = to_memory(a.y) + to_memory(a.x);
    ASSERT_EQ(g.from_coordinates(swapped, &swapped[g.affine_size / 2], swapped), THIMBLE_OK);
    EXPECT_EQ(swapped, to_memory(a));
}
