/* Powers in a prime field, and the square roots and Legendre symbols that rest on them.
 *
 * Needs: root.inc, on the scalar engine.
 */

enum { POWER_WINDOW = THIMBLE_WINDOW > 3 ? 4 : 2, POWER_TABLE = 1 << POWER_WINDOW };

static void fp_sqr_times(fp *r, const fp *a, size_t times)
{
    YIELD();
    *r = *a;
    for (size_t i = 0; i < times; i++)
        fp_sqr(r, r);
}

void FP_NAME(pow)(fp *out, const fp *a, const uint8_t *exponent, size_t len)
{
    fp table[POWER_TABLE], power = FP_ONE, entry;

    table[0] = FP_ONE;
    for (size_t i = 1; i < POWER_TABLE; i++)
        fp_mul(&table[i], &table[i - 1], a);
    for (size_t i = 0; i < len; i++) {
        for (int shift = 8 - POWER_WINDOW; shift >= 0; shift -= POWER_WINDOW) {
            fp_sqr_times(&power, &power, POWER_WINDOW);
            words_lookup(entry.limb, (const uint64_t *)table, POWER_TABLE,
                         (unsigned)exponent[i] >> shift & (POWER_TABLE - 1), FP_WORDS);
            fp_mul(&power, &power, &entry);
        }
    }
    *out = power;
    WIPE(table);
    WIPE(power);
    WIPE(entry);
}

ct_mask FP_NAME(root)(fp *r, const fp *a)
{
    lanes t;

    lanes_broadcast(&t, a);

    const lanes_mask is_square = square_root(&t, &t);
    lanes_store_array(r, 1, &t);
    WIPE(t);
    return ct_from_bit(is_square);
}

DEFINE_FITTED_WIPER(wipe_root_stack, (16 + (1 << (THIMBLE_WINDOW - 1))) * sizeof(fp) + 512);

/* Out of line, so that its registers are given back, and the wipe reaches what it spilt. */
static NOINLINE ct_mask even_root(fp *r, const fp *a)
{
    const ct_mask is_square = fp_sqrt(r, a);

    fe_neg_if(r, r, ct_from_bit(FP_NAME(is_odd)(r)));
    fp_select(r, &FP_ZERO, r, is_square);
    return is_square;
}

thimble_status FP_NAME(sqrt)(fp *out, const fp *a)
{
    const ct_mask is_square = even_root(out, a);

    WIPE_STACK_WITH(wipe_root_stack);
    return ct_require(THIMBLE_OK, is_square, THIMBLE_ERR_ARGUMENT);
}

/* Euler's criterion. */
int32_t FP_NAME(legendre)(const fp *a)
{
    lanes t;
    fp power;

    lanes_broadcast(&t, a);
    pow_public(&t, &t, 1, FP_HALF);
    lanes_store_array(&power, 1, &t);
    return (int32_t)(fp_equal(&power, &FP_ONE) & 2) - (int32_t)(~fp_is_zero(&power) & 1);
}

bool FP_NAME(is_square)(const fp *a)
{
    return !((uint32_t)FP_NAME(legendre)(a) >> 31);
}
