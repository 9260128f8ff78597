/* A key's constraints: making them, hashing them, and their values on a witness. */
#ifndef THIMBLE_PROTOCOLS_GROTH16_SYSTEM_H
#define THIMBLE_PROTOCOLS_GROTH16_SYSTEM_H

#include "protocols/groth16/key.h"

/* Give a key's empty system so many constraints and terms. The caller fills in the terms, and the starts of
 * the rows, which are all zero. */
void thimble_groth16_system_resize(key_contents *key, size_t constraints, size_t terms, job *j);

/* Give it the constraints of r1cs, and then x * 0 = 0 for each x among the 1 and the public inputs. Those
 * make the polynomials of the inputs independent, so that a proof binds even one that no constraint uses. */
void thimble_groth16_system_extend(key_contents *key, const thimble_r1cs *r1cs, job *j);

/* Feed a hash with the counts and the constraints, however their coefficients are numbered. */
void thimble_groth16_system_hash(sha256 *hash, const key_contents *key);

/* Fill three arrays of Fr, which lie end to end, with A . w, B . w and their product for every row. Advances
 * the job by the number of rows. If the key has C and a product is not C . w, the job fails with
 * THIMBLE_ERR_VERIFY, and the first such row is returned; otherwise SIZE_MAX. */
size_t thimble_groth16_system_evaluate_vartime(uint64_t *values, const key_contents *key,
                                               const uint64_t *witness, job *j);

#endif
