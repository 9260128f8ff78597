/* Whether a product of pairings is 1. It goes in pieces, on the stack, which share one final exponentiation.
 *
 * Needs: coordinates.h, bound to G1 of a curve whose G2 lies over Fp2.
 */

typedef CURVE_NAME(g2_affine) g2_affine;
typedef CURVE_NAME(miller) miller;
typedef CURVE_NAME(gt) gt;

enum { G2_DEGREE = 2, PAIR_BYTES = (1 + G2_DEGREE) * POINT_BYTES, PAIRS_PER_PIECE = 32 };

typedef struct {
    ec_affine p[PAIRS_PER_PIECE];
    g2_affine q[PAIRS_PER_PIECE];
    size_t n;
} pairs;

static void read_pairs_vartime(pairs *piece, const uint8_t *in, size_t n, job *j)
{
    piece->n = n;
    for (size_t i = 0; i < n; i++, in += PAIR_BYTES) {
        job_fail(j, read_coordinates(&piece->p[i], 1, in));
        job_fail(j, read_coordinates(&piece->q[i], G2_DEGREE, in + POINT_BYTES));
    }
    if (job_ok(j))
        job_fail(j, CURVE_NAME(g1_check_array)(NULL, piece->p, n, &j->exec));
    if (job_ok(j))
        job_fail(j, CURVE_NAME(g2_check_array)(NULL, piece->q, n, &j->exec));
}

/* They contribute 1, and the Miller loop, being constant time, would spend as much on them as on any. */
static void drop_pairs_with_identity_vartime(pairs *piece)
{
    size_t kept = 0;

    for (size_t i = 0; i < piece->n; i++) {
        if (ec_affine_is_identity(&piece->p[i]) ||
            words_is_zero((const uint64_t *)&piece->q[i], sizeof(g2_affine) / 8))
            continue;
        piece->p[kept] = piece->p[i];
        piece->q[kept++] = piece->q[i];
    }
    piece->n = kept;
}

static thimble_status pairing_precompile_vartime(uint8_t out[EVM_WORD_BYTES], const uint8_t *in,
                                                 size_t in_len, bool allow_empty)
{
    const size_t n = count_items_vartime(in_len, PAIR_BYTES);
    const thimble_exec exec = one_thread();
    bool has_product = false;
    miller product, loops;
    pairs piece;
    gt result;
    job j;

    thimble_job_begin(&j, &exec, 0);
    job_fail(&j, check_input(in, in_len, n > 0 || (allow_empty && in_len == 0)));
    for (size_t first = 0; first < n && job_ok(&j); first += PAIRS_PER_PIECE) {
        read_pairs_vartime(&piece, in + first * PAIR_BYTES, MIN(n - first, PAIRS_PER_PIECE), &j);
        if (!job_ok(&j))
            break;
        drop_pairs_with_identity_vartime(&piece);
        if (piece.n == 0)
            continue;
        job_fail(&j,
                 CURVE_NAME(miller_loop)(has_product ? &loops : &product, piece.p, piece.q, piece.n, &exec));
        if (has_product)
            CURVE_NAME(miller_mul)(&product, &product, &loops);
        has_product = true;
    }

    const thimble_status status = thimble_job_end(&j);
    if (status != THIMBLE_OK)
        return refuse(out, EVM_WORD_BYTES, status);

    if (has_product)
        CURVE_NAME(miller_final_exp)(&result, &product);
    memset(out, 0, EVM_WORD_BYTES);
    out[EVM_WORD_BYTES - 1] = !has_product || CURVE_NAME(gt_is_identity)(&result);
    return THIMBLE_OK;
}
