/* Banderwagon on Bandersnatch's own functions, which are right on the subgroup plus (0, -1), up to adding
 * that point. Adding it turns (x, y) into (-x, -y). */
#ifndef THIMBLE_PROTOCOLS_BANDERWAGON_H
#define THIMBLE_PROTOCOLS_BANDERWAGON_H

#include <thimble/banderwagon.h>

#include "curves/bandersnatch/point.h"

#include "ec/edwards/law.h"

#define WAGON_NAME(name) thimble_banderwagon_##name

typedef thimble_banderwagon_point wagon_point;
typedef thimble_banderwagon_point_affine wagon_affine;

/* Give equal elements equal bytes. Which point an MSM arrives at depends on its plan. */
static inline void wagon_normalise(wagon_point *r)
{
    wagon_affine p;

    WAGON_NAME(point_to_affine)(&p, r);
    WAGON_NAME(point_from_affine)(r, &p);
    WIPE(p);
}

#endif
