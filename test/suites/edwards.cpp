// What only twisted Edwards curves have: a few cosets, two other forms, and on some points at infinity.
#include "support/arena.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/many.hpp"

struct GroupEdwards : CurveTest {
    const Group &g = g1;
    const model::PlainCurve &curve = subject().plain_curve();
    const FormsApi &api = subject().forms;
    const Point identity = g.model.identity();
    const std::array<std::pair<FormsApi::Conversion, FormsApi::Return>, 2> forms = {
        {{api.to_montgomery, api.from_montgomery}, {api.to_weierstrass, api.from_weierstrass}}};
};

// No effort thins these out.
TEST_F(GroupEdwards, EveryCosetIsRefusedAndCleared)
{
    ASSERT_EQ(torsion(g).size() + 1, g.model.cofactor);
    for (const Point &a : strays(g)) {
        CHECK(check_refusal(g, a));
        ASSERT_EQ(g.read(result(g.size, g.clear_cofactor, g.scaled(a))), g.model.cofactor * a);
    }
}

// A wrong test by residue symbols would still be right on half of a coset.
TEST_F(GroupEdwards, ManyPointsOfEveryCoset)
{
    const Point step = random_member(g);
    Point member = step;
    for (size_t i = 0; i < 16 + rounds(100); i++, member = member + step) {
        ASSERT_TRUE(g.in_subgroup(to_memory(member))) << member;
        for (const Point &offset : torsion(g)) {
            ASSERT_FALSE(g.in_subgroup(to_memory(member + offset))) << member << " + " << offset;
        }
    }
}

TEST_F(GroupEdwards, EveryKindOfPointInEveryForm)
{
    std::vector<Point> points = {identity, g.multiple(1), g.multiple(-1), random_member(g)};
    for (const Point &offset : torsion(g)) {
        points.insert(points.end(), {offset, offset + points[3]});
    }
    for (const Point &a : points) {
        CHECK(check_forms(g, a));
    }
}

TEST_F(GroupEdwards, TheGeneratorOfBandersnatchGoesToThePapers)
{
    if (subject().name != "bandersnatch") {
        GTEST_SKIP() << "this curve has no known answer";
    }
    EXPECT_EQ(converted(api.to_weierstrass, to_memory(g.multiple(1))),
              success(fp.of(Int("0xa76451786f95a802c0982bbd0abd68e41b92adc86c8859b4f44679b21658710")) +
                      fp.of(Int("0x44d150c8b4bd14f79720d021a839e7b7eb4ee43844b30243126a72ac2375490a"))));
}

TEST_F(GroupEdwards, OnlyPointsOfTheCurveAreConverted)
{
    const Bytes zeros(g.affine_size);
    EXPECT_EQ(converted(api.to_montgomery, to_memory(identity)), failure(THIMBLE_ERR_ARGUMENT, zeros));
    for (const auto &[to, from] : forms) {
        EXPECT_EQ(converted(to, g.invalid()), failure(THIMBLE_ERR_ARGUMENT, zeros));
        for (const Bytes &off : {to_memory(off_curve(g)), zeros, fp.of(1).repeated(2)}) {
            EXPECT_EQ(converted(to, off), failure(THIMBLE_ERR_NOT_ON_CURVE, zeros));
        }
    }
}

// The maps back divide by v and by u + 1, and where those are zero they could give a point of the curve.
TEST_F(GroupEdwards, OnlyPointsOfTheOtherFormsReturn)
{
    const model::Field &field = curve.fp;
    const auto [a, b] = montgomery_coefficients(g.model);
    const Element s = field.of({Int(curve.definition.weierstrass_scale)});
    const Point good = curve.to_montgomery(random_member(g));
    const auto back = [&](FormsApi::Return from, const Bytes &first, const Bytes &second) {
        return outcome(g.affine_size, from, first, second);
    };
    const Outcome off = failure(THIMBLE_ERR_NOT_ON_CURVE, g.invalid());
    for (const Element &u : {good.x, field.of(0), field.of(1), field.of(-1)}) {
        for (const Element &v : {good.y + good.y, field.of(0), field.of(1)}) {
            const Point w = {s.pow(2) * (u + a / field.of(3)) / b, s.pow(3) * v / b};
            if (b * v * v != ((u + a) * u + field.of(1)) * u && !w.is_identity()) {
                EXPECT_EQ(back(api.from_montgomery, to_memory(u), to_memory(v)), off) << u << ", " << v;
                EXPECT_EQ(back(api.from_weierstrass, to_memory(w.x), to_memory(w.y)), off) << w;
            }
        }
    }

    const Outcome unreduced = failure(THIMBLE_ERR_ENCODING, g.invalid());
    for (const auto &[to, from] : forms) {
        for (const Bytes &both : {converted(to, to_memory(g.multiple(1))).out, Bytes(g.affine_size)}) {
            const Bytes first = both.slice(0, fp.size);
            const Bytes second = both.slice(fp.size, fp.size);
            EXPECT_EQ(back(from, fp.plus_modulus(first), second), unreduced);
            EXPECT_EQ(back(from, first, fp.plus_modulus(second)), unreduced);
        }
    }
}

TEST_F(GroupEdwards, ConversionsInPlaceAndBetweenUnmappedPages)
{
    const Bytes point = to_memory(random_member(g));
    for (const auto &[to, from] : forms) {
        const Bytes image = converted(to, point).out;
        for (const size_t first : {size_t{0}, fp.size}) {
            Bytes place = point;
            ASSERT_EQ(to(&place[first], &place[fp.size - first], place), THIMBLE_OK);
            ASSERT_EQ(place.slice(first, fp.size) + place.slice(fp.size - first, fp.size), image);
            ASSERT_EQ(from(place, &place[first], &place[fp.size - first]), THIMBLE_OK);
            ASSERT_EQ(place, point);
        }
        for (const Place place : {Place::before_guard, Place::after_guard}) {
            Arena a(place);
            EXPECT_EQ(to(a.out(fp.size), a.out(fp.size), a.in(point)), THIMBLE_OK);
            EXPECT_EQ(from(a.out(g.affine_size), a.in(image.slice(0, fp.size)),
                           a.in(image.slice(fp.size, fp.size))),
                      THIMBLE_OK);
        }
    }
}

/// The group law and the products also hold on the subgroup plus (0, -1), up to adding that point.
struct GroupIncomplete : GroupEdwards {
    const Point turn = g.model.at(curve.fp.of(0), curve.fp.of(-1));

    [[nodiscard]] testing::AssertionResult is_like(const Bytes &got, const Point &expected) const
    {
        const Point a = g.read(got);
        const bool equals_anything = g.equal(got, g.projective(a + g.multiple(1)));
        return testing::AssertionResult(!equals_anything && (a == expected || a == expected + turn))
               << a << " for " << expected;
    }
};

TEST_F(GroupIncomplete, SumsBesideTheSubgroup)
{
    const Point member = random_member(g);
    const std::vector<Point> points = {identity,      turn,          member,
                                       member + turn, turn - member, random_member(g) + turn};
    for (const Point &a : points) {
        ASSERT_TRUE(is_like(result(g.size, g.twice, g.scaled(a)), a + a));
        for (const Point &b : points) {
            ASSERT_TRUE(is_like(result(g.size, g.add, g.scaled(a), g.scaled(b)), a + b));
            ASSERT_TRUE(is_like(result(g.size, g.add_affine, g.scaled(a), to_memory(b)), a + b));
            ASSERT_TRUE(is_like(result(g.size, g.sub, g.scaled(a), g.scaled(b)), a - b));
        }
    }
}

// The formula of the endomorphism gives (0 : 0 : 0) on the identity and on (0, -1).
TEST_F(GroupIncomplete, ProductsBesideTheSubgroup)
{
    const Int &lambda = g.model.lambda;
    for (const Int &log : {Int(0), rng().below(r)}) {
        for (const Point &a : {g.multiple(log), g.multiple(log) + turn}) {
            const Bytes x = g.scaled(a);
            for (const Int &k : {Int(0), Int(1), Int(r - 1), lambda, Int(lambda + 1), rng().below(r)}) {
                SCOPED_TRACE(testing::Message() << k << " * " << a);
                const Point &product = g.multiple(log * k);
                ASSERT_TRUE(is_like(result(g.size, g.mul, x, fr.of(k)), product));
                ASSERT_TRUE(is_like(result(g.size, g.mul_vartime, x, fr.of(k)), product));
                ASSERT_TRUE(is_like(result(g.size, g.mul_bytes, x, to_bytes(k, fr.size), fr.size), product));
            }
        }
    }
}

struct MsmIncomplete : GroupIncomplete {
    /// The points, with (0, -1) added to the first and to half of the rest.
    [[nodiscard]] Bytes turned(const Terms &terms) const
    {
        Bytes points;
        for (size_t i = 0; i < terms.size(); i++) {
            const Point a = g.read_affine(terms.points.slice(i * g.affine_size, g.affine_size));
            points += to_memory(i == 0 || rng().index(2) == 0 ? a + turn : a);
        }
        return points;
    }
};

TEST_F(MsmIncomplete, TermsBesideTheSubgroup)
{
    for (const char *shape :
         {"random", "holes", "identities", "one term", "opposite points", "few of each"}) {
        for (const size_t n : {1, 7, 200}) {
            SCOPED_TRACE(testing::Message() << n << " terms, " << shape);
            const Terms terms(g, n, shape);
            const Bytes points = turned(terms);
            const auto sum = [&](Sum function, In from) {
                const Outcome got = outcome(g.size, function, from, terms.scalars, n, nullptr);
                require_ok(got.status);
                return got.out;
            };
            const Handle bases = g.prepare(points, THIMBLE_BASES_DEFAULT);
            if (n < 10) {
                ASSERT_TRUE(is_like(sum(g.msm, points), terms.sum()));
            }
            ASSERT_TRUE(is_like(sum(g.msm_vartime, points), terms.sum()));
            ASSERT_TRUE(is_like(sum(g.bases_msm_vartime, bases.get()), terms.sum()));
            require_ok(g.bases_precompute(bases.get(), 3 * points.size(), nullptr));
            ASSERT_TRUE(is_like(sum(g.bases_msm_vartime, bases.get()), terms.sum()));
        }
    }
}

TEST_F(MsmIncomplete, ArraysOfProductsBesideTheSubgroup)
{
    constexpr size_t n = 26;
    const thimble_exec exec = with_threads(1);
    for (const auto &[function, shape] : {std::pair(g.mul_array_vartime, "holes"),
                                          {g.mul_fixed_array_vartime, "one point"},
                                          {g.mul_fixed_array_vartime, "identities"}}) {
        const Terms terms(g, n, shape);
        const Outcome got = outcome(terms.points.size(), function, turned(terms), terms.scalars, n, &exec);
        ASSERT_EQ(got.status, THIMBLE_OK);
        for (size_t i = 0; i < n; i++) {
            ASSERT_TRUE(is_like(result(g.size, g.from_affine, &got.out[i * g.affine_size]),
                                g.multiple(terms.logs[i] * terms.weights[i])))
                << shape << ", term " << i;
        }
    }
}

using EncodingIncomplete = GroupIncomplete;

// x^2 = (1 - y^2)/(a - d y^2), and a division by zero that gave zero would make (0, y) of it.
TEST_F(EncodingIncomplete, NoPointHasTheYOfOneAtInfinity)
{
    const Element y = (g.model.a / g.model.d).sqrt().value();
    for (const Encoding encoding : all_encodings) {
        const model::Codec codec = g.codec(encoding);
        for (const Point &a : {g.model.at(identity.x, y), g.model.at(-identity.y, y)}) {
            for (const Bytes &bytes : {codec.encode(a), codec.encode(g.model.at(a.x, -y))}) {
                ASSERT_EQ(codec.decode(bytes).status, THIMBLE_ERR_NOT_ON_CURVE);
                CHECK(check_decoding(g, encoding, bytes));
            }
        }
    }
}
