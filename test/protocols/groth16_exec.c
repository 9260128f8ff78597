/* How Groth16's calls run: progress, cancelling, failing allocations, memory ceilings and threads. */
#include "groth16_fixture.h"
#include "zkey_writer.h"

#ifdef AT_LENGTH
enum { LONG_STEPS = MOST_STEPS }; /* enough for several tasks in every step */
#else
enum { LONG_STEPS = 50 };
#endif
enum { COUNT = 9 };

static statement s;
static groth16_proof proofs[COUNT];
static fr inputs[COUNT][INPUTS];
static uint8_t encoded[1 << 21], zkey[1 << 21], output[sizeof encoded], scratch[1 << 20];
static size_t encoded_len, zkey_len;

enum { SETUP, PROVE, ENCODE, DECODE, LOAD_ZKEY, NEW_VERIFIER, VERIFY, VERIFY_MANY, VERIFIER_FROM_KEY, CALLS };

/* Claims that the output is the usual one, or else what a failure should leave. */
static thimble_status call(int which, const thimble_exec *exec)
{
    groth16_key *key = NULL;
    groth16_verifier *verifier = NULL;
    groth16_proof proof;
    thimble_status status;

    switch (which) {
    case PROVE:
        status = try_proof(&proof, NULL, &s, s.key, exec);
        EXPECT(status != THIMBLE_OK || SAME_BYTES(proof, proofs[0]));
        return status;
    case ENCODE:
        status = GROTH16(key_encode)(output, encoded_len, s.key, exec);
        EXPECT(status == THIMBLE_OK ? memcmp(output, encoded, encoded_len) == 0
                                    : is_filled(output, encoded_len, 0));
        return status;
    case VERIFY:
        return GROTH16(verify)(s.verifier, inputs[0], INPUTS, proofs, exec);
    case VERIFY_MANY:
        return GROTH16(verify_many)(s.verifier, (fr *)inputs, INPUTS, proofs, COUNT, SEED, exec);
    case SETUP:
        status = GROTH16(setup_single_party_vartime)(&key, s.r1cs, SEED, exec);
        break;
    case DECODE:
        status = GROTH16(key_decode)(&key, encoded, encoded_len, exec);
        break;
    case LOAD_ZKEY:
        status = GROTH16(key_load_zkey)(&key, zkey, zkey_len, exec);
        break;
    case NEW_VERIFIER:
        status = GROTH16(verifier_new)(&verifier, &proofs[0].a, &proofs[0].b, &proofs[1].b, &proofs[2].b,
                                       &proofs[0].c, 1, exec);
        break;
    default:
        status = GROTH16(verifier_from_key)(&verifier, s.key);
    }
    EXPECT((status == THIMBLE_OK) == (key || verifier));
    if (key && which != LOAD_ZKEY) {
        SUCCEEDS(GROTH16(key_encode)(output, encoded_len, key, NULL));
        EXPECT(memcmp(output, encoded, encoded_len) == 0);
    }
    GROTH16(key_free)(key);
    GROTH16(verifier_free)(verifier);
    return status;
}

typedef struct {
    size_t reports, cancel_at;
    uint64_t done, total, longest_stride;
} watcher;

static bool watch(void *context, uint64_t done, uint64_t total)
{
    watcher *w = context;

    EXPECT(w->reports <= w->cancel_at && done >= w->done && done <= total &&
           (w->reports == 0 || total == w->total));
    if (done - w->done > w->longest_stride)
        w->longest_stride = done - w->done;
    w->done = done;
    w->total = total;
    return w->reports++ != w->cancel_at;
}

static watcher watched(int which, uint32_t threads, size_t cancel_at)
{
    watcher w = {.cancel_at = cancel_at};
    const thimble_exec exec = {
        .size = sizeof exec, .threads = threads, .progress = watch, .progress_context = &w};

    EXPECT(call(which, &exec) == (cancel_at == SIZE_MAX ? THIMBLE_OK : THIMBLE_ERR_CANCELLED));
    EXPECT(cancel_at < SIZE_MAX || w.done == w.total);
    return w;
}

static void test_failures(int which)
{
    const size_t blocks = live_blocks;
    thimble_status status = THIMBLE_ERR_MEMORY;

    if (which != VERIFIER_FROM_KEY) {
        FAILS(call(which, &(thimble_exec){.size = 4}), ARGUMENT);
        for (size_t at = watched(which, 1, SIZE_MAX).reports; at-- > 0;)
            watched(which, 1, at);
    }
    for (size_t i = 0; status == THIMBLE_ERR_MEMORY; i++) {
        refused_allocation = allocations + i;
        status = call(which, &ONE_THREAD);
        EXPECT((status == THIMBLE_ERR_MEMORY) == (allocations > refused_allocation));
    }
    refused_allocation = SIZE_MAX;
    SUCCEEDS(status);
    EXPECT(live_blocks == blocks);
}

/* The least working memory is what the header says, be it on the heap or the caller's. */
static void test_ceilings(int which, size_t rows, size_t tail)
{
    const size_t elements = which == PROVE ? 3 * rows + tail : which == SETUP ? rows + 3 * s.n : 0;
    const size_t least = elements > 0 ? elements * sizeof(fr) + 128 : 1, before = allocations;
    thimble_exec exec = {.size = sizeof exec, .threads = 1, .scratch = scratch + 1, .scratch_size = least};

    SUCCEEDS(call(which, &exec));
    exec.scratch_size = sizeof scratch - 1;
    SUCCEEDS(call(which, &exec));
    EXPECT(allocations == before || (which != PROVE && which != VERIFY && which != VERIFY_MANY));
    exec = (thimble_exec){.size = sizeof exec, .threads = 1, .memory_limit = least};
    SUCCEEDS(call(which, &exec));
    exec.memory_limit = elements * sizeof(fr);
    if (elements > 0)
        FAILS(call(which, &exec), MEMORY);
}

static void begin(size_t steps, size_t distinct_proofs)
{
    size_t start[ZKEY_KINDS];

    prepare(&s, steps);
    for (size_t i = COUNT; i-- > 0;) {
        if (i < distinct_proofs || i == COUNT - 1)
            solve(&s, i);
        proofs[i] = i < distinct_proofs || i == COUNT - 1 ? proof_by(&s, s.key) : proofs[i + 1];
        memcpy(inputs[i], s.witness + 1, sizeof inputs[i]);
    }
    encoded_len = GROTH16(key_encoded_size)(s.key);
    EXPECT(encoded_len <= sizeof encoded && write_zkey(NULL, start, s.key, "123456789") <= sizeof zkey);
    SUCCEEDS(GROTH16(key_encode)(encoded, encoded_len, s.key, NULL));
    zkey_len = write_zkey(zkey, start, s.key, "123456789");
}

/* Whichever thread meets which, the first is named. */
static void test_first_of_many_failures(void)
{
    const thimble_exec exec = {.size = sizeof exec, .threads = 4};
    groth16_proof proof;
    size_t failing;

    for (size_t i = LONG_STEPS * 12 / 25; i < LONG_STEPS; i++)
        s.witness[SECRET + 1 + i] = s.witness[SECRET];
    FAILS(try_proof(&proof, &failing, &s, s.key, &exec), VERIFY);
    EXPECT(failing == LONG_STEPS * 12 / 25);
}

void run_tests(void)
{
    if (!begin_once())
        return;
    begin(2, COUNT);
    for (int which = 0; which < CALLS; which++) {
        test_failures(which);
        test_ceilings(which, 8, 0);
    }
    release(&s);

    begin(13, 1); /* which has a tail, as no .zkey may */
    for (int which = SETUP; which <= DECODE; which++) {
        test_failures(which);
        test_ceilings(which, 18, 2);
    }
    FAILS(call(LOAD_ZKEY, NULL), LENGTH);
    release(&s);

    begin(LONG_STEPS, 1);
    for (int which = 0; which < VERIFIER_FROM_KEY; which++)
        watched(which, 3, SIZE_MAX);
    for (int which = SETUP; which <= PROVE && LONG_STEPS > 2048; which++) {
        const watcher w = watched(which, 1, SIZE_MAX);

        EXPECT(w.longest_stride <= w.total / 5);
        watched(which, 3, 1);
    }
    test_first_of_many_failures();
    release(&s);
}
