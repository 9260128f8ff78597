/* What the protocols use of a twisted Edwards curve's equation and group law (law.inc). All is constant time.
 *
 * Needs: ec.h.
 */
#ifndef THIMBLE_EC_EDWARDS_LAW_H
#define THIMBLE_EC_EDWARDS_LAW_H

/* The equation as y^2 = above/below: 1 - a x^2 and 1 - d x^2. */
void EC_NAME(equation_at)(fe *above, fe *below, const fe *x);

/* An affine point as a table keeps it, which saves three products each time that it is added. */
typedef struct {
    fe x, y, product;
} stored_addend;

void EC_NAME(store_addend)(stored_addend *r, const ec_affine *p);

/* r += q or r -= q, of which the choice is public. */
void EC_NAME(add_stored)(ec_point *r, const stored_addend *q, bool subtract);

#endif
