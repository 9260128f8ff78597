/* The verifiers of EIP-4844. Each turns its bytes into claims for the generic ones, which check the subgroup.
 */
#include "protocols/eth_kzg/eth_kzg.h"

/* y = the blob's polynomial at z. Returns whether every element is below r.
 *
 * With f = even(X^2) + X odd(X^2), f(z) is the value at z^2 of even + z odd, which has half the degree. Its
 * value at x^2 is half of (a + b) + z (a - b)/x, for a = f(x) and b = f(-x), and those are neighbours. So one
 * pass folds the blob as a binary counter carries, with two products for each element, and with no inversion
 * and no memory.
 *
 * All of that is linear, so the integers can stand as they are for residues, and one product at the end makes
 * up for that and for the halves. */
static bool evaluate_vartime(fr *y, const thimble_eth_kzg *kzg, const uint8_t *blob, const fr *z)
{
    fr waiting[LOG_BLOB], squares[LOG_BLOB], value, difference;

    squares[0] = *z;
    for (size_t level = 1; level < LOG_BLOB; level++)
        FR_NAME(sqr)(&squares[level], &squares[level - 1]);
    for (size_t i = 0; i < BLOB_ELEMENTS; i++) {
        size_t level = 0;

        thimble_words_from_bytes(value.limb, FR_WORDS, blob + i * SCALAR_BYTES, SCALAR_BYTES,
                                 BIG_ENDIAN_BYTES);
        if (!fr_is_reduced(&value))
            return false;
        for (size_t place = i; place % 2 == 1; place /= 2, level++) {
            FR_NAME(sub)(&difference, &waiting[level], &value);
            FR_NAME(mul)(&difference, &difference, &kzg->pair_inverses[place / 2]);
            FR_NAME(add)(&value, &value, &waiting[level]);
            FR_NAME(mul)(&difference, &difference, &squares[level]);
            FR_NAME(add)(&value, &value, &difference);
        }
        if (level < LOG_BLOB)
            waiting[level] = value;
    }
    difference = (fr){{BLOB_ELEMENTS}};
    FR_NAME(inv)(&difference, &difference);
    FR_NAME(mul)(y, &value, &difference);
    return true;
}

/* The point of a blob's challenge, and its value there. */
static void challenge_blob_vartime(fr *z, fr *y, const thimble_eth_kzg *kzg, const uint8_t *blob,
                                   const uint8_t *commitment, job *j)
{
    thimble_eth_kzg_blob_challenge(z, blob, commitment);
    job_require(j, evaluate_vartime(y, kzg, blob, z), THIMBLE_ERR_ENCODING);
}

typedef struct {
    ec_affine commitment, proof;
    fr z, y;
} claim;

static void begin_claim(job *j, claim *c, const thimble_eth_kzg *kzg, const uint8_t *commitment,
                        size_t commitment_len, const uint8_t *proof, size_t proof_len)
{
    thimble_job_begin(j, NULL, 1);
    job_require(j, kzg != NULL, THIMBLE_ERR_ARGUMENT);
    job_fail(j, EC_NAME(decode_unchecked)(&c->commitment, commitment, commitment_len, THIMBLE_COMPRESSED));
    job_fail(j, EC_NAME(decode_unchecked)(&c->proof, proof, proof_len, THIMBLE_COMPRESSED));
}

static thimble_status finish_claim(job *j, const claim *c, const thimble_eth_kzg *kzg)
{
    if (kzg && job_ok(j))
        job_fail(j, CURVE_NAME(kzg_verify)(kzg->for_points, &c->commitment, &c->z, &c->y, &c->proof));
    return thimble_job_end(j);
}

thimble_status thimble_eth_kzg_verify(const thimble_eth_kzg *kzg, const uint8_t *commitment,
                                      size_t commitment_len, const uint8_t *z, size_t z_len, const uint8_t *y,
                                      size_t y_len, const uint8_t *proof, size_t proof_len)
{
    claim c;
    job j;

    begin_claim(&j, &c, kzg, commitment, commitment_len, proof, proof_len);
    job_fail(&j, FR_NAME(from_bytes)(&c.z, z, z_len));
    job_fail(&j, FR_NAME(from_bytes)(&c.y, y, y_len));
    return finish_claim(&j, &c, kzg);
}

thimble_status thimble_eth_kzg_verify_blob(const thimble_eth_kzg *kzg, const uint8_t *blob, size_t blob_len,
                                           const uint8_t *commitment, size_t commitment_len,
                                           const uint8_t *proof, size_t proof_len)
{
    claim c;
    job j;

    begin_claim(&j, &c, kzg, commitment, commitment_len, proof, proof_len);
    require_bytes(&j, blob, blob_len, 1, BLOB_BYTES);
    if (job_ok(&j))
        challenge_blob_vartime(&c.z, &c.y, kzg, blob, commitment, &j);
    return finish_claim(&j, &c, kzg);
}

typedef struct {
    const thimble_eth_kzg *kzg;
    const uint8_t *blobs, *commitments;
    fr *z, *y;
    job *job;
} batch;

static void blob_task_vartime(void *context, size_t i, uint32_t worker)
{
    const batch *b = context;

    (void)worker;
    challenge_blob_vartime(&b->z[i], &b->y[i], b->kzg, b->blobs + i * BLOB_BYTES,
                           b->commitments + i * POINT_BYTES, b->job);
    thimble_job_advance(b->job, 1);
}

/* The generic verifier hashes every claim into its weights, so its seed need not be secret. */
static void verify_batch_vartime(batch *b, const uint8_t *proofs, size_t count)
{
    static const uint8_t seed[THIMBLE_SEED_BYTES];
    job *j = b->job;
    const job_block block = thimble_job_take(j, count * sizeof(claim));
    ec_affine *points = (void *)block.bytes;

    if (!points)
        return;
    b->z = (void *)(points + 2 * count);
    b->y = b->z + count;
    for (size_t i = 0; i < 2; i++)
        DELEGATE(j, EC_NAME(decode_array_unchecked), points + i * count, NULL, count,
                 i == 0 ? b->commitments : proofs, count * POINT_BYTES, THIMBLE_COMPRESSED);
    thimble_job_run(j, blob_task_vartime, b, count, thimble_job_threads(j, count));
    DELEGATE(j, CURVE_NAME(kzg_verify_many), b->kzg->for_points, points, b->z, b->y, points + count, count,
             seed);
    thimble_job_release(j, &block);
}

thimble_status thimble_eth_kzg_verify_blobs(const thimble_eth_kzg *kzg, const uint8_t *blobs,
                                            size_t blobs_len, const uint8_t *commitments,
                                            size_t commitments_len, const uint8_t *proofs, size_t proofs_len,
                                            const thimble_exec *exec)
{
    const size_t count = blobs_len / BLOB_BYTES;
    job j;

    if (!kzg)
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, count + 1);
    require_bytes(&j, blobs, blobs_len, count, BLOB_BYTES);
    require_bytes(&j, commitments, commitments_len, count, POINT_BYTES);
    require_bytes(&j, proofs, proofs_len, count, POINT_BYTES);
    if (count == 1 && job_ok(&j))
        job_fail(&j, thimble_eth_kzg_verify_blob(kzg, blobs, blobs_len, commitments, commitments_len, proofs,
                                                 proofs_len));
    else if (count > 1)
        verify_batch_vartime(&(batch){kzg, blobs, commitments, NULL, NULL, &j}, proofs, count);
    return thimble_job_end(&j);
}
