/* Tables of multiples that share one Z, built with no inversion (Meloni, "New Point Addition Formulae for ECC
 * Applications"). If a = 0, the group law does not involve Z, so a caller treats the entries as affine
 * points, and multiplies the Z of its result by the shared one. Otherwise one inversion makes that 1.
 *
 * Needs: weierstrass.inc, and `multiples` (engines/engine.h).
 */

/* twice = 2p for a p whose Z is z, and p is rescaled to the same Z, which has grown by `ratio`. These are
 * ec_double's formulas. */
static OWN_FRAME void double_sharing_z(ec_affine *twice, ec_affine *p, const fe *z, fe *ratio)
{
    ec_point r = {{p->x, p->y, *z}};

    *ratio = p->y;
    ec_double(&r, &r);
    rescale(p, &p->x, &p->y, ratio);
    twice->x = r.X;
    twice->y = r.Y;
}

/* sum = step + q for step != +-q, and step is rescaled to the same Z, which has grown by `ratio`.
 * Cost: 4M + 2S. */
static void add_sharing_z(ec_affine *sum, ec_affine *step, const ec_affine *q, fe *ratio)
{
    fe rise, t, other_x;

    YIELD();
    fe_sub(ratio, &q->x, &step->x);
    fe_sub(&rise, &q->y, &step->y);
    fe_sqr(&t, ratio);
    fe_sqr(&sum->x, &rise);
    fe_mul(&step->x, &step->x, &t);
    fe_mul(&other_x, &q->x, &t);
    fe_sub(&sum->x, &sum->x, &step->x);
    fe_sub(&t, &other_x, &step->x); /* ratio^3 */
    fe_sub(&sum->x, &sum->x, &other_x);
    fe_mul(&step->y, &step->y, &t);
    fe_sub(&t, &step->x, &sum->x);
    fe_mul(&t, &t, &rise);
    fe_sub(&sum->y, &t, &step->y);
}

/* Fill the table for n points of the subgroup whose Z is *z; none may be the identity unless *z is zero.
 * Afterwards *z is the Z of the entries. It lies in Fp, so the endomorphism keeps it. */
static OWN_FRAME void fill_multiples(const multiples *table, fe *z, const ec_affine *points, size_t n)
{
    fe growth, factor;

    fe_set_one(&growth);
    for (size_t i = 0; i < n; i++) {
        ec_affine *row = table->entries + i * table->each, step;
        fe *ratio = table->space + i * table->each; /* ratio[k] is the Z of entry k over that of k - 1 */
        size_t k = 1;

        rescale(&row[0], &points[i].x, &points[i].y, &growth);
        fe_mul(&factor, z, &growth);
        double_sharing_z(&step, &row[0], &factor, &ratio[0]);
        fe_mul(&growth, &growth, &ratio[0]);
        if (!table->odd_only) {
            row[k] = step;
            fe_set_one(&ratio[k++]);
            step = row[0];
        }
        for (; k < table->each; k++) {
            add_sharing_z(&row[k], &step, &row[k - 1], &ratio[k]);
            fe_mul(&growth, &growth, &ratio[k]);
        }
    }

    fe_mul(z, z, &growth);
    if (WEIERSTRASS_A_IS_ZERO)
        fe_norm_cofactor(&factor, z);
    else
        fe_inv(&factor, z);
    fe_mul(z, z, &factor);
    for (size_t k = n * table->each; k-- > 0;) {
        YIELD();
        rescale(&table->entries[k], &table->entries[k].x, &table->entries[k].y, &factor);
        fe_mul(&factor, &factor, &table->space[k]);
    }
}
