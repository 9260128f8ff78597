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
