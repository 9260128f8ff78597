/* EIP-2537's addition, MSM and map, in one group.
 *
 * Needs: the group's header.
 */
#include "msm/msm.h"
#include "protocols/evm/bls12.h"

#include "protocols/evm/add_mul.inc"

/* An MSM goes in pieces of at most so many terms. */
enum { TERMS_ON_STACK = 32, TERMS_ON_HEAP = 1 << 14 };

static thimble_status add_precompile(uint8_t out[POINT_BYTES], const uint8_t *in, size_t in_len)
{
    const thimble_status status = check_input(in, in_len, in_len == (size_t)2 * POINT_BYTES);

    return status == THIMBLE_OK ? add_vartime(out, in) : refuse(out, POINT_BYTES, status);
}

/* sum += the n terms at in, which are read into points and scalars. */
static void add_piece_vartime(ec_point *sum, ec_affine *points, fr *scalars, const uint8_t *in, size_t n,
                              job *j)
{
    /* It is hashed with the points. Every node has the same one, and so reaches the same verdict. */
    static const uint8_t seed[THIMBLE_SEED_BYTES] = {0};
    ec_point piece;

    for (size_t i = 0; i < n; i++, in += TERM_BYTES) {
        job_fail(j, read_coordinates(&points[i], FE_DEGREE, in));
        read_scalar(&scalars[i], in);
    }
    if (job_ok(j))
        job_fail(j, EC_NAME(check_array_seeded)(NULL, points, n, seed, &j->exec));
    EC_NAME(msm_step_vartime)(&piece, points, scalars, n, j);
    ec_add_vartime(sum, sum, &piece);
}

static thimble_status sum_terms_vartime(ec_point *sum, const uint8_t *in, size_t n, bool may_use_heap)
{
    ec_affine few_points[TERMS_ON_STACK], *points = few_points;
    fr few_scalars[TERMS_ON_STACK], *scalars = few_scalars;
    const size_t capacity = MIN(n, may_use_heap ? TERMS_ON_HEAP : TERMS_ON_STACK);
    thimble_exec exec = one_thread();
    job_block block = {NULL, NULL, 0};
    job j;

    exec.memory_limit = may_use_heap ? 0 : 1; /* no block is that small */
    thimble_job_begin(&j, &exec, n);
    if (capacity > TERMS_ON_STACK) {
        block = thimble_job_take(&j, capacity * (sizeof *points + sizeof *scalars));
        if (!block.bytes)
            return thimble_job_end(&j);
        points = (void *)block.bytes;
        scalars = (void *)(points + capacity);
    }
    ec_identity(sum);
    for (size_t first = 0; first < n && job_ok(&j); first += capacity)
        add_piece_vartime(sum, points, scalars, in + first * TERM_BYTES, MIN(n - first, capacity), &j);
    thimble_job_release(&j, &block);
    return thimble_job_end(&j);
}

static thimble_status msm_precompile_vartime(uint8_t out[POINT_BYTES], const uint8_t *in, size_t in_len)
{
    const size_t n = count_items_vartime(in_len, TERM_BYTES);
    ec_point sum;

    thimble_status status = check_input(in, in_len, n > 0);
    if (status != THIMBLE_OK)
        return refuse(out, POINT_BYTES, status);
    if (n == 1)
        return mul_vartime(out, in);

    status = sum_terms_vartime(&sum, in, n, true);
    if (status == THIMBLE_ERR_MEMORY)
        status = sum_terms_vartime(&sum, in, n, false);
    if (status != THIMBLE_OK)
        return refuse(out, POINT_BYTES, status);
    write_point(out, &sum);
    return THIMBLE_OK;
}

static thimble_status map_precompile(uint8_t out[POINT_BYTES], const uint8_t *in, size_t in_len)
{
    ec_point p;
    fe u;

    thimble_status status = check_input(in, in_len, in_len == (size_t)FE_DEGREE * PADDED_BYTES);
    if (status == THIMBLE_OK)
        status = read_element(&u, FE_DEGREE, in);
    if (status != THIMBLE_OK)
        return refuse(out, POINT_BYTES, status);

    EC_NAME(map_to_curve)(&p, &u);
    EC_NAME(clear_cofactor)(&p, &p);
    write_point(out, &p);
    return THIMBLE_OK;
}
