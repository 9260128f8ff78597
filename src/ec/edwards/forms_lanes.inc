/* Arrays of points to the Weierstrass form, and its endomorphism, on lanes. Both are rational maps with one
 * denominator, which a block of points inverts together.
 *
 * Needs: forms.h and lanes.h; and with two EC_PARTS, ISOGENY_T and ISOGENY_SCALE.
 */
#include "ec/edwards/point_lanes.h"
#include "fp/arrays/arrays.h"

/* A rational map, in two halves around its inversion. */
typedef void map_denominator(lanes *r, const point_lanes *p, const lanes *constants);
typedef void map_finish(point_lanes *p, const lanes *inverse, const lanes *constants);

static ALWAYS_INLINE void map_points(ec_affine *r, const ec_affine *p, size_t n, map_denominator *denominator,
                                     map_finish *finish, const lanes *constants)
{
    enum { BLOCK = LANES > 1 ? 128 : COMPACT ? 4 : 32 };
    point_lanes points[BLOCK / LANES];
    fe inverses[BLOCK];
    lanes t;

    for (size_t first = 0; first < n; first += BLOCK) {
        const size_t count = MIN(n - first, BLOCK);

        for (size_t i = 0; i < count; i += LANES) {
            load_points(&points[i / LANES], p + first + i, MIN(count - i, LANES));
            denominator(&t, &points[i / LANES], constants);
            lanes_leave(&t, &t);
            lanes_store_array(inverses + i, MIN(count - i, LANES), &t);
        }
        LANES_NAME(FP_NAME, inv_array)(inverses, inverses, count);
        for (size_t i = 0; i < count; i += LANES) {
            lanes_load_array(&t, inverses + i, MIN(count - i, LANES));
            lanes_enter(&t, &t);
            finish(&points[i / LANES], &t, constants);
            store_points(r + first + i, MIN(count - i, LANES), &points[i / LANES]);
        }
    }
    thimble_wipe(points, CEIL_DIV(MIN(n, BLOCK), LANES) * sizeof *points);
    thimble_wipe(inverses, MIN(n, BLOCK) * sizeof *inverses);
}

/* The constants of both maps. */
enum { ONE, SHIFT, SCALE, FACTOR, CONSTANTS };

static void enter_constants(lanes constants[CONSTANTS], const fe *scale, const fe *factor)
{
    lanes_set_one(&constants[ONE]);
    lanes_set(&constants[SHIFT], &FORM_SHIFT);
    lanes_set(&constants[SCALE], scale);
    lanes_set(&constants[FACTOR], factor);
}

static void form_denominator(lanes *r, const point_lanes *p, const lanes *constants)
{
    lanes_loose t;

    lanes_sub_loose(&t, &constants[ONE], &p->y);
    lanes_mul(r, &t, &p->x.loose);
}

/* With w = FORM_SCALE (1 + y) / ((1 - y) x):  X = w x + FORM_SHIFT,  Y = s w. Where x = 0, so is w. */
static void finish_form(point_lanes *p, const lanes *inverse, const lanes *constants)
{
    const lanes_mask identity = lanes_equal(&p->y, &constants[ONE]);
    lanes_loose t;
    lanes w;

    lanes_add_loose(&t, &constants[ONE], &p->y);
    lanes_mul(&w, &inverse->loose, &constants[SCALE].loose);
    lanes_mul(&w, &w.loose, &t);
    lanes_mul(&p->y, &w.loose, &constants[FACTOR].loose);
    lanes_mul(&p->x, &w.loose, &p->x.loose);
    lanes_add(&p->x, &p->x, &constants[SHIFT]);
    lanes_select(&p->x.loose, &p->x.loose, &w.loose, identity);
}

void LANES_NAME(EC_NAME, weierstrass_form)(ec_affine *r, const ec_affine *p, size_t n)
{
    lanes constants[CONSTANTS];

    enter_constants(constants, &FORM_SCALE, &FORM_S);
    map_points(r, p, n, form_denominator, finish_form, constants);
}

#if EC_PARTS > 1

static void image_denominator(lanes *r, const point_lanes *p, const lanes *constants)
{
    lanes_sub(r, &p->x, &constants[SHIFT]);
}

/* Velu's isogeny whose kernel is (FORM_SHIFT, 0), scaled back onto the curve. With i = 1/(X - FORM_SHIFT):
 *   X' = scale^2 (X + t i),  Y' = scale^3 Y (1 - t i^2)
 * The identity and the kernel have Y = 0, and go to the identity. */
static void finish_image(point_lanes *p, const lanes *inverse, const lanes *constants)
{
    const lanes_mask identity = lanes_is_zero(&p->y);
    lanes_loose sum;
    lanes t, square;

    lanes_sqr(&square, &constants[SCALE].loose);
    lanes_mul(&t, &inverse->loose, &constants[FACTOR].loose);
    lanes_mul(&p->y, &p->y.loose, &constants[SCALE].loose);
    lanes_add_loose(&sum, &p->x, &t);
    lanes_mul(&t, &t.loose, &inverse->loose);
    lanes_mul(&p->x, &sum, &square.loose);
    lanes_mul(&p->y, &p->y.loose, &square.loose);
    lanes_sub_loose(&sum, &constants[ONE], &t);
    lanes_mul(&p->y, &p->y.loose, &sum);
    lanes_select(&p->x.loose, &p->x.loose, &p->y.loose, identity);
}

void LANES_NAME(EC_NAME, weierstrass_images)(ec_affine *r, const ec_affine *p, size_t n)
{
    lanes constants[CONSTANTS];

    enter_constants(constants, &ISOGENY_SCALE, &ISOGENY_T);
    map_points(r, p, n, image_denominator, finish_image, constants);
}

#endif
