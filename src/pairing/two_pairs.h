/* The pairing check of a signature, in little stack and with no job.
 *
 * Needs: CURVE_NAME(name).
 */
#ifndef THIMBLE_PAIRING_TWO_PAIRS_H
#define THIMBLE_PAIRING_TWO_PAIRS_H

/* Whether e(p[0], q[0]) e(p[1], q[1]) = 1, for public points whose coordinates are reduced. */
bool CURVE_NAME(two_pairings_cancel)(const CURVE_NAME(g1_affine) p[2], const CURVE_NAME(g2_affine) q[2]);

#endif
