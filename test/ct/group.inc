/* The functions of a group of points.
 *
 * Needs: self, coordinate, SELF(name), CURVE(name) and SUBJECT.
 */
#include "scalar.inc"
#include "subject.h"

typedef SELF(affine) affine;

/* Longer than the blocks that share an inversion, or their doublings in an MSM. */
enum { MANY = 140, MSM_POINTS = 5 };

static self secret_point(void)
{
    const CURVE(fr) k = secret_scalar();
    self p;

    SELF(mul_generator)(&p, &k);
    SECRET(p);
    return p;
}

static void affine_forms(const self *p)
{
    uint8_t bytes[sizeof(affine) + 1];
    affine a, b;
    self r;

    SELF(to_affine)(&a, p);
    SECRET(a);
    SELF(from_affine)(&r, &a);
    SELF(add_affine)(&r, p, &a);
    EXPECT(SELF(is_on_curve)(&a), true);
    EXPECT(SELF(in_subgroup)(&a), true);

    const coordinate x = a.x, y = a.y;
    SUCCEEDS(SELF(from_coordinates)(&b, &x, &y));
    EXPECT(SELF(from_coordinates)(&b, &x, &x), THIMBLE_ERR_NOT_ON_CURVE);

    for (thimble_encoding e = THIMBLE_COMPRESSED; e <= THIMBLE_ARK_UNCOMPRESSED; e++) {
        /* A length is public, and in SEC 1 it tells whether the point is the identity. */
        const size_t len = SELF(encoded_size)(NULL, e);

        EXPECT(SELF(encoded_size)(&a, e), (int64_t)len);
        SUCCEEDS(SELF(encode)(bytes, len, &a, e));
    }
}

static void group_law(const self *p, const self *q)
{
    self r;

    SELF(add)(&r, p, q);
    SELF(sub)(&r, p, q);
    SELF(neg)(&r, p);
    SELF(double)(&r, p);
    EXPECT(SELF(is_identity)(p), false);
    EXPECT(SELF(equal)(p, q), false);
    SELF(select)(&r, p, q, draw_choice());
}

static void multiples(const self *p)
{
    const CURVE(fr) k = secret_scalar();
    uint8_t bytes[sizeof k + 3], seed[THIMBLE_SEED_BYTES];
    self r;

    SELF(mul)(&r, p, &k);
    draw_secret(bytes, sizeof bytes);
    SELF(mul_bytes)(&r, p, bytes, sizeof bytes);
    draw_secret(seed, sizeof seed);
    SELF(mul_blinded)(&r, p, &k, seed);
    SELF(clear_cofactor)(&r, p);
}

static void tables(const self *p)
{
    static SELF(table) table;
    const CURVE(fr) k = secret_scalar();
    affine base;
    self r, expected;

    SELF(to_affine)(&base, p);
    SECRET(base);
    SUCCEEDS(SELF(table_init)(&table, &base));
    SECRET(table);
    SELF(mul_table)(&r, &table, &k);
    SELF(mul)(&expected, p, &k);
    EXPECT(SELF(equal)(&r, &expected), true);
}

static void hashing(const self *p)
{
    uint8_t bytes[40];
    thimble_expander expander;
    affine a;
    self r;

    draw_secret(bytes, sizeof bytes);
    SUCCEEDS(SELF(hash)(&r, bytes, sizeof bytes, bytes, sizeof bytes));
    thimble_expander_begin_sha256(&expander, bytes, sizeof bytes);
    SUCCEEDS(SELF(hash_to_curve)(&r, &expander));
    thimble_expander_begin_sha256(&expander, bytes, sizeof bytes);
    SUCCEEDS(SELF(encode_to_curve)(&r, &expander));
    SELF(to_affine)(&a, p);
    SECRET(a);
    SELF(map_to_curve)(&r, &a.x);
}

static void arrays(const self *p)
{
    static self points[MANY];
    static affine bases[MANY];
    static CURVE(fr) scalars[MSM_POINTS];
    self r;

    SELF(identity)(&points[0]);
    for (size_t i = 1; i < MANY; i++)
        SELF(add)(&points[i], &points[i - 1], p);
    SECRET(points);
    SELF(to_affine_array)(bases, points, MANY);
    SECRET(bases);

    for (size_t i = 0; i < MSM_POINTS; i++)
        scalars[i] = secret_scalar();
    SUCCEEDS(SELF(msm)(&r, bases, scalars, 2, NULL));
    SUCCEEDS(SELF(msm)(&r, bases, scalars, MSM_POINTS, threads_to_watch()));
}

subject SUBJECT;
void SUBJECT(void)
{
    const self p = secret_point(), q = secret_point();

    affine_forms(&p);
    group_law(&p, &q);
    multiples(&p);
    tables(&p);
    hashing(&p);
    arrays(&p);
}
