/* GT, the subgroup of order r in fe6.
 *
 * Needs: engines/scalars.inc, CURVE_NAME(name), RESIDUES_GT_POW and RESIDUES_GT_MEMBERSHIP.
 */

#define ON_BEST(suits_residues, name) ENGINE_PICK(residues_serve(suits_residues), CURVE_NAME, name)

/* Zero would pass every equation of the test. */
static bool is_in_gt_vartime(const fe6 *a)
{
    return !fe6_is_zero(a) && ON_BEST(RESIDUES_GT_MEMBERSHIP, is_in_gt_vartime)((const gt *)a);
}

void CURVE_NAME(gt_identity)(gt *out)
{
    fe6_set_one(VALUE(out));
}

bool CURVE_NAME(gt_is_identity)(const gt *a)
{
    return ct_to_bool(fe6_is_one(CONST_VALUE(a)));
}

bool CURVE_NAME(gt_equal)(const gt *a, const gt *b)
{
    return ct_to_bool(fe6_equal(CONST_VALUE(a), CONST_VALUE(b)) & ~fe6_is_zero(CONST_VALUE(a)));
}

void CURVE_NAME(gt_mul)(gt *out, const gt *a, const gt *b)
{
    fe6_mul(VALUE(out), CONST_VALUE(a), CONST_VALUE(b));
}

void CURVE_NAME(gt_inv)(gt *out, const gt *a)
{
    fe6_conjugate(VALUE(out), CONST_VALUE(a));
}

/* The zero that a failure left stays zero, even to the power 0. */
void CURVE_NAME(gt_pow)(gt *out, const gt *a, const fr *k)
{
    const ct_mask is_zero = fe6_is_zero(CONST_VALUE(a));

    ON_BEST(RESIDUES_GT_POW, gt_pow)(out, a, k);
    ct_keep_bytes((uint8_t *)out, sizeof *out, ~is_zero);
}
