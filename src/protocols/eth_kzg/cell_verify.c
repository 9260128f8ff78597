/* The verifier of cells. If I is the polynomial of degree below 64 through a cell's values, and X^64 = c on
 * it, then its commitment C and its proof W satisfy C - [I(tau)] + [c]W = [tau^64]W. Those equations are
 * summed with the powers of a challenge, which leaves two MSMs and one pairing check.
 */
#include "protocols/eth_kzg/eth_kzg.h"

typedef struct {
    fr sums[CELLS][CELL_ELEMENTS]; /* of the weighted cells of each index */
    bool is_used[CELLS];

    /* The proofs, then the first powers of tau, and then each commitment once. */
    ec_affine *points;
    fr *scalars;

    uint64_t *order, *commitment_indices;
    uint8_t *commitments;
} workspace;

/* What follows a workspace, for each cell and for each power of tau. */
enum { ITEM_BYTES = 2 * (sizeof(ec_affine) + sizeof(fr) + sizeof(uint64_t)) + POINT_BYTES };

static void lay_out(workspace *w, size_t count)
{
    memset(w, 0, sizeof *w);
    w->points = (void *)(w + 1);
    w->scalars = (void *)(w->points + 2 * count + CELL_ELEMENTS);
    w->order = (void *)(w->scalars + 2 * count + CELL_ELEMENTS);
    w->commitment_indices = w->order + count;
    w->commitments = (void *)(w->commitment_indices + count);
}

static int compare_vartime(const uint8_t *commitments, uint64_t a, uint64_t b)
{
    return memcmp(commitments + a * POINT_BYTES, commitments + b * POINT_BYTES, POINT_BYTES);
}

/* Put the places of the commitments in the order of their bytes, and equal ones in their own. Merging takes n
 * log n steps whatever the input. */
static void sort_places_vartime(uint64_t *order, uint64_t *spare, const uint8_t *commitments, size_t count)
{
    for (size_t i = 0; i < count; i++)
        order[i] = i;
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start < count; start += 2 * run) {
            const size_t middle = MIN(start + run, count), end = MIN(middle + run, count);

            for (size_t i = start, a = start, b = middle; i < end; i++) {
                const bool first =
                    b == end || (a < middle && compare_vartime(commitments, order[a], order[b]) <= 0);

                spare[i] = order[first ? a++ : b++];
            }
        }
        memcpy(order, spare, count * sizeof *order);
    }
}

/* Number the distinct commitments as they first appear, and return how many there are. */
static size_t gather_commitments_vartime(workspace *w, const uint8_t *commitments, size_t count)
{
    uint64_t *index = w->commitment_indices;
    size_t distinct = 0;

    sort_places_vartime(w->order, index, commitments, count);
    for (size_t i = 0; i < count; i++) { /* for now, the place of its first appearance */
        const bool repeats = i > 0 && compare_vartime(commitments, w->order[i - 1], w->order[i]) == 0;

        index[w->order[i]] = repeats ? index[w->order[i - 1]] : w->order[i];
    }
    for (size_t i = 0; i < count; i++) {
        if (index[i] == i)
            memcpy(w->commitments + distinct * POINT_BYTES, commitments + i * POINT_BYTES, POINT_BYTES);
        index[i] = index[i] == i ? distinct++ : index[index[i]];
    }
    return distinct;
}

/* Give each cell its weight, which is then its proof's scalar, and add it to that of its commitment. */
static void weigh_cells_vartime(workspace *w, const cell_claims *claims, job *j)
{
    fr *of_commitments = w->scalars + claims->count + CELL_ELEMENTS, values[CELL_ELEMENTS], challenge,
       weight = FR_ONE;

    thimble_eth_kzg_cells_challenge(&challenge, claims);
    memset(w->scalars + claims->count, 0, (CELL_ELEMENTS + claims->commitment_count) * sizeof(fr));
    for (size_t k = 0; k < claims->count && job_ok(j); k++) {
        fr *sum = w->sums[claims->cell_indices[k]],
           *of_commitment = &of_commitments[claims->commitment_indices[k]];

        read_scalars(j, values, claims->cells + k * CELL_BYTES, CELL_ELEMENTS);
        if (!job_ok(j))
            return;
        FR_NAME(scale_array)(values, values, &weight, CELL_ELEMENTS);
        FR_NAME(add_array)(sum, sum, values, CELL_ELEMENTS);
        w->is_used[claims->cell_indices[k]] = true;
        w->scalars[k] = weight;
        FR_NAME(add)(of_commitment, of_commitment, &weight);
        FR_NAME(mul)(&weight, &weight, &challenge);
        thimble_job_advance(j, 1);
    }
}

/* Take from `total` the coefficients of each index's I. The transform gives those of I(h X). */
static void subtract_interpolants_vartime(fr *total, workspace *w, const thimble_eth_kzg *kzg, job *j)
{
    for (size_t k = 0; k < CELLS; k++) {
        fr power = FR_ONE;

        if (!w->is_used[k])
            continue;
        DELEGATE(j, FR_NAME(domain_ifft), w->sums[k], kzg->cell, THIMBLE_BIT_REVERSED_ORDER);
        for (size_t i = 0; i < CELL_ELEMENTS; i++) {
            FR_NAME(mul)(&w->sums[k][i], &w->sums[k][i], &power);
            FR_NAME(mul)(&power, &power, &kzg->inverse_shifts[k]);
        }
        FR_NAME(sub_array)(total, total, w->sums[k], CELL_ELEMENTS);
    }
}

/* That the left side is [tau^64] times the right is a claim to the value 0 at 0, where the secret is tau^64.
 */
static void check_sum_vartime(workspace *w, const cell_claims *claims, const thimble_eth_kzg *kzg, job *j)
{
    static const fr zero;
    ec_point sides[2];
    ec_affine affine[2];

    DELEGATE(j, EC_NAME(msm_vartime), &sides[1], w->points, w->scalars, claims->count);
    for (size_t k = 0; k < claims->count && job_ok(j); k++)
        FR_NAME(mul)(&w->scalars[k], &w->scalars[k], &kzg->shift_powers[claims->cell_indices[k]]);
    DELEGATE(j, EC_NAME(msm_vartime), &sides[0], w->points, w->scalars,
             claims->count + CELL_ELEMENTS + claims->commitment_count);
    if (!job_ok(j))
        return;
    ec_to_affine_array(affine, sides, 2);
    job_fail(j, CURVE_NAME(kzg_verify)(kzg->for_cells, &affine[0], &zero, &zero, &affine[1]));
}

static void verify_claims_vartime(cell_claims *claims, const thimble_eth_kzg *kzg, job *j)
{
    const size_t count = claims->count;
    const job_block block = thimble_job_take(j, sizeof(workspace) + (count + CELL_ELEMENTS) * ITEM_BYTES);
    workspace *w = (void *)block.bytes;

    if (!w)
        return;
    lay_out(w, count);
    claims->commitment_count = gather_commitments_vartime(w, claims->commitments, count);
    claims->commitments = w->commitments;
    claims->commitment_indices = w->commitment_indices;

    read_points(j, w->points + count + CELL_ELEMENTS, claims->commitments, claims->commitment_count);
    read_points(j, w->points, claims->proofs, count);
    memcpy(w->points + count, kzg->powers, CELL_ELEMENTS * sizeof *w->points);
    weigh_cells_vartime(w, claims, j);
    subtract_interpolants_vartime(w->scalars + count, w, kzg, j);
    check_sum_vartime(w, claims, kzg, j);
    thimble_job_release(j, &block);
}

thimble_status thimble_eth_kzg_verify_cells(const thimble_eth_kzg *kzg, const uint8_t *commitments,
                                            size_t commitments_len, const uint64_t *indices, size_t count,
                                            const uint8_t *cells, size_t cells_len, const uint8_t *proofs,
                                            size_t proofs_len, const thimble_exec *exec)
{
    cell_claims claims = {commitments, count, NULL, indices, cells, proofs, count};
    job j;

    if (!kzg)
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, MIN(count, cells_len) + 1);
    require_bytes(&j, commitments, commitments_len, count, POINT_BYTES);
    require_bytes(&j, cells, cells_len, count, CELL_BYTES);
    require_bytes(&j, proofs, proofs_len, count, POINT_BYTES);
    job_require_array(&j, indices, count, sizeof *indices);
    for (size_t k = 0; k < count && job_ok(&j); k++)
        job_require(&j, indices[k] < CELLS, THIMBLE_ERR_ARGUMENT);
    if (count > 0 && job_ok(&j))
        verify_claims_vartime(&claims, kzg, &j);
    return thimble_job_end(&j);
}
