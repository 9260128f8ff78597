/* What the maps ask of fe beyond fe.h: signs and norms.
 *
 * Needs: fe.h.
 */

static const fp *coefficients_of(const fe *a)
{
    return (const fp *)a;
}

/* sgn0 of RFC 9380, section 4.1: the parity of the lowest coefficient that is not zero. */
static ct_mask fe_sign(const fe *a)
{
    const fp *c = coefficients_of(a);
    ct_mask sign = 0;

    for (size_t i = FE_DEGREE; i-- > 0;)
        sign = ct_from_bit(FP_NAME(is_odd)(&c[i])) | (fp_is_zero(&c[i]) & sign);
    return sign;
}

/* y = y or -y, whichever has the sign of u. */
static MAYBE_UNUSED void fe_copy_sign(fe *y, const fe *u)
{
    fe_neg_if(y, y, fe_sign(y) ^ fe_sign(u));
}

/* The product of a's conjugates, which is a square in Fp exactly when a is one in fe. */
static MAYBE_UNUSED void fe_norm_to_fp(fp *r, const fe *a)
{
    fe product = *a, conjugate;

    for (unsigned power = 1; power < FE_DEGREE; power++) {
        fe_frobenius(&conjugate, a, power);
        fe_mul(&product, &product, &conjugate);
    }
    *r = coefficients_of(&product)[0];
}
