/* The subgroup of a pairing curve: polynomials.inc, on the engine that suits it.
 *
 * Needs: engines/dispatch.inc, RESIDUES_IN_SUBGROUP and RESIDUES_CLEAR_COFACTOR.
 */

static ct_mask is_in_subgroup(const ec_affine *p)
{
    return ON_BEST(RESIDUES_IN_SUBGROUP, is_in_subgroup)(p);
}

void EC_NAME(clear_cofactor)(ec_point *out, const ec_point *p)
{
    ON_BEST(RESIDUES_CLEAR_COFACTOR, clear_cofactor)(out, p);
}
