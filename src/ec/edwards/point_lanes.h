/* Affine points on lanes. Loading and storing take 1 <= count <= LANES of them.
 *
 * Needs: ec.h and lanes.h.
 */
#ifndef THIMBLE_EC_EDWARDS_POINT_LANES_H
#define THIMBLE_EC_EDWARDS_POINT_LANES_H

typedef struct {
    lanes x, y; /* entered */
} point_lanes;

static inline void load_points(point_lanes *r, const ec_affine *p, size_t count)
{
    const void *places[LANES];

    for (size_t i = 0; i < LANES; i++)
        places[i] = &p[MIN(i, count - 1)];
    lanes_load(&r->x, places, offsetof(ec_affine, x));
    lanes_load(&r->y, places, offsetof(ec_affine, y));
    lanes_enter(&r->x, &r->x);
    lanes_enter(&r->y, &r->y);
}

/* The lanes past `count` are copies of the last, as loading leaves them. Overwrites p. */
static inline void store_points(ec_affine *r, size_t count, point_lanes *p)
{
    void *places[LANES];

    for (size_t i = 0; i < LANES; i++)
        places[i] = &r[MIN(i, count - 1)];
    lanes_leave(&p->x, &p->x);
    lanes_leave(&p->y, &p->y);
    lanes_store(places, offsetof(ec_affine, x), &p->x);
    lanes_store(places, offsetof(ec_affine, y), &p->y);
}

#endif
