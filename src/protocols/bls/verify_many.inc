/* Verification against many messages. An aggregate S and a batch of signatures S_i both come down to
 *
 *   e(-G, S) times the product of e(K_i, H(m_i))^(w_i) = 1,
 *
 * where an aggregate has w_i = 1, and a batch has random w_i and S = the sum of [w_i]S_i (Bellare, Garay and
 * Rabin's test with small exponents). A weight multiplies whichever point of its pair lies in G1.
 *
 * Needs: weighted_sum.inc.
 */
#include "protocols/bls/distinct.h"
#include "protocols/transcript.h"

typedef CURVE_NAME(miller) miller;

enum { PAIRS_PER_TASK = COMPACT ? 2 : 32, FEWEST_PAIRS_PER_THREAD = 2 };

typedef struct {
    const bls_key *keys;
    message_list messages;
    suite suite;
    signature_affine sum; /* S */
    bool is_weighted;
    uint8_t digest[SHA256_BYTES]; /* of the seed and all the inputs, if there are weights */
    job job;
    size_t tasks;
    miller *products; /* one for each worker */
} claims;

static void require_claims_vartime(claims *c)
{
    const message_list *m = &c->messages;
    job *j = &c->job;

    job_require(j, c->suite.dst_len > 0, THIMBLE_ERR_ARGUMENT);
    job_require_array(j, c->keys, m->n, sizeof *c->keys);
    job_require_array(j, m->bytes, m->n, sizeof *m->bytes);
    job_require_array(j, m->lens, m->n, sizeof *m->lens);
    for (size_t i = 0; i < m->n && job_ok(j); i++)
        job_require(j, key_is_valid(&c->keys[i]) && (m->bytes[i] || m->lens[i] == 0), THIMBLE_ERR_ARGUMENT);
}

/* ---- Weights ---- */

/* A reduced point has one form in memory, and no weight leaves this call, so points are hashed as they lie.
 */
static void digest_batch(claims *c, const bls_signature *signatures, const uint8_t seed[THIMBLE_SEED_BYTES])
{
    const message_list *m = &c->messages;
    sha256 t;

    transcript_begin(&t, "thimble BLS batch " SUITE_NAME);
    thimble_sha256_feed(&t, seed, THIMBLE_SEED_BYTES);
    transcript_add_count(&t, c->suite.prefixes_key);
    transcript_add_count(&t, c->suite.dst_len);
    thimble_sha256_feed(&t, c->suite.dst, c->suite.dst_len);
    transcript_add_count(&t, m->n);
    for (size_t i = 0; i < m->n; i++) {
        thimble_sha256_feed(&t, &signatures[i], sizeof *signatures);
        thimble_sha256_feed(&t, &c->keys[i], sizeof *c->keys);
        transcript_add_count(&t, m->lens[i]);
        thimble_sha256_feed(&t, m->bytes[i], m->lens[i]);
    }
    thimble_sha256_end(c->digest, &t);
}

/* w = a + lambda b for a and b of 64 bits. As 2^64 < lambda < 2^128, these are 2^128 different scalars, and
 * the endomorphisms of both groups multiply by one in 64 doublings. */
static void weight_of(fr *w, const claims *c, size_t index)
{
    uint64_t words[SHA256_BYTES / 8];
    fr a, b;
    sha256 t;

    thimble_sha256_begin(&t);
    thimble_sha256_feed(&t, c->digest, sizeof c->digest);
    transcript_add_count(&t, index);
    thimble_sha256_end((uint8_t *)words, &t);
    FR_NAME(from_u64)(&a, words[0]);
    FR_NAME(from_u64)(&b, words[1]);
    FR_NAME(glv_lambda)(w);
    FR_NAME(mul)(w, w, &b);
    FR_NAME(add)(w, w, &a);
}

static void random_weights(fr *weights, size_t first, size_t count, const void *context, job *j)
{
    (void)j;
    for (size_t i = 0; i < count; i++)
        weight_of(&weights[i], context, first + i);
}

/* ---- The product of pairings ---- */

typedef struct {
    key_affine key_side[PAIRS_PER_TASK];
    signature_affine signature_side[PAIRS_PER_TASK];
} pair_block;

/* Up to the clearing of their cofactors, the hashes of count <= MAPPED_PAIRS messages from `first` on. */
static void map_messages(signature_point *r, claims *c, size_t first, size_t count)
{
    fp u[MAPPED_PAIRS][HASH_COEFFICIENTS] = {{{{0}}}};

    for (size_t i = first; i < first + count; i++) {
        const thimble_status status =
            expand_message(u[i - first], &c->suite, &c->keys[i], c->messages.bytes[i], c->messages.lens[i]);

        job_require(&c->job, status == THIMBLE_OK, status);
    }
    SIGNATURE_GROUP(map_pairs_to_curve)(r, (const fp *)u, count);
}

/* The pairs of `count` messages from `first` on. Out of line, so that its large frame is gone before the
 * loop. */
static NOINLINE void make_pairs(pair_block *r, claims *c, size_t first, size_t count)
{
    key_point keys[PAIRS_PER_TASK];
    signature_point hashes[PAIRS_PER_TASK];

    for (size_t i = 0; i < count; i += MAPPED_PAIRS)
        map_messages(&hashes[i], c, first + i, MIN(count - i, MAPPED_PAIRS));
    for (size_t i = 0; i < count; i++) {
        const size_t index = first + i;

        SIGNATURE_GROUP(clear_cofactor)(&hashes[i], &hashes[i]);
        KEY_GROUP(from_affine)(&keys[i], &c->keys[index].point);
        if (c->is_weighted) {
            CURVE_NAME(g1) *weighted = &IN_G1(keys, hashes)[i];
            fr w;

            weight_of(&w, c, index);
            CURVE_NAME(g1_mul_vartime)(weighted, weighted, &w);
        }
    }
    KEY_GROUP(to_affine_array)(r->key_side, keys, count);
    SIGNATURE_GROUP(to_affine_array)(r->signature_side, hashes, count);
}

static void miller_loop_of(miller *r, const key_affine *key_side, const signature_affine *signature_side,
                           size_t count, job *j)
{
    static const thimble_exec this_thread = {.size = sizeof this_thread, .threads = 1};
    const thimble_status status = CURVE_NAME(miller_loop)(
        r, IN_G1(key_side, signature_side), IN_G2(key_side, signature_side), count, &this_thread);

    job_require(j, status == THIMBLE_OK, status);
}

/* The tasks share n + 1 pairs, of which (-G, S) is the last. */
static void multiply_pairs(void *context, size_t index, uint32_t worker)
{
    claims *c = context;
    const size_t n = c->messages.n, first = thimble_job_cut(n + 1, c->tasks, index);
    const size_t count = thimble_job_cut(n + 1, c->tasks, index + 1) - first, hashed = MIN(count, n - first);
    pair_block pairs;
    miller f;

    if (hashed > 0)
        make_pairs(&pairs, c, first, hashed);
    if (hashed < count) {
        negated_generator(&pairs.key_side[hashed]);
        pairs.signature_side[hashed] = c->sum;
    }
    miller_loop_of(&f, pairs.key_side, pairs.signature_side, count, &c->job);
    CURVE_NAME(miller_mul)(&c->products[worker], &c->products[worker], &f);
    thimble_job_advance(&c->job, hashed);
}

/* Fails the job unless the equation holds, and advances it by n. */
static void require_equation_vartime(claims *c)
{
    job *j = &c->job;

    if (!job_ok(j))
        return;

    const size_t pairs = c->messages.n + 1, fitting = thimble_job_room(j, SIZE_MAX) / sizeof(miller);
    const uint32_t workers = thimble_job_threads(j, MIN(pairs / FEWEST_PAIRS_PER_THREAD, fitting));
    const job_block memory =
        workers > 1 ? thimble_job_take(j, workers * sizeof(miller)) : (job_block){NULL, NULL, 0};
    CURVE_NAME(gt) value;
    miller product;

    if (!job_ok(j))
        return;
    c->tasks = thimble_job_count_tasks(pairs, PAIRS_PER_TASK, workers);
    c->products = memory.bytes ? (void *)memory.bytes : &product;
    for (uint32_t i = 0; i < workers; i++)
        miller_loop_of(&c->products[i], NULL, NULL, 0, j); /* 1 */
    thimble_job_run(j, multiply_pairs, c, c->tasks, workers);
    for (uint32_t i = 1; i < workers; i++)
        CURVE_NAME(miller_mul)(&c->products[0], &c->products[0], &c->products[i]);
    CURVE_NAME(miller_final_exp)(&value, &c->products[0]);
    job_require(j, CURVE_NAME(gt_is_identity)(&value), THIMBLE_ERR_VERIFY);
    c->products = NULL;
    thimble_job_release(j, &memory);
}

thimble_status BLS_NAME(aggregate_verify)(const bls_signature *signature, const bls_key *keys,
                                          const uint8_t *const *msgs, const size_t *msg_lens, size_t n,
                                          thimble_bls_scheme scheme, const uint8_t *dst, size_t dst_len,
                                          const thimble_exec *exec)
{
    claims c = {.keys = keys,
                .messages = {msgs, msg_lens, n},
                .suite = signing_suite(scheme, dst, dst_len),
                .sum = signature->point};

    thimble_job_begin(&c.job, exec, n);
    job_require(&c.job, n > 0, THIMBLE_ERR_LENGTH);
    require_signatures_vartime(&c.job, signature, 1);
    require_claims_vartime(&c);
    if (scheme == THIMBLE_BLS_BASIC)
        thimble_bls_require_distinct_vartime(&c.job, &c.messages);
    require_equation_vartime(&c);
    return thimble_job_end(&c.job);
}

thimble_status BLS_NAME(batch_verify)(const bls_signature *signatures, const bls_key *keys,
                                      const uint8_t *const *msgs, const size_t *msg_lens, size_t n,
                                      thimble_bls_scheme scheme, const uint8_t *dst, size_t dst_len,
                                      const uint8_t seed[THIMBLE_SEED_BYTES], const thimble_exec *exec)
{
    claims c = {.keys = keys,
                .messages = {msgs, msg_lens, n},
                .suite = signing_suite(scheme, dst, dst_len),
                .is_weighted = true};

    thimble_job_begin(&c.job, exec, 2 * n);
    job_require(&c.job, seed != NULL, THIMBLE_ERR_ARGUMENT);
    require_signatures_vartime(&c.job, signatures, n);
    require_claims_vartime(&c);
    if (job_ok(&c.job) && n > 0) {
        digest_batch(&c, signatures, seed);
        weighted_sum_vartime(&c.sum, signatures, n, random_weights, &c, &c.job);
        require_equation_vartime(&c);
    }
    return thimble_job_end(&c.job);
}
