/* Short names for a subject that is bound to a group, and some of its members. */
#ifndef THIMBLE_TEST_BINDER_GROUP_H
#define THIMBLE_TEST_BINDER_GROUP_H

typedef SELF_TYPE point;
typedef SELF(affine) affine;
typedef __typeof__((affine){0}.x) coordinate;
typedef OF_CURVE(fr) scalar;

static inline affine affine_of(const point *p)
{
    affine a;

    SELF(to_affine)(&a, p);
    return a;
}

/* out[i] is [i] times the generator. */
static inline void make_multiples(affine *out, size_t n)
{
    affine generator;
    point sum;

    SELF(generator)(&generator);
    SELF(identity)(&sum);
    for (size_t i = 0; i < n; i++) {
        out[i] = affine_of(&sum);
        SELF(add_affine)(&sum, &sum, &generator);
    }
}

#endif
