/* The constants of a BLS curve with a D twist, for circuits over its Fp. Each inner curve's gadgets.c has
 * them.
 *
 * G2 lies over the field of degree d, which xi generates. Elements are arrays of the curve's _fp, and list
 * the coefficients of the powers of xi unless they say otherwise.
 */
#ifndef THIMBLE_CIRCUIT_INNER_INNER_CURVE_H
#define THIMBLE_CIRCUIT_INNER_INNER_CURVE_H

#include <thimble/thimble.h>

typedef struct {
    const uint64_t *words;
    size_t count;
} inner_integer;

typedef struct {
    const char *name;
    inner_integer p, r;
    size_t d;

    /* |x| in non-adjacent form, lowest digit first. */
    const int *seed_digits;
    size_t seed_length;
    bool seed_is_negative;

    /* d rows of d: how much each of the library's coefficients adds to each of ours; and the reverse. */
    const void *from_library, *to_library;
    const void *xi_to_the_d;
    const void *w_factor; /* w^(p - 1), where w^6 = xi */

    const void *b[2], *generator[2]; /* of G1, and of G2 */
    const void *beta;                /* phi(x, y) = (beta x, y) on G1 */

    inner_integer residue_exponent; /* see pairing.inc */
} inner_curve;

#endif
