/* The table of a caller's own base, which has the shape of the generator's.
 *
 * Needs: subgroup.inc.
 */

DEFINE_FITTED_WIPER(wipe_table_stack, (EC_IS_EDWARDS ? 48 : 28) * sizeof(fe) + 832);

thimble_status EC_NAME(table_init)(ec_table *out, const ec_affine *base)
{
    const thimble_status status = check_member(base, THIMBLE_ERR_ARGUMENT);
    ec_point row[EC_TABLE], identity;

    ec_identity(&identity);
    ec_from_affine(&row[0], base);
    ec_select(&row[0], &identity, &row[0], ct_is_zero((uint64_t)status));
    for (size_t i = 0; i < COUNT_OF(out->multiples); i++) {
        if (i > 0)
            ec_double_times(&row[0], (size_t)EC_WINDOW * EC_TABLE_SPACING);
        for (size_t k = 1; k < EC_TABLE; k++)
            ec_add(&row[k], &row[k - 1], &row[0]);
        ec_to_affine_array(out->multiples[i], row, EC_TABLE);
    }
    WIPE(row);
    WIPE_STACK_WITH(wipe_table_stack);
    return status;
}
