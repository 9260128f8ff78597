/* Square roots of an array of a prime field, on one engine.
 *
 * Needs: root.inc.
 */

void LANES_NAME(FP_NAME, roots)(fp *r, ct_mask *is_square, const fp *a, size_t n)
{
    lanes t;

    for (size_t first = 0; first < n; first += LANES) {
        const size_t count = MIN(n - first, LANES);

        lanes_load_array(&t, a + first, count);
        lanes_enter(&t, &t);

        const lanes_mask squares = square_root(&t, &t);
        lanes_leave(&t, &t);
        lanes_store_array(r + first, count, &t);
        for (size_t i = 0; i < count; i++)
            is_square[first + i] = ct_from_bit(squares >> i & 1);
    }
    WIPE(t);
}

/* Of n <= SIDE_BY_SIDE LANES elements. Out of line, so that the wipe reaches what it leaves. */
static NOINLINE void inverse_roots_together(fp *r, ct_mask *is_square, const fp *a, size_t n)
{
    lanes values[SIDE_BY_SIDE], roots[SIDE_BY_SIDE];

    for (size_t k = 0; k < SIDE_BY_SIDE; k++) {
        lanes_load_array(&values[k], &a[MIN(k, n - 1)], MIN(n, LANES));
        lanes_enter(&values[k], &values[k]);
    }
    pow_public(roots, values, n, FP_ROOT_EXPONENT);
    for (size_t k = 0; k < SIDE_BY_SIDE && k < n; k++) {
        const lanes_mask squares = finish_inverse_root(&roots[k], &values[k]);

        lanes_leave(&roots[k], &roots[k]);
        lanes_store_array(&r[k], MIN(n, LANES), &roots[k]);
        for (size_t i = 0; i < MIN(n, LANES); i++)
            is_square[k + i] = ct_from_bit(squares >> i & 1);
    }
}

DEFINE_STACK_WIPER(static, wipe_vectors, (24 + (1 << (WIDEST_WINDOW - 1))) * sizeof(lanes) + 2048);

void LANES_NAME(FP_NAME, inverse_roots)(fp *r, ct_mask *is_square, const fp *a, size_t n)
{
    for (size_t first = 0; first < n; first += SIDE_BY_SIDE * LANES)
        inverse_roots_together(r + first, is_square + first, a + first, MIN(n - first, SIDE_BY_SIDE * LANES));
    if (LANES > 1) /* they lie deeper than a caller wipes */
        WIPE_STACK_WITH(wipe_vectors);
}
