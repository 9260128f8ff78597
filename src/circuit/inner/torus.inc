/* Elements of degree k and norm 1 over the field of degree k/2, and the cyclotomic subgroup among them.
 *
 * The compressed form g stands for (g + w)/(g - w). In these formulas w^2 = v, which is no square, so no
 * numerator vanishes with its denominator.
 *
 * Needs: products.inc.
 */

static ext ext_v(const tower *t)
{
    return ext_constant(t, thimble_value_monomial(t, t->k / 2, 1));
}

static ext torus_denominator(const tower *t, ext g)
{
    return ext_join(g, ext_neg(t, ext_from_wire(t, g.degree, t->one)));
}

static ext torus_decompress(tower *t, ext g)
{
    const ext denominator = torus_denominator(t, g);

    return ext_div_unchecked(t, ext_conjugate(t, denominator), denominator);
}

/* m (g - w) = g + w has one solution if m has norm 1 and is not 1, and otherwise none. */
static ext torus_compress(tower *t, ext m)
{
    const ext operands[] = {ext_add_wire(t, ext_part(m, 2, 0), t->one), ext_part(m, 2, 1),
                            ext_from_wire(t, t->k / 2, t->zero)};
    const ext g = ext_hint(t, t->k / 2, operands, 3, "ratio", solve_ratio_vartime);
    const ext denominator = torus_denominator(t, g);

    ext_assert_product(t, m, denominator, ext_conjugate(t, denominator));
    return g;
}

/* (g h + v)/(g + h) */
static ext torus_mul(tower *t, ext g, ext h)
{
    return ext_div_unchecked(t, ext_mul_add(t, g, h, ext_v(t)), ext_add(t, g, h));
}

/* (g + v/g)/2 */
static ext torus_sqr(tower *t, ext g)
{
    return ext_div_add_unchecked(t, ext_times(t, ext_v(t), 1, 2), g, ext_times(t, g, 1, 2));
}

/* ---- The cyclotomic subgroup ---- */

/* Granger and Scott, "Faster Squaring in the Cyclotomic Subgroup of Sixth Degree Extensions". With s = w^3,
 *   (A + B w + C w^2)^2 = (3 A^2 - 2 conj A) + (3 s C^2 + 2 conj B) w + (3 B^2 - 2 conj C) w^2,
 * and (x + y s)^2 = (x + y)(x + xi y) - (1 + xi) x y + 2 x y s. Cost: six products of degree d. */
static ext granger_scott(tower *t, ext m)
{
    static const size_t places[3][2] = {{0, 3}, {2, 5}, {4, 1}}; /* the powers of w where each square goes */
    const ext rest = ext_neg(t, ext_times(t, ext_conjugate(t, m), 2, 1));
    ext r = {.degree = t->k};

    /* Each part of the result is made a variable, so that rows do not grow along a run. */
    for (size_t i = 0; i < 3; i++) {
        const ext x = ext_part(m, 6, i), y = ext_part(m, 6, i + 3),
                  odd_rest = ext_part(rest, 6, places[i][1]);
        value factor = thimble_value_monomial(t, t->d, i == 2);
        const ext odd = ext_mul_add(t, ext_mul_constant(t, ext_times(t, x, 6, 1), &factor), y, odd_rest);

        thimble_value_inv(t, &factor, &factor);

        const ext three_xy = ext_times(t, ext_mul_constant(t, ext_sub(t, odd, odd_rest), &factor), 1, 2);
        const ext even_rest =
            ext_sub(t, ext_part(rest, 6, places[i][0]), ext_add(t, three_xy, ext_shift(t, three_xy, 1)));

        ext_set_part(&r, places[i][1], odd);
        ext_set_part(&r, places[i][0],
                     ext_mul_add(t, ext_times(t, ext_add(t, x, y), 3, 1), ext_add(t, x, ext_shift(t, y, 1)),
                                 even_rest));
    }
    return r;
}

/* The element whose compressed form is g, squared count times. Only g = 0 has no square, and none gives it:
 * that would need g^2 = -v, and -1 is a square. */
static ext torus_squares(tower *t, ext g, size_t count)
{
    for (size_t i = 0; i < count; i++)
        g = torus_sqr(t, g);
    return torus_decompress(t, g);
}

/* m^2 = m/conj(m) has the compressed form m0/m1. The subgroup has odd order, so m0 is never 0, and m1 = 0
 * only for m = 1. That case is claimed by a bit, and goes through as g = 1, whose known result is then
 * replaced. */
static ext squares_in_the_torus(tower *t, ext m, size_t count)
{
    const ext m1 = ext_part(m, 2, 1);
    const thimble_wire is_one = thimble_builder_claim_zero(t->circuit, m1.c, m1.degree);
    const ext g = ext_div_unchecked(t, ext_part(m, 2, 0), ext_add_wire(t, m1, is_one));
    const ext stand_in = torus_squares(t, ext_from_wire(t, g.degree, t->one), count - 1);
    const ext correction = ext_scale(t, ext_sub(t, ext_from_wire(t, t->k, t->one), stand_in), is_one);

    return ext_add(t, torus_squares(t, g, count - 1), correction);
}

/* m^(2^count), by whichever way costs less. */
static ext cyclotomic_squares(tower *t, ext m, size_t count)
{
    if (6 * (2 * t->d - 1) * count > t->k / 2 + 1 + (t->k - 1) * (count + 2))
        return squares_in_the_torus(t, m, count);
    for (size_t i = 0; i < count; i++)
        m = granger_scott(t, m);
    return m;
}

/* m^x */
static ext cyclotomic_pow_seed(tower *t, ext m)
{
    const ext inverse = ext_conjugate(t, m);
    ext r = m;
    size_t squarings = 0;

    for (size_t i = t->curve.seed_length - 1; i-- > 0;) {
        const int digit = t->curve.seed_digits[i];

        squarings++;
        if (digit != 0) {
            r = ext_mul(t, cyclotomic_squares(t, r, squarings), digit > 0 ? m : inverse);
            squarings = 0;
        }
    }
    r = cyclotomic_squares(t, r, squarings);
    return t->curve.seed_is_negative ? ext_conjugate(t, r) : r;
}
