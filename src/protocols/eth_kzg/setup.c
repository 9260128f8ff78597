/* Loading a setup, and checking that all its points come from one secret. */
#include "protocols/eth_kzg/eth_kzg.h"

#include "core/os.h"
#include "protocols/eth_kzg/setup_text.h"
#include "protocols/transcript.h"

typedef CURVE_NAME(g2_affine) g2_affine;

typedef struct {
    setup_bytes bytes;
    g2_affine g2_powers[G2_POWERS];
    fr weights[BLOB_ELEMENTS];
} workspace;

/* out[i] = root^(i with its bits reversed) for i < 2^bits, where root has order 2^log_order; or its inverse
 * has. */
static void reversed_powers(fr *out, unsigned bits, unsigned log_order, bool inverse, job *j)
{
    out[0] = FR_ONE;
    for (unsigned bit = 0; bit < bits; bit++) {
        const size_t done = (size_t)1 << bit;
        fr step;

        job_fail(j, FR_NAME(root_of_unity)(&step, log_order - (bits - 1 - bit)));
        if (inverse)
            FR_NAME(inv)(&step, &step);
        FR_NAME(scale_array)(out + done, out, &step, done);
    }
}

static void make_domains(thimble_eth_kzg *kzg, job *j)
{
    fr shift;

    FR_NAME(from_u64)(&shift, RECOVERY_SHIFT);
    job_fail(j, FR_NAME(domain_new)(&kzg->blob, LOG_BLOB, NULL, NULL));
    job_fail(j, FR_NAME(domain_new)(&kzg->extended, LOG_BLOB + 1, NULL, NULL));
    job_fail(j, FR_NAME(domain_new)(&kzg->shifted, LOG_BLOB + 1, NULL, &shift));
    job_fail(j, FR_NAME(domain_new)(&kzg->cell, LOG_CELL, NULL, NULL));
    reversed_powers(kzg->pair_inverses, LOG_BLOB - 1, LOG_BLOB, true, j);
    reversed_powers(kzg->inverse_shifts, LOG_CELLS, LOG_BLOB + 1, true, j);
    reversed_powers(kzg->shift_powers, LOG_CELLS, LOG_CELLS, false, j);
}

static void decode_points(thimble_eth_kzg *kzg, workspace *w, job *j)
{
    read_points(j, kzg->powers, w->bytes.lagrange, BLOB_ELEMENTS);
    for (size_t i = 0; i < BLOB_ELEMENTS && job_ok(j); i++)
        kzg->lagrange[i] = kzg->powers[bits_reversed(i, LOG_BLOB)];
    DELEGATE(j, CURVE_NAME(g2_decode_array), w->g2_powers, NULL, G2_POWERS, w->bytes.g2_powers,
             sizeof w->bytes.g2_powers, THIMBLE_COMPRESSED);
    read_points(j, kzg->powers, w->bytes.powers, BLOB_ELEMENTS);
}

/* The powers begin with the standard generators, and tau is neither 0 nor 1. */
static bool begins_well_vartime(const thimble_eth_kzg *kzg, const workspace *w)
{
    g2_affine generator;

    CURVE_NAME(g2_generator)(&generator);
    return memcmp(kzg->powers, &EC_GENERATOR, sizeof *kzg->powers) == 0 &&
           memcmp(&w->g2_powers[0], &generator, sizeof generator) == 0 &&
           memcmp(&w->g2_powers[1], &generator, sizeof generator) != 0 &&
           !words_is_zero((const uint64_t *)&w->g2_powers[1], sizeof generator / sizeof(uint64_t));
}

/* The coefficients of a polynomial that nobody could foresee: the powers of a hash of the whole setup. */
static void draw_weights(workspace *w)
{
    fr challenge;
    sha256 t;

    transcript_begin(&t, "thimble eth kzg setup");
    thimble_sha256_feed(&t, &w->bytes, sizeof w->bytes);
    transcript_challenge(&challenge, &t);
    w->weights[0] = FR_ONE;
    for (size_t i = 1; i < BLOB_ELEMENTS; i++)
        FR_NAME(mul)(&w->weights[i], &w->weights[i - 1], &challenge);
}

/* With its commitment C = sum c^i P_i, each power is tau times the last if
 * C - P_0 = tau c (C - c^(n-1) P_(n-1)). */
static void check_g1_powers_vartime(const thimble_eth_kzg *kzg, const workspace *w,
                                    const ec_point *commitment, job *j)
{
    ec_point first, last, sides[2];
    ec_affine p[2];

    EC_NAME(from_affine)(&first, &kzg->powers[0]);
    EC_NAME(sub)(&sides[0], &first, commitment);
    EC_NAME(from_affine)(&last, &kzg->powers[BLOB_ELEMENTS - 1]);
    EC_NAME(mul_vartime)(&last, &last, &w->weights[BLOB_ELEMENTS - 1]);
    EC_NAME(sub)(&sides[1], commitment, &last);
    EC_NAME(mul_vartime)(&sides[1], &sides[1], &w->weights[1]);
    ec_to_affine(&p[0], &sides[0]);
    ec_to_affine(&p[1], &sides[1]);
    DELEGATE(j, CURVE_NAME(pairing_check), p, w->g2_powers, 2);
}

/* Its first coefficients have the same commitment in G2 as in G1: e(-C1, H) e(G, C2) = 1. */
static void check_g2_powers_vartime(const thimble_eth_kzg *kzg, const workspace *w, job *j)
{
    ec_affine p[2] = {kzg->powers[0], kzg->powers[0]};
    g2_affine q[2] = {w->g2_powers[0], w->g2_powers[0]};
    CURVE_NAME(g2) in_g2;
    ec_point in_g1;

    DELEGATE(j, EC_NAME(msm_vartime), &in_g1, kzg->powers, w->weights, G2_POWERS);
    DELEGATE(j, CURVE_NAME(g2_msm_vartime), &in_g2, w->g2_powers, w->weights, G2_POWERS);
    if (!job_ok(j))
        return;
    ec_neg(&in_g1, &in_g1);
    ec_to_affine(&p[0], &in_g1);
    CURVE_NAME(g2_to_affine)(&q[1], &in_g2);
    DELEGATE(j, CURVE_NAME(pairing_check), p, q, 2);
}

/* And all of it has the same commitment from its values as from its coefficients. */
static void check_lagrange_vartime(const thimble_eth_kzg *kzg, workspace *w, const ec_point *commitment,
                                   job *j)
{
    ec_point from_values;

    DELEGATE(j, FR_NAME(domain_fft), w->weights, kzg->blob, THIMBLE_BIT_REVERSED_ORDER);
    DELEGATE(j, EC_NAME(msm_vartime), &from_values, kzg->lagrange, w->weights, BLOB_ELEMENTS);
    if (job_ok(j))
        job_require(j, EC_NAME(equal)(commitment, &from_values), THIMBLE_ERR_VERIFY);
}

enum { STAGES = 3 };

static void fill_setup_vartime(thimble_eth_kzg *kzg, workspace *w, job *j)
{
    ec_point commitment;

    make_domains(kzg, j);
    decode_points(kzg, w, j);
    thimble_job_advance(j, 1);
    if (!job_ok(j))
        return;
    job_require(j, begins_well_vartime(kzg, w), THIMBLE_ERR_VERIFY);
    draw_weights(w);
    DELEGATE(j, EC_NAME(msm_vartime), &commitment, kzg->powers, w->weights, BLOB_ELEMENTS);
    thimble_job_advance(j, 1);
    if (!job_ok(j))
        return;
    check_g1_powers_vartime(kzg, w, &commitment, j);
    check_g2_powers_vartime(kzg, w, j);
    check_lagrange_vartime(kzg, w, &commitment, j);

    const g2_affine for_cells[2] = {w->g2_powers[0], w->g2_powers[CELL_ELEMENTS]};
    DELEGATE(j, CURVE_NAME(kzg_new_unchecked), &kzg->for_points, kzg->powers, 1, w->g2_powers);
    DELEGATE(j, CURVE_NAME(kzg_new_unchecked), &kzg->for_cells, kzg->powers, 1, for_cells);
}

thimble_status thimble_eth_kzg_load(thimble_eth_kzg **out, const char *setup_text, size_t len,
                                    const thimble_exec *exec)
{
    thimble_eth_kzg *kzg = NULL;
    job j;

    thimble_job_begin(&j, exec, STAGES);
    job_require_array(&j, out, 1, sizeof(thimble_eth_kzg *));
    job_require_array(&j, setup_text, len, 1);

    const job_block block = thimble_job_take(&j, sizeof(workspace));
    workspace *w = (void *)block.bytes;
    if (w)
        job_fail(&j, thimble_eth_kzg_parse_vartime(&w->bytes, setup_text, len));
    if (w && job_ok(&j))
        kzg = thimble_os_allocate(sizeof *kzg);
    job_require(&j, kzg != NULL, THIMBLE_ERR_MEMORY);
    if (kzg) {
        memset(kzg, 0, sizeof *kzg);
        fill_setup_vartime(kzg, w, &j);
    }
    thimble_job_release(&j, &block);

    const thimble_status status = thimble_job_end(&j);
    if (status != THIMBLE_OK)
        thimble_eth_kzg_free(kzg);
    if (out)
        *out = status == THIMBLE_OK ? kzg : NULL;
    return status;
}

void thimble_eth_kzg_free(thimble_eth_kzg *kzg)
{
    if (!kzg)
        return;
    thimble_eth_kzg_free_tables(&kzg->tables);
    CURVE_NAME(kzg_free)(kzg->for_points);
    CURVE_NAME(kzg_free)(kzg->for_cells);
    FR_NAME(domain_free)(kzg->blob);
    FR_NAME(domain_free)(kzg->extended);
    FR_NAME(domain_free)(kzg->shifted);
    FR_NAME(domain_free)(kzg->cell);
    thimble_os_free(kzg);
}
