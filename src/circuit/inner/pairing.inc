/* The pairing, and the check that a product of pairings is 1.
 *
 * Needs: torus.inc and miller.inc.
 */

/* m^((x - 1)^2 (x + p)(x^2 + p^2) ... (x^d + p^d - 1) + 3), the exponent of src/pairing/hard_part_bls.inc. */
static ext hard_part(tower *t, ext m)
{
    ext r = m, before = m;

    for (size_t i = 0; i < 2; i++)
        r = ext_mul(t, cyclotomic_pow_seed(t, r), ext_conjugate(t, r));
    for (size_t power = 1; power <= t->d; power *= 2) {
        before = r;
        for (size_t i = 0; i < power; i++)
            r = cyclotomic_pow_seed(t, r);
        r = ext_mul(t, r, ext_frobenius(t, before, power));
    }
    r = ext_mul(t, r, ext_conjugate(t, before));
    return ext_mul(t, r, ext_mul(t, granger_scott(t, m), m));
}

static ext pairing(tower *t, const pair *pairs, size_t n)
{
    const line_list *lines = lines_of(t, pairs, n);
    ext f = ext_from_wire(t, t->k, t->one);

    if (lines)
        f = miller_loop(t, lines, f);
    if (t->curve.seed_is_negative)
        f = ext_conjugate(t, f);

    const ext unitary = ext_div_unchecked(t, ext_conjugate(t, f), f); /* no line is zero */

    return hard_part(t, ext_mul(t, unitary, ext_frobenius(t, unitary, t->d)));
}

/* ---- The check ----
 *
 * After Novakovic and Eagen, "On Proving Pairings". Call an element trivial if it is not zero and one of its
 * two halves is. The final exponentiation sends those to 1, and also every r-th power. r divides lambda = |x|
 * - p, or |x| + p if x is negative. So the product is 1 if f c^lambda is trivial for the Miller value f and
 * any c but 0.
 *
 * Modulo the trivial elements the group has order r h, and h is prime to lambda, as the generator checks. If
 * the product is 1 then f^h is trivial, so c = f^e will do, where e lambda = -1 modulo h. That c is a trivial
 * multiple of some 1 + c1 w, which cannot be zero whatever the prover picks for c1.
 */

static thimble_status solve_residue_vartime(const hint_call *call)
{
    const line_list *lines = call->data;
    const tower *t = lines->tower;
    value c = miller_value(lines, call->in), halves[2] = {{.degree = t->k / 2}, {.degree = t->k / 2}};

    thimble_value_pow(t, &c, &c, t->curve.residue_exponent);
    for (size_t i = 0; i < t->k; i++)
        halves[i % 2].c[i / 2] = c.c[i];
    thimble_value_inv(t, &halves[0], &halves[0]);
    thimble_value_mul(t, &c, &halves[1], &halves[0]);
    memcpy(call->out, c.c, call->out_count * sizeof(element));
    return THIMBLE_OK;
}

static void assert_pairing_is_one(tower *t, const pair *pairs, size_t n)
{
    const line_list *lines = lines_of(t, pairs, n);
    ext c1 = {.degree = t->k / 2};

    if (!lines)
        return;
    thimble_builder_hint(t->circuit, c1.c, c1.degree, lines->wires, lines->count * t->k, "residue",
                         solve_residue_vartime, lines);

    const ext c = ext_join(ext_from_wire(t, c1.degree, t->one), c1), image = ext_frobenius(t, c, 1);
    const ext f =
        ext_mul(t, miller_loop(t, lines, c), t->curve.seed_is_negative ? image : ext_conjugate(t, image));

    ext_assert_product(t, ext_part(f, 2, 0), ext_part(f, 2, 1), ext_from_wire(t, c1.degree, t->zero));
}
