/* The parts of a group that are the same under either law.
 *
 * Needs: weierstrass.inc or edwards/law.inc, whose `rescale` multiplies the Z of a point.
 */

void EC_NAME(generator)(ec_affine *out)
{
    *out = EC_GENERATOR;
}

void EC_NAME(select)(ec_point *out, const ec_point *a, const ec_point *b, bool choose_b)
{
    ec_select(out, a, b, ct_from_bit(choose_b));
}

void EC_NAME(sub)(ec_point *out, const ec_point *a, const ec_point *b)
{
    ec_point negated;

    ec_neg(&negated, b);
    ec_add(out, a, &negated);
}

/* 1/0 = 0 sends a Weierstrass identity to (0, 0). */
void ec_to_affine(ec_affine *out, const ec_point *p)
{
    fe inverse;

    fe_inv(&inverse, &p->Z);
    rescale(out, &p->X, &p->Y, &inverse);
    WIPE(inverse);
}

void ec_to_affine_array(ec_affine *out, const ec_point *p, size_t n)
{
    fe z[FE_INV_BATCH], inverses[FE_INV_BATCH];

    for (size_t first = 0; first < n; first += FE_INV_BATCH) {
        const size_t count = MIN(n - first, FE_INV_BATCH);

        YIELD();
        for (size_t i = 0; i < count; i++)
            z[i] = p[first + i].Z;
        fe_inv_batch(inverses, z, count);
        for (size_t i = 0; i < count; i++)
            rescale(&out[first + i], &p[first + i].X, &p[first + i].Y, &inverses[i]);
    }
    WIPE(z);
    WIPE(inverses);
}
