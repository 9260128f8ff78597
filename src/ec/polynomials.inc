/* The subgroup test and cofactor clearing: section 3.2 of "The Arithmetic of Pairing-Based Proof Systems".
 * The generator proves each test exact, and that an exception of the residue engine cannot spoil a clearing
 * (tools/thimble_gen/soundness.py).
 *
 * Needs: an engine (engines/engine.h), and the polynomials EC_CLEARING and EC_SUBGROUP_TEST, which gives the
 * identity on the subgroup alone.
 */
#include "ec/seed.inc"

ct_mask ENGINE_NAME(EC_NAME, is_in_subgroup)(const ec_affine *p)
{
    ec_point lifted;
    element t;

    ec_from_affine(&lifted, p);
    element_enter(&t, &lifted);
    element_polynomial(&t, &t, EC_SUBGROUP_TEST, COUNT_OF(EC_SUBGROUP_TEST));
    return element_is_identity(&t);
}

/* Out of line, so that the wipe reaches what it leaves. */
static NOINLINE void clear_cofactor(ec_point *out, const ec_point *p)
{
    element t;

    element_enter(&t, p);
    element_polynomial(&t, &t, EC_CLEARING, COUNT_OF(EC_CLEARING));
    element_leave(out, &t);
}

void ENGINE_NAME(EC_NAME, clear_cofactor)(ec_point *out, const ec_point *p)
{
    clear_cofactor(out, p);
    wipe_polynomial();
}
