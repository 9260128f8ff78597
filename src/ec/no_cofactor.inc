/* The subgroup of a curve of prime order, which is all of it.
 *
 * Needs: ec.h.
 */

static ct_mask is_in_subgroup(const ec_affine *p)
{
    (void)p;
    return CT_TRUE;
}

void EC_NAME(clear_cofactor)(ec_point *out, const ec_point *p)
{
    *out = *p;
}
