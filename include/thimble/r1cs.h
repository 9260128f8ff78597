/* Rank-1 constraint systems and their witnesses, over the Fr of any curve. Hosted builds only.
 *
 * A *witness* is an array of that curve's _fr, given with its length in bytes. It starts with 1, then come
 * the public values (the outputs before the inputs), and then the secret ones.
 *
 * <thimble/thimble.h> has the rules on aliasing, secrets, failure and threads.
 */
#ifndef THIMBLE_R1CS_H
#define THIMBLE_R1CS_H

#include <thimble/thimble.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A system of constraints (A . w)(B . w) = C . w on a witness w. It never changes. */
typedef struct thimble_r1cs thimble_r1cs;

/** Release a system. Accepts NULL. */
THIMBLE_API void thimble_r1cs_free(thimble_r1cs *r1cs);

/** The name of the curve whose Fr the system is over. NULL gives NULL. */
THIMBLE_API const char *thimble_r1cs_curve(const thimble_r1cs *r1cs);

/** How many constraints there are; how many elements a witness has; and how many of those are public, not
 *  counting the 1. NULL gives 0. */
THIMBLE_API size_t thimble_r1cs_constraint_count(const thimble_r1cs *r1cs);
THIMBLE_API size_t thimble_r1cs_variable_count(const thimble_r1cs *r1cs);
THIMBLE_API size_t thimble_r1cs_public_count(const thimble_r1cs *r1cs);

#ifdef __cplusplus
}
#endif

#endif
