/* The subgroup of a twisted Edwards curve, whose cofactor is 2^EC_COFACTOR_BITS.
 *
 * Needs: law.inc, mul.inc, and EC_TESTS_ON_LANES, which says that descent.inc has the test.
 */

/* For a point of the curve. Without a descent the group law is complete, and multiplies by r. */
static ct_mask is_in_subgroup(const ec_affine *p)
{
#if EC_TESTS_ON_LANES
    return EC_NAME(is_in_subgroup_on_scalars)(p);
#else
    uint8_t order[8 * FR_WORDS];
    ec_point t;

    thimble_words_to_bytes(order, FR_MODULUS, FR_WORDS, BIG_ENDIAN_BYTES);
    ec_from_affine(&t, p);
    EC_NAME(mul_bytes)(&t, &t, order, sizeof order);
    return ct_from_bit(EC_NAME(is_identity)(&t));
#endif
}

void EC_NAME(clear_cofactor)(ec_point *out, const ec_point *p)
{
    *out = *p;
    ec_double_times(out, EC_COFACTOR_BITS);
}
