/* The functions of a group that both engines have, each on the one that suits it.
 *
 * Needs: engine.h, and with EC_HAS_RESIDUES, for each operation whether they suit it: RESIDUES_MUL and so on.
 */

#if EC_HAS_RESIDUES
#define ON_BEST(suits_residues, name) ENGINE_PICK(residues_serve(suits_residues), EC_NAME, name)
#else
#define ON_BEST(suits_residues, name) EC_NAME(name##_on_scalars)
#endif

void EC_NAME(mul)(ec_point *out, const ec_point *p, const fr *k)
{
    ON_BEST(RESIDUES_MUL, mul)(out, p, k);
}

void EC_NAME(mul_vartime)(ec_point *out, const ec_point *p, const fr *k)
{
    ON_BEST(RESIDUES_MUL_VARTIME, mul_vartime)(out, p, k);
}

void EC_NAME(mul_table)(ec_point *out, const ec_table *table, const fr *k)
{
    ON_BEST(RESIDUES_MUL_GENERATOR, mul_table)(out, table, k);
}

/* Firmware cannot spare the flash for the generator's table. */
void EC_NAME(mul_generator)(ec_point *out, const fr *k)
{
#if COMPACT
    ec_point generator;

    ec_from_affine(&generator, &EC_GENERATOR);
    EC_NAME(mul)(out, &generator, k);
#else
    EC_NAME(mul_table)(out, &EC_GENERATOR_TABLE, k);
#endif
}

void EC_NAME(mul_bytes)(ec_point *out, const ec_point *p, const uint8_t *k, size_t len)
{
    ON_BEST(RESIDUES_MUL_BYTES, mul_bytes)(out, p, k, len);
}

static void sum_in_turns(ec_point *r, first_terms_function *first_terms, const ec_affine *points, const fr *k,
                         size_t n)
{
    ec_point more;

    for (size_t done = first_terms(r, points, k, n); done < n;) {
        done += first_terms(&more, points + done, k + done, n - done);
        ec_add(r, r, &more);
        WIPE(more);
    }
}

void ec_sum_of_few(ec_point *r, const ec_affine *points, const fr *k, size_t n)
{
    sum_in_turns(r, ON_BEST(RESIDUES_MUL, first_terms), points, k, n);
    WIPE_GROUP_STACK();
}

void ec_sum_of_few_vartime(ec_point *r, const ec_affine *points, const fr *k, size_t n)
{
    sum_in_turns(r, ON_BEST(RESIDUES_MUL_VARTIME, first_terms_vartime), points, k, n);
}
