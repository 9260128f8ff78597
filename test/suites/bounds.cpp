// Every argument against an unmapped page, inputs read-only, and bytes at odd addresses. A stray access is a
// crash, and the outputs must not depend on the place.
#include "support/arena.hpp"
#include "support/fixtures.hpp"
#include "support/pairs.hpp"
#include "support/setup.hpp"
#include "support/terms.hpp"

namespace
{

void check_bounds(const std::function<void(Arena &)> &calls)
{
    std::optional<Bytes> first;
    for (const Place place : byte_places) {
        Arena arena(place);
        calls(arena);
        ASSERT_EQ(arena.outputs(), first.value_or(arena.outputs()));
        first = arena.outputs();
    }
}

constexpr size_t tails = 18;

} // namespace

using BoundsOfField = FieldTest;
FOR_EACH_FIELD(BoundsOfField);

TEST_P(BoundsOfField, SingleElements)
{
    const Bytes x = f.of(4);
    check_bounds([&](Arena &a) {
        for (const Binary function : {f.add, f.sub, f.mul}) {
            function(a.out(f.size), a.in(x), a.in(x));
        }
        for (const Unary function : {f.neg, f.sqr, f.inv}) {
            function(a.out(f.size), a.in(x));
        }
        f.from_u64(a.out(f.size), 4);
        f.select(a.out(f.size), a.in(x), a.in(x), true);
        EXPECT_EQ(f.sqrt(a.out(f.size), a.in(x)), THIMBLE_OK);
        EXPECT_TRUE(f.is_square(a.in(x)) && !f.is_zero(a.in(x)) && !f.is_odd(a.in(x)));
        EXPECT_TRUE(f.equal(a.in(x), a.in(x)) && f.legendre(a.in(x)) == 1);
    });
}

TEST_P(BoundsOfField, BytesAndArraysOfEveryTailLength)
{
    for (size_t n = 0; n < tails; n++) {
        const Bytes x = f.array(random_values(modulus, n));
        const Bytes one = f.of(3);
        const Bytes any = rng().bytes(n * (n % 2 == 0 ? 1 : 5));
        check_bounds([&](Arena &a) {
            f.inv_array(a.out(x.size()), a.in(x), n);
            f.pow(a.out(f.size), a.in(one), a.bytes_in(any), any.size());
            for (const ByteOrderApi &order : {f.big_endian, f.little_endian}) {
                const Bytes bytes = result(x.size(), order.to_bytes_array, x, n);
                order.to_bytes(a.bytes_out(f.size), a.in(one));
                order.to_bytes_array(a.bytes_out(x.size()), a.in(x), n);
                order.from_bytes_reduce(a.out(f.size), a.bytes_in(any), any.size());
                EXPECT_EQ(order.from_bytes_array(a.out(x.size()), n, a.bytes_in(bytes), bytes.size()),
                          THIMBLE_OK);
                EXPECT_EQ(order.from_bytes(a.out(f.size), a.bytes_in(bytes), bytes.size()),
                          n == 1 ? THIMBLE_OK : THIMBLE_ERR_LENGTH);
            }
        });
    }
}

using BoundsOfGroup = GroupTest;
FOR_EACH_GROUP(BoundsOfGroup);

TEST_P(BoundsOfGroup, SinglePoints)
{
    const Point point = random_member(g);
    const Bytes affine = to_memory(point);
    const Bytes x = g.scaled(point);
    const Bytes k = fr.of(-2);
    check_bounds([&](Arena &a) {
        for (const Binary function : {g.add, g.sub}) {
            function(a.out(g.size), a.in(x), a.in(x));
        }
        for (const Unary function : {g.neg, g.twice, g.clear_cofactor}) {
            function(a.out(g.size), a.in(x));
        }
        for (const Binary function : {g.mul, g.mul_vartime}) {
            function(a.out(g.size), a.in(x), a.in(k));
        }
        g.mul_generator(a.out(g.size), a.in(k));
        g.generator(a.out(g.affine_size));
        g.identity(a.out(g.size));
        g.add_affine(a.out(g.size), a.in(x), a.in(affine));
        g.from_affine(a.out(g.size), a.in(affine));
        g.to_affine(a.out(g.affine_size), a.in(x));
        g.select(a.out(g.size), a.in(x), a.in(x), true);
        EXPECT_EQ(
            g.from_coordinates(a.out(g.affine_size), a.in(to_memory(point.x)), a.in(to_memory(point.y))),
            THIMBLE_OK);
        EXPECT_TRUE(g.is_on_curve(a.in(affine)) && g.in_subgroup(a.in(affine)));
        EXPECT_TRUE(g.equal(a.in(x), a.in(x)) && !g.is_identity(a.in(x)));
        for (const Encoding encoding : all_encodings) {
            const Bytes bytes = g.codec(encoding).encode(point);
            // One byte is not too few in SEC 1.
            for (const size_t length : {size_t{0}, bytes.size() == 2 ? 0 : bytes.size() - 1, bytes.size()}) {
                const Status status = length == bytes.size() ? THIMBLE_OK : THIMBLE_ERR_LENGTH;
                EXPECT_EQ(g.encode(a.bytes_out(length), length, a.in(affine), encoding), status);
                EXPECT_EQ(
                    g.decode(a.out(g.affine_size), a.bytes_in(bytes.slice(0, length)), length, encoding),
                    status);
            }
        }
    });
}

TEST_P(BoundsOfGroup, ArraysOfEveryTailLength)
{
    for (size_t tail = 0; tail < tails; tail++) {
        const size_t n = tail < 10 ? tail : 70 + tail;
        const Terms terms(g, n, "mostly bits");
        const Bytes x = g.scaled(g.multiple(2));
        const Bytes k = rng().bytes(tail);
        check_bounds([&](Arena &a) {
            g.to_affine_array(a.out(terms.points.size()), a.in(x.repeated(n)), n);
            g.mul_bytes(a.out(g.size), a.in(x), a.bytes_in(k), k.size());
            for (const Sum sum : {g.msm_vartime, n < 10 ? g.msm : g.msm_vartime}) {
                EXPECT_EQ(sum(a.out(g.size), a.in(terms.points), a.in(terms.scalars), n, nullptr),
                          THIMBLE_OK);
            }
            const Handle bases =
                adopt(outcome(sizeof(void *), g.bases_new, a.in(terms.points), n, g.forms().back(), nullptr),
                      g.bases_free);
            EXPECT_EQ(g.bases_msm_vartime(a.out(g.size), bases.get(), a.in(terms.scalars), n, nullptr),
                      THIMBLE_OK);
        });
    }
}

// The value is unspecified, but there must be no memory error and no hang.
TEST_P(BoundsOfGroup, PointsAndScalarsOutsideTheDomain)
{
    const Bytes unreduced = fr.plus_modulus(fr.of(fr.has_room() ? -1 : 0)) + Bytes(fr.size, 0xFF);
    Bytes points = to_memory(off_curve(g)) + to_memory(Point{g.multiple(1).x, identity.y});
    for (const Point &stray : strays(g)) {
        points += to_memory(stray);
    }
    const size_t count = points.size() / g.affine_size;
    const Bytes scalars = unreduced.repeated(20 * count);
    const Bytes table = outcome(g.table_size, g.table_init, to_memory(g.multiple(2))).out;
    Arena a(Place::before_guard);
    for (size_t i = 0; i < count; i++) {
        const Bytes x = result(g.size, g.from_affine, points.slice(i * g.affine_size, g.affine_size));
        g.mul(a.out(g.size), a.in(x), a.in(scalars.slice(i * fr.size, fr.size)));
        g.mul_vartime(a.out(g.size), a.in(x), a.in(scalars.slice(i * fr.size, fr.size)));
        g.mul_generator(a.out(g.size), a.in(scalars.slice(i * fr.size, fr.size)));
        g.mul_table(a.out(g.size), a.in(table), a.in(scalars.slice(i * fr.size, fr.size)));
    }
    const Bytes many = points.repeated(40);
    EXPECT_EQ(g.msm(a.out(g.size), points, scalars, count, nullptr), THIMBLE_OK);
    for (const size_t n : {count, 40 * count}) {
        EXPECT_EQ(g.msm_vartime(a.out(g.size), many, scalars, n, nullptr), THIMBLE_OK);
        EXPECT_EQ(
            g.bases_msm_vartime(a.out(g.size), g.prepare(many, g.forms().back()).get(), scalars, n, nullptr),
            THIMBLE_OK);
    }
    if (const Subject &s = subject(); s.has_pairing()) {
        const Bytes partners = to_memory((&g == &g1 ? s.g2 : g1).multiple(1)).repeated(count);
        EXPECT_EQ(s.pairing.pairing_product(a.out(s.gt.size), &g == &g1 ? points : partners,
                                            &g == &g1 ? partners : points, count, nullptr),
                  THIMBLE_OK);
    }
}

using BoundsWithPairing = PairingTest;

TEST_F(BoundsWithPairing, Pairings)
{
    const Pairs pairs(3);
    const Lines lines(pairs.q);
    const Bytes x = gt.of(subject().gt_power(2));
    const Bytes m = outcome(pairing.miller_size, pairing.miller_loop, pairs.p, pairs.q, 3, nullptr).out;
    check_bounds([&](Arena &a) {
        pairing.pairing(a.out(gt.size), a.in(to_memory(g1.multiple(1))), a.in(to_memory(g2.multiple(1))));
        EXPECT_EQ(pairing.pairing_product(a.out(gt.size), a.in(pairs.p), a.in(pairs.q), 3, nullptr),
                  THIMBLE_OK);
        EXPECT_EQ(
            pairing.miller_loop_lines(a.out(m.size()), a.in(pairs.p), lines.pointers.data(), 3, nullptr),
            THIMBLE_OK);
        pairing.miller_mul(a.out(m.size()), a.in(m), a.in(m));
        pairing.miller_final_exp(a.out(gt.size), a.in(m));
        gt.identity(a.out(gt.size));
        gt.mul(a.out(gt.size), a.in(x), a.in(x));
        gt.inv(a.out(gt.size), a.in(x));
        gt.pow(a.out(gt.size), a.in(x), a.in(fr.of(-1)));
        EXPECT_TRUE(gt.equal(a.in(x), a.in(x)) && !gt.is_identity(a.in(x)));
        for (const Encoding encoding : {THIMBLE_COMPRESSED, THIMBLE_UNCOMPRESSED}) {
            const size_t size = gt.encoded_size(encoding);
            EXPECT_EQ(gt.encode(a.bytes_out(size), size, a.in(x), encoding), THIMBLE_OK);
            EXPECT_EQ(gt.decode(a.out(gt.size), a.bytes_in(outcome(size, gt.encode, size, x, encoding).out),
                                size, encoding),
                      THIMBLE_OK);
        }
    });
}

TEST_F(BoundsWithPairing, Commitments)
{
    const Trapdoor trapdoor(1);
    for (const size_t n : {1, 2, 9}) {
        const Polynomial f = random_values(r, n);
        const Claims c({trapdoor.open(f, 5)});
        const Bytes seed(THIMBLE_SEED_BYTES);
        check_bounds([&](Arena &a) {
            const Handle owner = adopt(outcome(sizeof(void *), kzg.create, a.in(trapdoor.g1_powers(n)), n,
                                               a.in(trapdoor.g2_powers()), nullptr),
                                       kzg.free);
            const void *setup = owner.get();
            const void *polynomial = a.in(fr.array(f));
            const In commitment = a.in(c.commitments);
            const In z = a.in(c.zs);
            const In value = a.in(c.values);
            const In proof = a.in(c.proofs);
            for (const Status status : {
                     kzg.commit_vartime(a.out(g1.affine_size), setup, polynomial, n, nullptr),
                     kzg.open_vartime(a.out(g1.affine_size), a.out(fr.size), setup, polynomial, n, z,
                                      nullptr),
                     kzg.batch_open_vartime(a.out(g1.affine_size), a.out(fr.size), setup, &polynomial, &n,
                                            commitment, 1, z, nullptr),
                     kzg.verify(setup, commitment, z, value, proof),
                     kzg.batch_verify(setup, commitment, z, value, 1, proof, nullptr),
                     kzg.verify_many(setup, commitment, z, value, proof, 1, a.bytes_in(seed), nullptr),
                 }) {
                EXPECT_EQ(status, THIMBLE_OK);
            }
        });
    }
}
