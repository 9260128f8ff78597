/* Fixed powers in the cyclotomic subgroup, on the scalar engine.
 *
 * Needs: cyclotomic.inc and gt_powers.inc.
 */
#ifdef ELEMENT_HAS_OWN_CHAINS

/* Where the low digits are sparse, the squarings that they span run compressed. */
static void element_mul_chain(fe6 *r, const fe6 *a, unsigned index)
{
    const chain *c = &CHAINS[index];
    fe6 powers[MAX_DECOMPRESSED], lowest = *a;
    size_t count = 0;

    if (c->compressed == 0) {
        element_mul_digits(r, a, c, 0);
        return;
    }
    powers[0] = *a;
    for (size_t i = 1; i <= c->compressed; i++) {
        cyclotomic_sqr_compressed(&powers[count], &powers[count]);
        if (i < c->compressed && c->digits[i] != 0) {
            powers[count + 1] = powers[count];
            count++;
        }
    }
    cyclotomic_decompress(powers, count + 1);
    element_mul_digits(r, &powers[count], c, c->compressed);
    for (size_t i = c->compressed; i-- > 0;) {
        if (c->digits[i] == 0)
            continue;

        fe6 *power = i > 0 ? &powers[--count] : &lowest;
        if (c->digits[i] < 0)
            fe6_conjugate(power, power);
        fe6_mul(r, r, power);
    }
}

#endif
