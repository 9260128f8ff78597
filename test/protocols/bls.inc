/* One variant of BLS signatures, against its definition in terms of the groups' public functions. */
#include <thimble/bls.h>

#include "harness.h"

#define FR(name) thimble_bls12_381_fr_##name
#define TEXT(string) (const uint8_t *)(string), strlen(string)
#define FAILS(status) EXPECT((status) == THIMBLE_ERR_VERIFY)
#define REFUSED(status) EXPECT((status) == THIMBLE_ERR_ARGUMENT)
#define LEAVES_INVALID(out, call, status) \
    (memset(&(out), 1, sizeof(out)), EXPECT((call) == (status) && IS_INVALID(out)))

typedef thimble_bls12_381_fr fr;
typedef BLS(key) key;
typedef BLS(signature) signature;

enum { BASIC = THIMBLE_BLS_BASIC, AUGMENTED = THIMBLE_BLS_AUGMENTED, POP = THIMBLE_BLS_POP };
enum { FEW = 3, MANY = 33 /* more than a task takes */ };

static const uint8_t SEED[THIMBLE_SEED_BYTES] = {7};
static const thimble_exec ONE_THREAD = {.size = sizeof ONE_THREAD, .threads = 1};

/* Message i is i bytes long, and the first is NULL. */
static thimble_bls_secret_key secrets[MANY];
static key keys[MANY];
static signature signatures[MANY];
static const uint8_t *msgs[MANY];
static size_t lens[MANY];

static void make_signers(void)
{
    static const uint8_t text[MANY] = "the quick brown fox jumps over it";

    for (size_t i = 0; i < MANY; i++) {
        msgs[i] = i > 0 ? text : NULL;
        lens[i] = i;
        SUCCEEDS(thimble_bls_secret_key_generate(&secrets[i], SEED, sizeof SEED, text, i));
        SUCCEEDS(BLS(key_from_secret)(&keys[i], &secrets[i]));
        SUCCEEDS(BLS(sign)(&signatures[i], &secrets[i], msgs[i], lens[i], POP, NULL, 0));
    }
}

/* [secret]H(key || msg) or [secret]H(msg), for the first signer. */
static signature by_definition(bool prefixed, const char *msg, const char *dst)
{
    uint8_t bytes[KEY_BYTES + 16], scalar[32];
    const size_t start = prefixed ? KEY_BYTES : 0;
    SIGNATURE_POINT p;
    signature result;

    SUCCEEDS(KEYS(encode)(bytes, KEY_BYTES, &keys[0].point, THIMBLE_COMPRESSED));
    memcpy(bytes + start, msg, strlen(msg));
    SUCCEEDS(SIGNATURES(hash)(&p, bytes, start + strlen(msg), TEXT(dst)));
    SUCCEEDS(thimble_bls_secret_key_to_bytes(scalar, &secrets[0]));
    SIGNATURES(mul_bytes)(&p, &p, scalar, sizeof scalar);
    SIGNATURES(to_affine)(&result.point, &p);
    return result;
}

static void test_signing(void)
{
    static const char *const tags[] = {"BLS_SIG_" SUITE "NUL_", "BLS_SIG_" SUITE "AUG_",
                                       "BLS_SIG_" SUITE "POP_"};
    const size_t before = allocations;
    signature s, expected;

    for (int scheme = BASIC; scheme <= POP; scheme++) {
        expected = by_definition(scheme == AUGMENTED, "hello", tags[scheme]);
        SUCCEEDS(BLS(sign)(&s, secrets, TEXT("hello"), scheme, NULL, 0));
        EXPECT(SAME_BYTES(s, expected));
        SUCCEEDS(BLS(verify)(&s, keys, TEXT("hello"), scheme, NULL, 0));
        FAILS(BLS(verify)(&s, keys, TEXT("hello"), (scheme + 1) % 3, NULL, 0));
    }
    FAILS(BLS(verify)(&s, keys, TEXT("hellO"), POP, NULL, 0));
    FAILS(BLS(verify)(&s, keys + 1, TEXT("hello"), POP, NULL, 0));
    FAILS(BLS(verify)(&(signature){0}, keys, TEXT("hello"), POP, NULL, 0));

    expected = by_definition(true, "hello", "mine");
    SUCCEEDS(BLS(sign)(&s, secrets, TEXT("hello"), AUGMENTED, TEXT("mine")));
    EXPECT(SAME_BYTES(s, expected));
    SUCCEEDS(BLS(verify)(&s, keys, TEXT("hello"), AUGMENTED, TEXT("mine")));

    expected = by_definition(true, "", "BLS_POP_" SUITE "POP_");
    SUCCEEDS(BLS(prove_possession)(&s, secrets, NULL, 0));
    EXPECT(SAME_BYTES(s, expected));
    SUCCEEDS(BLS(verify_possession)(&s, keys, NULL, 0));
    FAILS(BLS(verify_possession)(&s, keys + 1, NULL, 0));
    SUCCEEDS(BLS(prove_possession)(&s, secrets, TEXT("mine")));
    SUCCEEDS(BLS(verify_possession)(&s, keys, TEXT("mine")));
    FAILS(BLS(verify_possession)(&s, keys, NULL, 0));
    EXPECT(allocations == before);
}

static void test_blinding(void)
{
    const thimble_bls_secret_key zero = {{{0}}};
    uint8_t seed[THIMBLE_SEED_BYTES] = {0};
    signature s, expected;
    key k;

    SUCCEEDS(BLS(key_from_secret_blinded)(&k, secrets, seed));
    EXPECT(SAME_BYTES(k, keys[0]));
    for (int scheme = BASIC; scheme <= POP; scheme++, seed[0]++) {
        SUCCEEDS(BLS(sign)(&expected, secrets, TEXT("hello"), scheme, NULL, 0));
        SUCCEEDS(BLS(sign_blinded)(&s, secrets, TEXT("hello"), scheme, NULL, 0, seed));
        EXPECT(SAME_BYTES(s, expected));
        LEAVES_INVALID(s, BLS(sign_blinded)(&s, secrets, NULL, 0, scheme, NULL, 0, NULL),
                       THIMBLE_ERR_ARGUMENT);
        LEAVES_INVALID(s, BLS(sign_blinded)(&s, &zero, NULL, 0, scheme, NULL, 0, seed), THIMBLE_ERR_ARGUMENT);
    }
    SUCCEEDS(BLS(prove_possession)(&expected, secrets, TEXT("mine")));
    SUCCEEDS(BLS(prove_possession_blinded)(&s, secrets, TEXT("mine"), seed));
    EXPECT(SAME_BYTES(s, expected));
    LEAVES_INVALID(s, BLS(prove_possession_blinded)(&s, secrets, NULL, 0, NULL), THIMBLE_ERR_ARGUMENT);
    LEAVES_INVALID(k, BLS(key_from_secret_blinded)(&k, secrets, NULL), THIMBLE_ERR_ARGUMENT);
    LEAVES_INVALID(k, BLS(key_from_secret_blinded)(&k, &zero, seed), THIMBLE_ERR_ARGUMENT);
}

static void test_encodings(void)
{
    uint8_t bytes[192], identity[96] = {0xC0};
    key k;
    signature s;

    for (int encoding = THIMBLE_COMPRESSED; encoding <= THIMBLE_UNCOMPRESSED; encoding++) {
        SUCCEEDS(BLS(key_encode)(bytes, KEY_BYTES << encoding, keys, encoding));
        SUCCEEDS(BLS(key_decode)(&k, bytes, KEY_BYTES << encoding, encoding));
        SUCCEEDS(BLS(signature_encode)(bytes, SIGNATURE_BYTES << encoding, signatures, encoding));
        SUCCEEDS(BLS(signature_decode)(&s, bytes, SIGNATURE_BYTES << encoding, encoding));
        EXPECT(SAME_BYTES(k, keys[0]) && SAME_BYTES(s, signatures[0]));
    }
    LEAVES_INVALID(k, BLS(key_decode)(&k, identity, KEY_BYTES, THIMBLE_COMPRESSED), THIMBLE_ERR_ARGUMENT);
    LEAVES_INVALID(k, BLS(key_decode_unchecked)(&k, identity, KEY_BYTES, THIMBLE_COMPRESSED),
                   THIMBLE_ERR_ARGUMENT);
    LEAVES_INVALID(k, BLS(key_decode)(&k, identity, KEY_BYTES - 1, THIMBLE_COMPRESSED), THIMBLE_ERR_LENGTH);
    SUCCEEDS(BLS(signature_decode)(&s, identity, SIGNATURE_BYTES, THIMBLE_COMPRESSED));
    EXPECT(is_filled(&s, sizeof s, 0));

    /* The first small x that is on each curve gives a point outside the subgroup. */
    uint8_t k_bytes[KEY_BYTES] = {0x80}, s_bytes[SIGNATURE_BYTES] = {0x80};
    while (BLS(key_decode_unchecked)(&k, k_bytes, sizeof k_bytes, THIMBLE_COMPRESSED) != THIMBLE_OK &&
           ++k_bytes[KEY_BYTES - 1] < 20) {
    }
    while (BLS(signature_decode_unchecked)(&s, s_bytes, sizeof s_bytes, THIMBLE_COMPRESSED) != THIMBLE_OK &&
           ++s_bytes[SIGNATURE_BYTES - 1] < 20) {
    }
    EXPECT(!IS_INVALID(k) && !IS_INVALID(s));
    LEAVES_INVALID(k, BLS(key_decode)(&k, k_bytes, sizeof k_bytes, THIMBLE_COMPRESSED),
                   THIMBLE_ERR_NOT_IN_SUBGROUP);
    LEAVES_INVALID(s, BLS(signature_decode)(&s, s_bytes, sizeof s_bytes, THIMBLE_COMPRESSED),
                   THIMBLE_ERR_NOT_IN_SUBGROUP);
}

/* Objects that are invalid or zero, last in their arrays. */
static void test_bad_objects(void)
{
    const fr ids[2] = {secrets[0].scalar, secrets[1].scalar};
    key ks[2] = {keys[0]}, k;
    signature ss[2] = {signatures[0]}, s;
    thimble_bls_secret_key secret;
    uint8_t bytes[96];

    for (int fill = 0; fill <= 0xFF; fill += 0xFF) {
        memset(&secret, fill, sizeof secret);
        LEAVES_INVALID(k, BLS(key_from_secret)(&k, &secret), THIMBLE_ERR_ARGUMENT);
        LEAVES_INVALID(s, BLS(prove_possession)(&s, &secret, NULL, 0), THIMBLE_ERR_ARGUMENT);
        LEAVES_INVALID(s, BLS(sign)(&s, &secret, NULL, 0, BASIC, NULL, 0), THIMBLE_ERR_ARGUMENT);

        memset(&ks[1], fill, sizeof ks[1]);
        memset(bytes, 1, sizeof bytes);
        REFUSED(BLS(key_encode)(bytes, KEY_BYTES, &ks[1], THIMBLE_COMPRESSED));
        EXPECT(is_filled(bytes, KEY_BYTES, 0));
        REFUSED(BLS(verify)(&(signature){0}, &ks[1], NULL, 0, POP, NULL, 0));
        REFUSED(BLS(verify_possession)(&(signature){0}, &ks[1], NULL, 0));
        LEAVES_INVALID(k, BLS(key_aggregate)(&k, ks, 2), THIMBLE_ERR_ARGUMENT);
        REFUSED(BLS(fast_aggregate_verify)(ss, ks, 2, NULL, 0, NULL, 0));
        REFUSED(BLS(aggregate_verify)(ss, ks, msgs, lens, 2, POP, NULL, 0, NULL));
        REFUSED(BLS(batch_verify)(ss, ks, msgs, lens, 2, POP, NULL, 0, SEED, NULL));
    }
    memset(&ss[1], 0xFF, sizeof ss[1]);
    REFUSED(BLS(signature_encode)(bytes, SIGNATURE_BYTES, &ss[1], THIMBLE_COMPRESSED));
    REFUSED(BLS(verify)(&ss[1], keys, NULL, 0, POP, NULL, 0));
    REFUSED(BLS(verify_possession)(&ss[1], keys, NULL, 0));
    REFUSED(BLS(fast_aggregate_verify)(&ss[1], keys, 2, NULL, 0, NULL, 0));
    REFUSED(BLS(aggregate_verify)(&ss[1], keys, msgs, lens, 2, POP, NULL, 0, NULL));
    REFUSED(BLS(batch_verify)(ss, keys, msgs, lens, 2, POP, NULL, 0, SEED, NULL));
    LEAVES_INVALID(s, BLS(signature_aggregate)(&s, ss, 2), THIMBLE_ERR_ARGUMENT);
    LEAVES_INVALID(s, BLS(signature_recover)(&s, ss, ids, 2, NULL), THIMBLE_ERR_ARGUMENT);
}

static void test_bad_arguments(void)
{
    static const struct {
        thimble_bls_scheme scheme;
        const uint8_t *dst;
        size_t dst_len, msg_len;
    } bad[] = {
        {-1, NULL, 0, 0}, {3, SEED, 1, 0}, {POP, SEED, 0, 0}, {AUGMENTED, NULL, 1, 0}, {BASIC, NULL, 0, 1}};
    signature s;
    key k;

    for (size_t i = 0; i < COUNT_OF(bad); i++) {
#define SUITE_OF(b) (b).scheme, (b).dst, (b).dst_len
        LEAVES_INVALID(s, BLS(sign)(&s, secrets, NULL, bad[i].msg_len, SUITE_OF(bad[i])),
                       THIMBLE_ERR_ARGUMENT);
        REFUSED(BLS(verify)(signatures, keys, NULL, bad[i].msg_len, SUITE_OF(bad[i])));
        REFUSED(BLS(aggregate_verify)(signatures, keys, msgs, &bad[i].msg_len, 1, SUITE_OF(bad[i]), NULL));
        REFUSED(BLS(batch_verify)(signatures, keys, msgs, &bad[i].msg_len, 1, SUITE_OF(bad[i]), SEED, NULL));
    }
    for (size_t n = 0; n <= SIZE_MAX / 2; n += SIZE_MAX / 2) {
        LEAVES_INVALID(s, BLS(signature_aggregate)(&s, signatures, n), THIMBLE_ERR_LENGTH);
        LEAVES_INVALID(k, BLS(key_aggregate)(&k, keys, n), THIMBLE_ERR_LENGTH);
        LEAVES_INVALID(s, BLS(signature_recover)(&s, signatures, &secrets[0].scalar, n, NULL),
                       THIMBLE_ERR_LENGTH);
        EXPECT(BLS(fast_aggregate_verify)(&(signature){0}, keys, n, NULL, 0, NULL, 0) == THIMBLE_ERR_LENGTH);
        EXPECT(BLS(aggregate_verify)(&(signature){0}, keys, msgs, lens, n, BASIC, NULL, 0, NULL) ==
               THIMBLE_ERR_LENGTH);
        EXPECT(BLS(batch_verify)(signatures, keys, msgs, lens, n, POP, NULL, 0, SEED, NULL) ==
               (n > 0 ? THIMBLE_ERR_LENGTH : THIMBLE_OK));
    }
    SUCCEEDS(BLS(batch_verify)(NULL, NULL, NULL, NULL, 0, POP, NULL, 0, SEED, NULL));
    REFUSED(BLS(signature_aggregate)(&s, NULL, 1));
    REFUSED(BLS(key_aggregate)(&k, NULL, 1));
    REFUSED(BLS(signature_recover)(&s, signatures, NULL, 1, NULL));
    REFUSED(BLS(aggregate_verify)(signatures, NULL, msgs, lens, 1, BASIC, NULL, 0, NULL));
    REFUSED(BLS(aggregate_verify)(signatures, keys, NULL, lens, 2, BASIC, NULL, 0, NULL));
    REFUSED(BLS(aggregate_verify)(signatures, keys, msgs, NULL, 2, BASIC, NULL, 0, NULL));
    REFUSED(BLS(batch_verify)(NULL, keys, msgs, lens, 1, POP, NULL, 0, SEED, NULL));
    REFUSED(BLS(batch_verify)(signatures, keys, msgs, lens, 1, POP, NULL, 0, NULL, NULL));
    REFUSED(
        BLS(batch_verify)(signatures, keys, msgs, lens, 1, POP, NULL, 0, SEED, &(thimble_exec){.size = 4}));
}

static void test_aggregates(void)
{
    const uint8_t *same[FEW] = {SEED, SEED, SEED};
    const size_t same_lens[FEW] = {4, 5, 4};
    signature parts[FEW], sum;

    for (int scheme = BASIC; scheme <= POP; scheme++) {
        for (size_t i = 0; i < FEW; i++)
            SUCCEEDS(BLS(sign)(&parts[i], &secrets[i], same[i], same_lens[i], scheme, NULL, 0));
        SUCCEEDS(BLS(signature_aggregate)(&sum, parts, 2));
        SUCCEEDS(BLS(aggregate_verify)(&sum, keys, same, same_lens, 2, scheme, NULL, 0, NULL));
        SUCCEEDS(BLS(signature_aggregate)(&sum, parts, FEW));
        EXPECT(BLS(aggregate_verify)(&sum, keys, same, same_lens, FEW, scheme, NULL, 0, NULL) ==
               (scheme == BASIC ? THIMBLE_ERR_VERIFY : THIMBLE_OK));
        SUCCEEDS(BLS(batch_verify)(parts, keys, same, same_lens, FEW, scheme, NULL, 0, SEED, NULL));
    }
    FAILS(BLS(aggregate_verify)(&sum, keys, same, same_lens, 2, POP, NULL, 0, NULL));

    /* One signer twice, the identity among signatures, and sums in place. */
    key signers[FEW] = {keys[0], keys[0], keys[2]};
    signature terms[] = {parts[0], parts[0], parts[1], parts[2]};
    memset(&terms[2], 0, sizeof terms[2]);
    SUCCEEDS(BLS(signature_aggregate)(terms, terms, COUNT_OF(terms)));
    SUCCEEDS(BLS(fast_aggregate_verify)(terms, signers, FEW, SEED, 4, NULL, 0));
    FAILS(BLS(fast_aggregate_verify)(terms, signers + 1, 2, SEED, 4, NULL, 0));
    SUCCEEDS(BLS(key_aggregate)(signers, signers, FEW));
    SUCCEEDS(BLS(verify)(terms, signers, SEED, 4, POP, NULL, 0));

    /* Opposite keys would accept the identity as a signature of anything. */
    thimble_bls_secret_key opposite;
    FR(neg)(&opposite.scalar, &secrets[2].scalar);
    SUCCEEDS(BLS(key_from_secret)(&signers[1], &opposite));
    REFUSED(BLS(fast_aggregate_verify)(&(signature){0}, signers + 1, 2, SEED, 4, NULL, 0));
    LEAVES_INVALID(signers[0], BLS(key_aggregate)(signers, signers + 1, 2), THIMBLE_ERR_ARGUMENT);
}

static bool note_progress(void *context, uint64_t done, uint64_t total)
{
    uint64_t *left = context;

    EXPECT(done <= total && total - done <= *left);
    *left = total - done;
    return true;
}

static bool stop_at_first_work(void *context, uint64_t done, uint64_t total)
{
    (void)context, (void)total;
    return done == 0;
}

static void test_batches(void)
{
    static uint8_t scratch[4000];
    uint64_t left = UINT64_MAX;
    const thimble_exec threads = {
        .size = sizeof threads, .threads = 3, .progress = note_progress, .progress_context = &left};
    const thimble_exec cramped = {
        .size = sizeof cramped, .threads = 2, .scratch = scratch + 1, .scratch_size = sizeof scratch - 1};
    const thimble_exec starved = {.size = sizeof starved, .memory_limit = 1};
    const thimble_exec stopping = {.size = sizeof stopping, .progress = stop_at_first_work};
    signature sum;

    SUCCEEDS(BLS(batch_verify)(signatures, keys, msgs, lens, MANY, POP, NULL, 0, SEED, &threads));
    EXPECT(left == 0);
    SUCCEEDS(BLS(signature_aggregate)(&sum, signatures, MANY));
    SUCCEEDS(BLS(aggregate_verify)(&sum, keys, msgs, lens, MANY, BASIC, TEXT("BLS_SIG_" SUITE "POP_"),
                                   &ONE_THREAD));
    EXPECT(BLS(batch_verify)(signatures, keys, msgs, lens, FEW, POP, NULL, 0, SEED, &stopping) ==
           THIMBLE_ERR_CANCELLED);

    const size_t before = allocations;
    SUCCEEDS(BLS(batch_verify)(signatures, keys, msgs, lens, FEW, POP, NULL, 0, SEED, &cramped));
    SUCCEEDS(BLS(batch_verify)(signatures, keys, msgs, lens, 1, POP, NULL, 0, SEED, &starved));
    EXPECT(allocations == before);
    refused_allocation = allocations;
    EXPECT(BLS(aggregate_verify)(&sum, keys, msgs, lens, MANY, POP, NULL, 0,
                                 &(thimble_exec){.size = sizeof(thimble_exec), .threads = 2}) ==
           THIMBLE_ERR_MEMORY);
    refused_allocation = SIZE_MAX;

    /* Two signatures that change places are forgeries that cancel: their sum is still right. */
    for (size_t i = 0; i < FEW; i++) {
        signature forged[FEW] = {signatures[0], signatures[1], signatures[2]};

        forged[i] = signatures[(i + 1) % FEW];
        forged[(i + 1) % FEW] = signatures[i];
        FAILS(BLS(batch_verify)(forged, keys, msgs, lens, FEW, POP, NULL, 0, SEED, NULL));
    }
    FAILS(BLS(batch_verify)(&(signature){0}, keys, msgs, lens, 1, POP, NULL, 0, SEED, NULL));
}

/* A repeat fails before any pairing. Otherwise the first pairings are reached, and there the call is stopped.
 */
static void test_repeated_messages(void)
{
    enum { N = 700 };
    static const size_t repeats[][2] = {{0, 1},     {0, N - 1}, {255, 256},
                                        {300, 511}, {17, 600},  {N - 2, N - 1}};
    static uint8_t bytes[N][3];
    static key signers[N];
    static const uint8_t *list[N];
    static size_t list_lens[N];
    thimble_exec exec = {.size = sizeof exec, .threads = 1, .progress = stop_at_first_work};

    for (size_t i = 0; i < N; i++) {
        const size_t scrambled = i * 40503 % 65536;

        bytes[i][0] = (uint8_t)(scrambled >> 8);
        bytes[i][1] = (uint8_t)scrambled;
        signers[i] = keys[0];
        list[i] = bytes[i];
        list_lens[i] = 2 + i % 2;
    }
    for (size_t limit = 0; limit <= 3000; limit += 1500) {
        exec.memory_limit = limit;
        for (size_t i = 0; i < COUNT_OF(repeats); i++) {
            const size_t a = repeats[i][0], b = repeats[i][1], len = list_lens[b];
            uint8_t copy[3];

            list[b] = memcpy(copy, bytes[a], sizeof copy);
            list_lens[b] = list_lens[a];
            FAILS(BLS(aggregate_verify)(signatures, signers, list, list_lens, N, BASIC, NULL, 0, &exec));
            list[b] = bytes[b];
            list_lens[b] = len;
        }
    }
    EXPECT(BLS(aggregate_verify)(signatures, signers, list, list_lens, N, BASIC, NULL, 0, &exec) ==
           THIMBLE_ERR_CANCELLED);
}

static void test_threshold(void)
{
    enum { N = 515 /* more than one slice of weights */ };
    const fr f[FEW] = {secrets[0].scalar, secrets[1].scalar, secrets[2].scalar};
    static fr ids[N];
    static signature shares[N];
    signature s;

    for (size_t i = 0; i <= FEW; i++) {
        thimble_bls_secret_key share;

        ids[i] = secrets[FEW + i].scalar;
        FR(poly_evaluate)(&share.scalar, f, FEW, &ids[i]);
        SUCCEEDS(BLS(sign)(&shares[i], &share, NULL, 0, POP, NULL, 0));
    }
    for (size_t n = 1; n <= FEW + 1; n++) {
        SUCCEEDS(BLS(signature_recover)(&s, shares, ids, n, NULL));
        EXPECT(SAME_BYTES(s, signatures[0]) == (n >= FEW));
    }
    ids[2] = ids[0];
    LEAVES_INVALID(s, BLS(signature_recover)(&s, shares, ids, FEW, NULL), THIMBLE_ERR_ARGUMENT);
    for (int fill = 0; fill <= 0xFF; fill += 0xFF) {
        memset(&ids[2], fill, sizeof ids[2]);
        LEAVES_INVALID(s, BLS(signature_recover)(&s, shares, ids, FEW, NULL), THIMBLE_ERR_ARGUMENT);
    }

    /* Shares on a line, at 1, 2, ... */
    SIGNATURE_POINT running;
    SIGNATURES(from_affine)(&running, &signatures[0].point);
    for (size_t i = 0; i < N; i++) {
        FR(from_u64)(&ids[i], i + 1);
        SIGNATURES(add_affine)(&running, &running, &signatures[1].point);
        SIGNATURES(to_affine)(&shares[i].point, &running);
    }
    SUCCEEDS(BLS(signature_recover)(shares, shares, ids, N, NULL));
    EXPECT(SAME_BYTES(shares[0], signatures[0]));
}

void run_tests(void)
{
    /* Later back ends verify what the first one signed. */
    if (lens[1] == 0)
        make_signers();
    test_signing();
    test_blinding();
    test_encodings();
    test_bad_objects();
    test_bad_arguments();
    test_aggregates();
    /* The twin is slow, and what remains adds no arithmetic of its own. */
    if (strcmp(thimble_backend(), "portable-lanes") == 0)
        return;
    test_batches();
    test_repeated_messages();
    test_threshold();
}
