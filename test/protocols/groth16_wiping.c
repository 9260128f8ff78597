/* A setup leaves no part of its trapdoor on the stack or in its working memory, and both it and the prover
 * fit a small stack. */
#include <pthread.h>

#include "groth16_fixture.h"

static statement s;
static uint64_t stack[1 << 14] __attribute__((aligned(65536))), scratch[1 << 16];
static const thimble_exec IN_SCRATCH = {
    .size = sizeof IN_SCRATCH, .threads = 1, .scratch = scratch, .scratch_size = sizeof scratch};

static void *set_up(void *unused)
{
    SUCCEEDS(GROTH16(setup_single_party_vartime)(&s.key, s.r1cs, SEED, &IN_SCRATCH));
    return unused;
}

/* This one stops before the work that follows a setup can overwrite what it left. */
static void *set_up_and_cancel(void *unused)
{
    groth16_key *key;

    FAILS(GROTH16(setup_single_party_vartime)(&key, s.r1cs, SEED, &CANCELLING), CANCELLED);
    return unused;
}

static void *prove(void *unused)
{
    proof_by(&s, s.key);
    return unused;
}

static void run_on_stack(void *(*work)(void *))
{
    pthread_attr_t attributes;
    pthread_t thread;

    EXPECT(pthread_attr_init(&attributes) == 0 &&
           pthread_attr_setstack(&attributes, stack, sizeof stack) == 0);
    EXPECT(pthread_create(&thread, &attributes, work, NULL) == 0 && pthread_join(thread, NULL) == 0);
    EXPECT(pthread_attr_destroy(&attributes) == 0 && stack[0] == 0);
}

/* Whether some k in these words has [k]H among beta, gamma and delta. */
static bool holds_logarithm(const uint64_t *words, size_t n, const g2_affine points[3])
{
    for (size_t at = 0; at + sizeof(fr) / 8 <= n; at++) {
        ON_CURVE(g2) product;
        g2_affine found;

        if (words[at] == 0)
            continue;
        ON_CURVE(g2_mul_generator)(&product, (const fr *)&words[at]);
        ON_CURVE(g2_to_affine)(&found, &product);
        for (size_t i = 0; i < 3; i++) {
            if (SAME_BYTES(found, points[i]))
                return true;
        }
    }
    return false;
}

static thimble_worker waiting_worker;
static void *waiting_work;

static void *work_once(void *unused)
{
    waiting_worker(waiting_work);
    return unused;
}

static void execute_on_stack(void *context, thimble_worker worker, void *work, uint32_t count)
{
    (void)context, (void)count;
    waiting_worker = worker;
    waiting_work = work;
    run_on_stack(work_once);
}

/* What a worker leaves must not depend on the seed, with room for the tables or without. A few words, such as
 * addresses, differ between any two runs. */
static void test_workers(size_t memory_limit)
{
    static uint64_t first[COUNT_OF(stack)];
    const thimble_exec exec = {
        .size = sizeof exec, .threads = 2, .memory_limit = memory_limit, .executor = execute_on_stack};
    size_t differing = 0;

    for (size_t i = 0; i < 2; i++) {
        memcpy(first, stack, sizeof stack);
        memset(stack, 0, sizeof stack);
        SUCCEEDS(GROTH16(setup_single_party_vartime)(&s.key, s.r1cs, i ? SEED : OTHER_SEED, &exec));
        GROTH16(key_free)(s.key);
    }
    for (size_t i = 0; i < COUNT_OF(stack); i++)
        differing += stack[i] != first[i];
    EXPECT(!IS_ZERO(stack) && differing <= 16);
}

void run_tests(void)
{
    enum { STEPS = 3, ROWS = 8 };
    g1_affine alpha, input_points[INPUTS + 1];
    g2_affine in_g2[3];

    if (!begin_once())
        return;
    describe(&s, STEPS);
    solve(&s, 0);
    run_on_stack(set_up);
    SUCCEEDS(GROTH16(verifier_from_key)(&s.verifier, s.key));
    SUCCEEDS(GROTH16(verifier_points)(&alpha, &in_g2[0], &in_g2[1], &in_g2[2], input_points, INPUTS + 1,
                                      s.verifier));
    EXPECT(!holds_logarithm(stack, COUNT_OF(stack), in_g2));
    EXPECT(is_filled(scratch, (ROWS + 3 * s.n) * sizeof(fr), 0));
    run_on_stack(set_up_and_cancel);
    EXPECT(!holds_logarithm(stack, COUNT_OF(stack), in_g2));
    run_on_stack(prove);
    release(&s);

    describe(&s, 515); /* enough for two tasks */
    test_workers(0);
    test_workers((520 + 3 * s.n) * sizeof(fr) + 1024);
    thimble_r1cs_free(s.r1cs);
    thimble_circuit_free(s.circuit);
}
