/* Rank-1 constraint systems and their witnesses, over the Fr of any curve. Hosted builds only.
 *
 * A *witness* is an array of that curve's _fr, given with its length in bytes. It starts with 1, then come
 * the public values (the outputs before the inputs), and then the secret ones.
 *
 * <thimble/thimble.h> has the rules on secrets, failure and threads. No output here may overlap an input.
 * A curve is given by its name. One that this build lacks is THIMBLE_ERR_ARGUMENT, as is a NULL pointer.
 *
 * circom's files are read from memory, at any alignment, and are not kept hold of. Their sections may come in
 * any order, and those of unknown kinds are skipped. An element is a little-endian integer below r, as long
 * as the curve's _fr. Every length is checked before anything is allocated, and reading takes at most 100 KiB
 * and six times the file's length. A file is refused with:
 *   THIMBLE_ERR_ARGUMENT     it is over another field
 *   THIMBLE_ERR_LENGTH       it is truncated, or its lengths and counts do not agree
 *   THIMBLE_ERR_ENCODING     it is of another kind, a section is missing or repeated, an element is not
 *                            below r, or a term names a variable past the last
 *   THIMBLE_ERR_UNSUPPORTED  its version is not 1 for a .r1cs or 2 for a .wtns, or it has custom gates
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

/** Whether a witness satisfies every constraint: THIMBLE_OK or THIMBLE_ERR_VERIFY.
 *
 *  failing_constraint  Receives the index, from 0, of the first constraint that does not hold; with any other
 *                      status, SIZE_MAX. May be NULL.
 *
 *  Returns THIMBLE_ERR_LENGTH unless the witness has _variable_count elements, or THIMBLE_ERR_ARGUMENT if the
 *  first is not 1 or the limbs of one are not reduced. The time tells only which constraint fails. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_r1cs_check_vartime(size_t *failing_constraint,
                                                                       const thimble_r1cs *r1cs,
                                                                       const void *witness,
                                                                       size_t witness_len);

/* ---- circom's files ---- */

/** Name the curve of this build that a .r1cs, .wtns or .zkey is for, from its framing and moduli alone.
 *
 *  The first two name only Fr. Of several curves with that Fr, a pairing curve comes before any other, and
 *  then the first that thimble_curve_name lists: bw6_633 before bw6_672.
 *
 *  Returns THIMBLE_ERR_UNSUPPORTED if there is none, or for a .zkey that is not Groth16's; or refuses the
 *  file as the top of this header says. *curve is then NULL. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_circom_curve(const char **curve, const uint8_t *file,
                                                                 size_t len);

/** Read a .r1cs file, which is public.
 *
 *  It must have a label for each variable, as circom's do, so that its length bounds their number. The labels
 *  are not kept. Terms may come in any order, and those of one variable add up. A system holds fewer than
 *  2^32 - 1 terms, and fewer than 2^32 / 3 constraints: more is THIMBLE_ERR_LENGTH.
 *
 *  Returns THIMBLE_ERR_MEMORY, or refuses the file as the top of this header says; *out is then NULL. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_r1cs_decode(thimble_r1cs **out, const char *curve,
                                                                const uint8_t *file, size_t len);

/** The length of a system's .r1cs file; 0 for NULL, or if it could not fit in memory. */
THIMBLE_API size_t thimble_r1cs_encoded_size(const thimble_r1cs *r1cs);

/** Write a .r1cs file. Its terms are in the order of their variables, with none repeated and none zero, and
 *  the label of each variable is its number.
 *  Returns THIMBLE_ERR_LENGTH unless len is _encoded_size; out is then zero. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_r1cs_encode(uint8_t *out, size_t len,
                                                                const thimble_r1cs *r1cs);

/** How many elements a .wtns file holds, which is 1 or more. It checks all of the file but their values, and
 *  refuses it as the top of this header says; *count is then 0. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_wtns_count(size_t *count, const char *curve,
                                                               const uint8_t *file, size_t len);

/** Read a .wtns file, whose values are secret. Returns THIMBLE_ERR_LENGTH unless the witness has _wtns_count
 *  elements, or refuses the file as the top of this header says; the witness is then zero. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_wtns_decode(void *witness, size_t witness_len,
                                                                const char *curve, const uint8_t *file,
                                                                size_t len);

/** The length of a .wtns file of count elements. It is 0 for an unknown curve, a count of 0 or above
 *  2^32 - 1, or a file that could not fit in memory. */
THIMBLE_API size_t thimble_wtns_encoded_size(const char *curve, size_t count);

/** Write a .wtns file. Returns THIMBLE_ERR_LENGTH unless the witness is a whole number of elements and len is
 *  their _wtns_encoded_size, or THIMBLE_ERR_ARGUMENT if the limbs of one are not reduced.
 *  out is then zero. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_wtns_encode(uint8_t *out, size_t len, const char *curve,
                                                                const void *witness, size_t witness_len);

#ifdef __cplusplus
}
#endif

#endif
