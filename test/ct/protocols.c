/* Banderwagon and Zcash's group hashes, on the curves that the build has. */
#include <thimble/banderwagon.h>
#include <thimble/zcash.h>

#include "secrets.h"
#include "subject.h"

#ifdef WITH_BANDERSNATCH
#define POINT(name) thimble_banderwagon_point_##name
#define CURVE(name) thimble_bandersnatch_##name
#include "scalar.inc"

static void banderwagon(void)
{
    CURVE(fr) k[2] = {secret_scalar(), secret_scalar()};
    thimble_banderwagon_point p[2], r;
    POINT(affine) a[2];
    uint8_t bytes[128];

    POINT(mul_generator)(&p[0], &k[0]);
    POINT(mul)(&p[1], &p[0], &k[1]);
    SECRET(p);
    POINT(identity)(&r);
    POINT(add)(&r, &p[0], &p[1]);
    POINT(sub)(&r, &p[0], &p[1]);
    POINT(neg)(&r, &p[0]);
    POINT(double)(&r, &p[0]);
    EXPECT(POINT(is_identity)(&p[0]), false);
    EXPECT(POINT(equal)(&p[0], &p[1]), false);

    POINT(generator)(&a[0]);
    POINT(to_affine)(&a[0], &p[0]);
    POINT(to_affine_array)(a, p, 2);
    SECRET(a);
    POINT(from_affine)(&r, &a[0]);
    SUCCEEDS(POINT(msm)(&r, a, k, 2, NULL));
    SUCCEEDS(POINT(encode)(bytes, 32, a, THIMBLE_COMPRESSED));
    SUCCEEDS(POINT(encode_array)(bytes, 128, a, 2, THIMBLE_UNCOMPRESSED));
    SUCCEEDS(POINT(from_coordinates)(&a[1], &a[0].x, &a[0].y));
    EXPECT(POINT(from_coordinates)(&a[1], &a[0].x, &a[0].x), THIMBLE_ERR_NOT_ON_CURVE);
    POINT(map_to_scalar)(k, p);
    POINT(map_to_scalar_array)(k, p, 2);
}
#endif

subject exercise_protocols;
void exercise_protocols(void)
{
    uint8_t secret[64];

    draw_secret(secret, sizeof secret);
#ifdef WITH_BANDERSNATCH
    banderwagon();
#endif
#ifdef WITH_PALLAS
    SUCCEEDS(thimble_zcash_pallas_group_hash(&(thimble_pallas_point){0}, secret, 20, secret, sizeof secret));
#endif
#ifdef WITH_VESTA
    SUCCEEDS(thimble_zcash_vesta_group_hash(&(thimble_vesta_point){0}, secret, 20, secret, sizeof secret));
#endif
}
