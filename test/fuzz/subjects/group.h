/* Points of the subject's group to start from. */
#ifndef THIMBLE_TEST_FUZZ_GROUP_H
#define THIMBLE_TEST_FUZZ_GROUP_H

#include "binder/group.h"

enum { LONGEST_ENCODING = sizeof(affine) + 1 };

/* A point of the curve, which lies outside the subgroup if any does. */
static inline affine outsider(void)
{
    coordinate u = {0};
    affine a;
    point p;

    for (uint64_t i = 2; i < 40; i++) {
        OF_CURVE(fp_from_u64)((OF_CURVE(fp) *)&u, i);
        SELF(map_to_curve)(&p, &u);
        a = affine_of(&p);
        if (!SELF(in_subgroup)(&a))
            break;
    }
    return a;
}

/* The identity, two more members, and that outsider. */
enum { SAMPLES = 4 };
static inline void make_samples(affine out[SAMPLES])
{
    make_multiples(out, SAMPLES - 1);
    out[SAMPLES - 1] = outsider();
}

/* Membership by its definition, with no endomorphism or descent. */
static inline bool has_order_r(const affine *a)
{
    uint8_t r[sizeof(scalar)];
    point p;

    SUCCEEDS(thimble_curve_modulus(r, sizeof r, CURVE_STRING, "fr"));
    SELF(from_affine)(&p, a);
    SELF(mul_bytes)(&p, &p, r, sizeof r);
    return SELF(is_identity)(&p);
}

static inline void expect_membership(const affine *a, bool is_member)
{
#ifdef IS_bandersnatch /* whose group law is for members only */
    EXPECT(!is_member || has_order_r(a));
#else
    EXPECT(is_member == has_order_r(a));
#endif
}

static inline void append_encoded(const affine *a, thimble_encoding encoding)
{
    const size_t len = SELF(encoded_size)(a, encoding);
    uint8_t bytes[LONGEST_ENCODING];

    SUCCEEDS(SELF(encode)(bytes, len, a, encoding));
    append(bytes, len);
}

#endif
