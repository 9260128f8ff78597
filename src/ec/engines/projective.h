/* Points of a group in residues. They are homogeneous: (x, y, z) stands for (x, y)/(RESIDUES_DIVISOR z), and
 * the identity is (0, y, 0) with y != 0.
 *
 * Needs: ec.h, residues.h, and RESIDUES_DIVISOR if that is not 1.
 */
#ifndef THIMBLE_EC_ENGINES_PROJECTIVE_H
#define THIMBLE_EC_ENGINES_PROJECTIVE_H

typedef struct {
    residues c[FE_DEGREE];
} coordinate;

typedef struct {
    coordinate x, y, z;
} projective;

static inline void times_divisor(fe *r, const fe *a)
{
#ifdef RESIDUES_DIVISOR
    fe_mul(r, a, &RESIDUES_DIVISOR);
#else
    *r = *a;
#endif
}

static inline void coordinate_set_one(coordinate *r)
{
    memset(r, 0, sizeof *r);
    r->c[0] = RESIDUES_ONE;
}

/* For a point other than the identity. */
static inline void projective_from_affine(projective *r, const ec_affine *p)
{
    ec_affine scaled;

    times_divisor(&scaled.x, &p->x);
    times_divisor(&scaled.y, &p->y);
    residues_enter((residues *)r, (const fp *)&scaled, 2 * FE_DEGREE);
    coordinate_set_one(&r->z);
}

#endif
