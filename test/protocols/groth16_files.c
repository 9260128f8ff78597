/* Groth16 keys in both formats: whole, cut short, and with bytes changed. */
#include <stdlib.h>

#include <thimble/hash.h>

#include "groth16_fixture.h"
#include "zkey_writer.h"

typedef thimble_status key_reader(groth16_key **, const uint8_t *, size_t, const thimble_exec *);

enum { STEPS = 2, VARIABLES = SECRET + 1 + STEPS, ROWS = 8, CONSTRAINTS = STEPS + 5 };

static statement s;
static groth16_proof expected;
static key_reader *checked, *unchecked;
static uint8_t file[1 << 14], original[sizeof file];
static size_t len, start[ZKEY_KINDS];

/* The bytes are copied to an odd address, and end a block, so that a sanitizer sees any read past them. */
static thimble_status read_prefix(groth16_key **key, key_reader *read, size_t prefix)
{
    uint8_t *block = calloc(prefix + 1, 1);
    const thimble_status status = read(key, memcpy(block + 1, file, prefix), prefix, &ONE_THREAD);

    live_blocks++; /* the harness sees free, but not calloc */
    free(block);
    EXPECT((status == THIMBLE_OK) == (*key != NULL));
    return status;
}

/* The status of reading the file, or else of proving with it. */
static thimble_status use(key_reader *read)
{
    groth16_key *key = s.key;
    groth16_proof proof;
    thimble_status status = read_prefix(&key, read, len);

    if (key)
        status = try_proof(&proof, NULL, &s, key, &ONE_THREAD);
    EXPECT(status != THIMBLE_OK || SAME_BYTES(proof, expected));
    GROTH16(key_free)(key);
    return status;
}

static thimble_status read_only(key_reader *read)
{
    groth16_key *key = s.key;
    const thimble_status status = read_prefix(&key, read, len);

    GROTH16(key_free)(key);
    return status;
}

/* Make the file the original, with `count` bytes of words at this place, and the right checksum. */
static void patch(size_t at, const void *words, size_t count)
{
    thimble_sha256 hash;

    memcpy(file, original, len);
    for (size_t i = 0; i < count; i++)
        file[at + i] = (uint8_t)(((const uint64_t *)words)[i / 8] >> i % 8 * 8);
    if (checked == GROTH16(key_decode)) {
        thimble_sha256_begin(&hash);
        thimble_sha256_feed(&hash, file, len - THIMBLE_SHA256_BYTES);
        thimble_sha256_end(file + len - THIMBLE_SHA256_BYTES, &hash);
    }
}

static thimble_status use_with(size_t at, uint64_t integer)
{
    patch(at, &integer, 4);
    return use(checked);
}

static thimble_status use_with_element(size_t at, fr element)
{
    patch(at, &element, sizeof element);
    return use(checked);
}

static uint64_t integer_at(size_t at)
{
    return original[at] | original[at + 1] << 8 | original[at + 2] << 16 | (uint64_t)original[at + 3] << 24;
}

static fr unreduced(void)
{
    fr a;

    memset(&a, 0xFF, sizeof a);
    return a;
}

/* Take the file as it is now for the original, and try it at every length. */
static void begin_format(key_reader *with_checks, key_reader *without)
{
    const size_t before = allocations;
    groth16_key *key = s.key;

    checked = with_checks;
    unchecked = without;
    memcpy(original, file, len);
    for (size_t prefix = 0; prefix <= len + 1; prefix++) {
        if (prefix != len)
            FAILS(read_prefix(&key, checked, prefix), LENGTH);
    }
    FAILS(checked(&key, NULL, len, NULL), ARGUMENT);
    FAILS(checked(&key, NULL, 0, NULL), LENGTH);
    FAILS(checked(&key, file, SIZE_MAX, NULL), LENGTH);
    EXPECT(allocations == before && !key);
    SUCCEEDS(use(checked));
    SUCCEEDS(use(unchecked));
}

typedef enum { FIXED, FOR_INPUTS, FOR_PROVER } role;

/* What the reader lets through, the prover finds in its proof. */
static void test_point(size_t at, bool in_g2, role kind)
{
    const size_t size = in_g2 ? sizeof(g2_affine) : sizeof(g1_affine);
    union {
        g1_affine p;
        g2_affine q;
        uint64_t first_word;
    } bad;

    memset(&bad, 0xFF, sizeof bad);
    patch(at, &bad, size);
    FAILS(read_only(unchecked), ENCODING);
    memset(&bad, 0, sizeof bad);
    patch(at, &bad, size);
    EXPECT(use(checked) == (kind == FIXED ? THIMBLE_ERR_ARGUMENT : THIMBLE_ERR_VERIFY));

    for (int is_off_curve = !(in_g2 ? g2_outsider(&bad.q) : g1_outsider(&bad.p)); is_off_curve < 2;
         is_off_curve++) {
        const thimble_status status = is_off_curve ? THIMBLE_ERR_NOT_ON_CURVE : THIMBLE_ERR_NOT_IN_SUBGROUP;

        bad.first_word ^= is_off_curve;
        patch(at, &bad, size);
        EXPECT(read_only(checked) == status);
        EXPECT(read_only(unchecked) == (kind == FOR_PROVER ? THIMBLE_OK : status));
        EXPECT(use(unchecked) != THIMBLE_OK);
    }
}

/* Takes the offsets of alpha, beta, gamma, delta and each array. The proof depends on each point tried. */
static void test_points(const size_t fixed[4], size_t inputs, size_t a, size_t b, size_t secrets, size_t h)
{
    for (size_t i = 0; i < 4; i++)
        test_point(fixed[i], i > 0, FIXED);
    test_point(inputs + INPUTS * sizeof(g1_affine), false, FOR_INPUTS);
    test_point(a, false, FOR_PROVER);
    test_point(b + SECRET * sizeof(g2_affine), true, FOR_PROVER);
    test_point(secrets + STEPS * sizeof(g1_affine), false, FOR_PROVER);
    test_point(h + (ROWS - 1) * sizeof(g1_affine), false, FOR_PROVER);
}

/* The offsets are those of docs/groth16.md. */
static void test_own_format(void)
{
    enum { G1 = sizeof(g1_affine), G2 = sizeof(g2_affine) };
    enum { VERSION = 16, NAME = 20, COUNTS = NAME + 32, ROOT = COUNTS + 28 };
    enum {
        SHIFT = ROOT + sizeof(fr),
        ALPHA = SHIFT + sizeof(fr),
        IC = ALPHA + G1 + 3 * G2,
        A = IC + (INPUTS + 1) * G1
    };
    enum {
        B = A + VARIABLES * G1,
        SECRETS = B + VARIABLES * G2,
        H = SECRETS + (STEPS + 1) * G1,
        TABLE = H + ROWS * G1
    };
    static const size_t fixed[] = {ALPHA, ALPHA + G1, ALPHA + G1 + G2, ALPHA + G1 + 2 * G2};
    groth16_key *key;
    fr element = {{0}};

    len = GROTH16(key_encoded_size)(s.key);
    memset(file, 1, len + 1);
    FAILS(GROTH16(key_encode)(file, len + 1, s.key, NULL), LENGTH);
    EXPECT(IS_ZERO(file) && GROTH16(key_encoded_size)(NULL) == 0);
    FAILS(GROTH16(key_encode)(file, len - 1, s.key, NULL), LENGTH);
    FAILS(GROTH16(key_encode)(file, len, NULL, NULL), ARGUMENT);
    FAILS(GROTH16(key_encode)(NULL, len, s.key, NULL), ARGUMENT);
    SUCCEEDS(GROTH16(key_encode)(file, len, s.key, NULL));
    begin_format(GROTH16(key_decode), GROTH16(key_decode_unchecked));
    SUCCEEDS(checked(&key, original, len, NULL));
    SUCCEEDS(GROTH16(key_encode)(file, len, key, NULL));
    EXPECT(memcmp(file, original, len) == 0);
    GROTH16(key_free)(key);

    for (size_t at = 0; at < len; at++) {
        file[at] ^= 1 << at % 8;
        EXPECT(at < ROOT ? read_only(unchecked) != THIMBLE_OK : read_only(unchecked) == THIMBLE_ERR_ENCODING);
        file[at] = original[at];
    }
    FAILS(use_with(0, 0), ENCODING);
    FAILS(use_with(VERSION, 2), UNSUPPORTED);
    FAILS(use_with(NAME, 0), ARGUMENT);
    FAILS(use_with(COUNTS - 4, 2), ARGUMENT);
    for (size_t at = COUNTS; at < ROOT - 4; at += 4) {
        FAILS(use_with(at, UINT32_MAX), LENGTH);
        EXPECT(use_with(at, integer_at(at) + 1) != THIMBLE_OK);
    }
    FAILS(use_with(ROOT - 4, 2), ENCODING);
    FAILS(use_with(COUNTS + 8, 0), LENGTH);

    /* Neither may be 0, 1 or unreduced. */
    for (size_t at = ROOT; at <= SHIFT; at += sizeof(fr)) {
        FAILS(use_with_element(at, unreduced()), ENCODING);
        FAILS(use_with_element(at, (fr){{0}}), ENCODING);
        FAILS(use_with_element(at, s.witness[0]), ENCODING);
    }
    SUCCEEDS(FR(root_of_unity)(&element, 2));
    FAILS(use_with_element(SHIFT, element), ENCODING);
    test_points(fixed, IC, A, B, SECRETS, H);

    const size_t coefficients = integer_at(COUNTS + 16), terms = integer_at(COUNTS + 20);
    const size_t ends = TABLE + coefficients * sizeof(fr), first_term = ends + 12 * CONSTRAINTS;
    EXPECT(coefficients > 0 && len == first_term + 8 * terms + THIMBLE_SHA256_BYTES);
    FAILS(use_with_element(TABLE, unreduced()), ENCODING);
    FAILS(use_with(ends, terms), ENCODING);
    FAILS(use_with(first_term - 4, terms + 1), ENCODING);
    FAILS(use_with(first_term, VARIABLES), ENCODING);
    FAILS(use_with(first_term + 4, coefficients + 2), ENCODING);
    FAILS(use_with(first_term, VARIABLES - 1), VERIFY);
}

static thimble_status use_sections(const char *kinds)
{
    len = write_zkey(file, start, s.key, kinds);
    return use(GROTH16(key_load_zkey));
}

static void test_zkey_sections(void)
{
    char kinds[] = "1234567890";

    SUCCEEDS(use_sections("123456789"));
    SUCCEEDS(use_sections("90807060504030201"));
    for (size_t i = 0; i < 9; i++) {
        kinds[9] = kinds[i];
        FAILS(use_sections(kinds), ENCODING); /* repeated */
        kinds[i] = kinds[9] = '0';
        FAILS(use_sections(kinds), ENCODING); /* missing */
        kinds[i] = (char)('1' + i);
    }

    /* Each in turn comes last, and is a byte short. */
    for (int kind = ZKEY_PROTOCOL; kind < ZKEY_KINDS; kind++) {
        char order[] = "123456789";

        order[kind - 1] = '9';
        order[8] = (char)('0' + kind);
        len = write_zkey(original, start, s.key, order) - 1;
        patch(start[kind] - 8, &(uint64_t){len - start[kind]}, 4);
        FAILS(use(GROTH16(key_load_zkey)), LENGTH);
    }
}

static void test_zkey(void)
{
    enum { G1 = sizeof(g1_affine), G2 = sizeof(g2_affine) };

    len = write_zkey(file, start, s.key, "0421395876");
    begin_format(GROTH16(key_load_zkey), GROTH16(key_load_zkey_unchecked));

    const size_t p = start[ZKEY_HEADER] + 4, r = p + sizeof(fp) + 4, counts = r + sizeof(fr),
                 alpha = counts + 12;
    const size_t fixed[] = {alpha, alpha + 2 * G1, alpha + 2 * G1 + G2, alpha + 3 * G1 + 2 * G2};
    const size_t term = start[ZKEY_TERMS] + 4;

    FAILS(use_with(0, 0), ENCODING);
    FAILS(use_with(4, 2), UNSUPPORTED);
    FAILS(use_with(start[ZKEY_PROTOCOL], 2), UNSUPPORTED);
    FAILS(use_with(p, 0), ARGUMENT);
    FAILS(use_with(r, 0), ARGUMENT);
    FAILS(use_with(p - 4, UINT32_MAX), LENGTH);
    for (size_t i = 0; i < 4; i++) {
        const size_t at = i < 3 ? counts + 4 * i : term - 4;

        FAILS(use_with(at, 0), LENGTH);
        FAILS(use_with(at, integer_at(at) - 1), LENGTH);
        FAILS(use_with(at, 2 * integer_at(at)), LENGTH);
        FAILS(use_with(at, UINT32_MAX), LENGTH);
    }
    FAILS(use_with(term, 2), ENCODING);
    FAILS(use_with(term + 4, ROWS), ENCODING);
    FAILS(use_with(term + 4, UINT32_MAX / 3 + 1), ENCODING);
    FAILS(use_with(term + 8, VARIABLES), ENCODING);
    FAILS(use_with_element(term + 12, unreduced()), ENCODING);
    FAILS(use_with_element(term + 12, arbitrary(0)), VERIFY);
    test_points(fixed, start[ZKEY_INPUTS], start[ZKEY_A], start[ZKEY_B], start[ZKEY_SECRETS], start[ZKEY_H]);
}

/* Such a key has no C, even after a trip through our own format. */
static void test_false_witness_with_zkey(void)
{
    groth16_key *keys[2];
    groth16_proof proof;

    len = write_zkey(file, start, s.key, "123456789");
    SUCCEEDS(GROTH16(key_load_zkey)(&keys[0], file, len, NULL));
    len = GROTH16(key_encoded_size)(keys[0]);
    SUCCEEDS(GROTH16(key_encode)(file, len, keys[0], NULL));
    SUCCEEDS(GROTH16(key_decode)(&keys[1], file, len, NULL));
    for (size_t i = 0; i < 2; i++) {
        size_t failing = 0;

        proof = proof_by(&s, keys[i]);
        EXPECT(SAME_BYTES(proof, expected));
        s.witness[OUTPUT] = arbitrary(9);
        FAILS(try_proof(&proof, &failing, &s, keys[i], NULL), VERIFY);
        EXPECT(failing == SIZE_MAX);
        solve(&s, 0);
        GROTH16(key_free)(keys[i]);
    }
}

void run_tests(void)
{
    if (!begin_once())
        return;
    prepare(&s, STEPS);
    expected = proof_by(&s, s.key);
    test_own_format();
    test_zkey();
    test_zkey_sections();
    test_false_witness_with_zkey();
    release(&s);
}
