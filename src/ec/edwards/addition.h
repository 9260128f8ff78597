/* The addition law of a x^2 + y^2 = 1 + d x^2 y^2 in extended coordinates: Hisil, Wong, Carter and Dawson,
 * "Twisted Edwards Curves Revisited". (X, Y, Z, T) stands for (X/Z, Y/Z), with T Z = X Y.
 *
 * Needs: ec.h on a prime field, and the type `extended`, whose `opaque` has four coordinates.
 */
#ifndef THIMBLE_EC_EDWARDS_ADDITION_H
#define THIMBLE_EC_EDWARDS_ADDITION_H

#define XY opaque[3] /* T */

static inline void extended_identity(extended *r)
{
    memset(r, 0, sizeof *r);
    fe_set_one(&r->Y);
    fe_set_one(&r->Z);
}

/* r = (e/g, h/f). A doubling that comes next has no need of T. Cost: 4M. */
static inline void from_fractions(extended *r, const fe *e, const fe *g, const fe *h, const fe *f,
                                  bool with_t)
{
    fe_mul(&r->Z, f, g);
    fe_mul(&r->X, e, f);
    fe_mul(&r->Y, g, h);
    if (with_t)
        fe_mul(&r->XY, e, h);
}

/* r = p + q for a = -1, given q's Y - X and Y + X, with c = 2d T T_q and zz = 2 Z Z_q. Cost: 6M. */
static inline void add_where_a_is_minus_one(extended *r, const extended *p, const fe *difference,
                                            const fe *sum, const fe *c, const fe *zz, bool negate_c,
                                            bool with_t)
{
    fe a, b, e, h, outer[2];

    fp_butterfly(&b, &a, &p->Y, &p->X);
    fe_mul(&a, &a, difference);
    fe_mul(&b, &b, sum);
    fp_butterfly(&outer[negate_c], &outer[!negate_c], zz, c);
    fp_butterfly(&h, &e, &b, &a);
    from_fractions(r, &e, &outer[0], &h, &outer[1], with_t);
}

#endif
