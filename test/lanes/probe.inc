/* The probe of one field on one engine.
 *
 * Needs: lanes.h.
 */
#include "probe.h"

enum { PROBE_WORDS = FP_WORDS + 1, COEFFICIENTS = LANES * FE_DEGREE };

#if defined(THIMBLE_ENGINE_IFMA) || defined(THIMBLE_ENGINE_TWIN)
enum { PIECES = DIGITS, PIECE_BITS = DIGIT_BITS, PROBE_SCALE_BITS = LANES_SCALE_BITS };
#else
enum { PIECES = FP_WORDS, PIECE_BITS = 64, PROBE_SCALE_BITS = 0 };
#endif

/* On every engine the words go by coefficient, then by digit or limb, then by lane. */
static uint64_t *piece_of(lanes *x, size_t coefficient, size_t piece)
{
    return (uint64_t *)(void *)x + (coefficient % FE_DEGREE * PIECES + piece) * LANES +
           coefficient / FE_DEGREE;
}

static void from_integers(lanes *x, const uint64_t *integers)
{
    memset(x, 0, sizeof *x);
    for (size_t i = 0; i < COEFFICIENTS; i++) {
        for (size_t bit = 0; bit < (size_t)PIECES * PIECE_BITS; bit++)
            *piece_of(x, i, bit / PIECE_BITS) |= (integers[i * PROBE_WORDS + bit / 64] >> bit % 64 & 1)
                                                 << bit % PIECE_BITS;
    }
}

static void to_integers(uint64_t *integers, lanes *x)
{
    memset(integers, 0, sizeof *integers * COEFFICIENTS * PROBE_WORDS);
    for (size_t i = 0; i < COEFFICIENTS; i++) {
        for (size_t bit = 0; bit < (size_t)PIECES * PIECE_BITS; bit++) {
            const uint64_t piece = *piece_of(x, i, bit / PIECE_BITS);

            integers[i * PROBE_WORDS + bit / 64] |= (piece >> bit % PIECE_BITS & 1) << bit % 64;
            if (piece >> (PIECE_BITS - 1) > 1)
                integers[i * PROBE_WORDS + FP_WORDS] = UINT64_MAX;
        }
    }
}

static lanes_mask inverse_roots(const struct lanes_call *call)
{
    ct_mask is_square[MAX_LANES] = {0};
    lanes_mask squares = 0;

#ifdef PROBES_fp
    LANES_NAME(FP_NAME, inverse_roots)(call->places[0], is_square, call->places[0], call->number);
#endif
    for (size_t i = 0; i < call->number; i++)
        squares |= (lanes_mask)ct_to_bool(is_square[i]) << i;
    return squares;
}

static lanes_mask apply(const struct lanes_call *call, lanes *r, const lanes *a, const lanes *b)
{
    uint8_t flags[LANES];
    lanes other;

    for (size_t i = 0; i < LANES; i++)
        flags[i] = call->mask >> i & 1;

    /* clang-format off */
    switch (call->function) {
    case PROBE_ADD:                  lanes_add(r, a, b); break;
    case PROBE_SUB:                  lanes_sub(r, a, b); break;
    case PROBE_BUTTERFLY_SUM:        lanes_butterfly(r, &other, a, b); break;
    case PROBE_BUTTERFLY_DIFFERENCE: lanes_butterfly(&other, r, a, b); break;
    case PROBE_ADD_LOOSE:            lanes_add_loose(&r->loose, a, b); break;
    case PROBE_SUB_LOOSE:            lanes_sub_loose(&r->loose, a, b); break;
    case PROBE_SIGNED_SUB_LOOSE:     lanes_signed_sub_loose(&r->loose, call->mask, a, b); break;
    case PROBE_MUL:                  lanes_mul(r, &a->loose, &b->loose); break;
    case PROBE_SQR:                  lanes_sqr(r, &a->loose); break;
    case PROBE_MUL_SCALED_UP:        lanes_mul_scaled_up(r, a, &b->loose); break;
#if FE_DEGREE == 1
    case PROBE_MUL_STORED:           lanes_mul_stored(r, a, b); break;
#else
    case PROBE_MUL_STORED:           break;
#endif
    case PROBE_ENTER:                lanes_enter(r, a); break;
    case PROBE_LEAVE:                lanes_leave(r, a); break;
    case PROBE_SCALE_DOWN:           lanes_scale_down(r, a); break;
    case PROBE_INV:                  lanes_inv(r, a); break;
    case PROBE_SET_ZERO:             lanes_set_zero(r); break;
    case PROBE_SET_ONE:              lanes_set_one(r); break;
    case PROBE_SELECT:               lanes_select(&r->loose, &a->loose, &b->loose, call->mask); break;
    case PROBE_REDUCE:               lanes_reduce(r, a); break;
    case PROBE_SAME:                 return lanes_same(a, b);
    case PROBE_IS_ZERO:              return lanes_is_zero(a);
    case PROBE_EQUAL:                return lanes_equal(a, b);
    case PROBE_MASK_OF:              return lanes_mask_of(flags);
    case PROBE_LOAD:                 lanes_load(r, (const void *const *)call->places, call->number); break;
    case PROBE_STORE:                lanes_store(call->places, call->number, a); break;
    case PROBE_LOAD_ARRAY:           lanes_load_array(r, call->places[0], call->number); break;
    case PROBE_STORE_ARRAY:          lanes_store_array(call->places[0], call->number, a); break;
    case PROBE_BROADCAST:            lanes_broadcast(r, call->places[0]); break;
    case PROBE_INVERSE_ROOTS:        return inverse_roots(call);
    }
    /* clang-format on */
    return 0;
}

static unsigned run_probe(const struct lanes_call *call)
{
    lanes values[3]; /* by their lanes_alias */

    memset(&values[ALIAS_NONE], 0xA5, sizeof *values);
    from_integers(&values[ALIAS_A], call->a);
    from_integers(&values[ALIAS_B], call->b);

    const lanes_mask mask = apply(call, &values[call->alias], &values[ALIAS_A], &values[ALIAS_B]);
    to_integers(call->r, &values[call->alias]);
    return mask;
}
