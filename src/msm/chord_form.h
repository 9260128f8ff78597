/* Buckets and batches add affine points of a Weierstrass curve, whose identity is (0, 0), since nothing is
 * cheaper. That *chord form* of a Weierstrass group is the group itself. A twisted Edwards group converts its
 * points.
 *
 * Needs: ec.h and endomorphism.h; and edwards/forms.h on such a group.
 */
#ifndef THIMBLE_MSM_CHORD_FORM_H
#define THIMBLE_MSM_CHORD_FORM_H

static inline bool chord_is_identity_vartime(const ec_affine *p)
{
    return words_is_zero((const uint64_t *)p, EC_AFFINE_WORDS);
}

/* These three take n points, and r may be p. The last gives their images under a power of the endomorphism.
 */
static inline void ec_to_chord_form(ec_affine *r, const ec_affine *p, size_t n);
static inline void ec_from_chord_form(ec_affine *r, const ec_affine *p, size_t n);
static inline void chord_images(ec_affine *r, const ec_affine *p, size_t n, unsigned power);

/* r = p; r = (x/zz, y/zzz), where zz^3 = zzz^2 and is 0 for the identity; and r += p or r -= p. */
static inline void ec_from_chord(ec_point *r, const ec_affine *p);
static inline void ec_from_chord_fractions(ec_point *r, const fe *x, const fe *y, const fe *zz,
                                           const fe *zzz);
static inline void ec_add_chord_vartime(ec_point *r, const ec_affine *p, bool subtract);

#if EC_IS_EDWARDS

static inline void ec_to_chord_form(ec_affine *r, const ec_affine *p, size_t n)
{
    LANES_PICK(n > 1 ? thimble_lanes_engine() : ENGINE_SCALAR, EC_NAME, weierstrass_form)(r, p, n);
}

static inline void ec_from_chord_form(ec_affine *r, const ec_affine *p, size_t n)
{
    ec_point lifted[FE_INV_BATCH];

    for (size_t first = 0; first < n; first += FE_INV_BATCH) {
        const size_t count = MIN(n - first, FE_INV_BATCH);

        for (size_t i = 0; i < count; i++)
            ec_from_weierstrass(&lifted[i], &p[first + i]);
        ec_to_affine_array(r + first, lifted, count);
    }
}

static inline void chord_images(ec_affine *r, const ec_affine *p, size_t n, unsigned power)
{
#if EC_PARTS > 1
    if (power > 0)
        LANES_PICK(thimble_lanes_engine(), EC_NAME, weierstrass_images)(r, p, n);
#endif
    if (power == 0)
        memmove(r, p, n * sizeof *r);
}

static inline void ec_from_chord(ec_point *r, const ec_affine *p)
{
    ec_from_weierstrass(r, p);
}

static inline void ec_from_chord_fractions(ec_point *r, const fe *x, const fe *y, const fe *zz, const fe *zzz)
{
    EC_NAME(from_weierstrass_fractions)(r, x, y, zz, zzz);
}

static inline void ec_add_chord_vartime(ec_point *r, const ec_affine *p, bool subtract)
{
    ec_point term;

    ec_from_weierstrass(&term, p);
    if (subtract)
        ec_neg(&term, &term);
    ec_add(r, r, &term);
}

#else

static inline void ec_to_chord_form(ec_affine *r, const ec_affine *p, size_t n)
{
    if (r != p)
        memcpy(r, p, n * sizeof *r);
}

static inline void ec_from_chord_form(ec_affine *r, const ec_affine *p, size_t n)
{
    ec_to_chord_form(r, p, n);
}

static inline void chord_images(ec_affine *r, const ec_affine *p, size_t n, unsigned power)
{
    for (size_t i = 0; i < n; i++)
        ec_affine_image(&r[i], &p[i], power);
}

static inline void ec_from_chord(ec_point *r, const ec_affine *p)
{
    ec_from_affine(r, p);
}

/* The Jacobian Z is zz. */
static inline void ec_from_chord_fractions(ec_point *r, const fe *x, const fe *y, const fe *zz, const fe *zzz)
{
    fe_mul(&r->X, x, zz);
    fe_mul(&r->Y, y, zzz);
    r->Z = *zz;
}

static inline void ec_add_chord_vartime(ec_point *r, const ec_affine *p, bool subtract)
{
    ec_add_affine_vartime(r, r, p, subtract);
}

#endif

static inline void ec_to_chord(ec_affine *r, const ec_point *p)
{
    ec_to_affine(r, p);
    ec_to_chord_form(r, r, 1);
}

#endif
