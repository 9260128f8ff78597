/* .r1cs files that this test writes: whole, respelt, cut short and damaged; and the check of a witness. */
#include <stdlib.h>

#include "circom_file.h"

static circom_file file, canonical;

/* The status for the first len bytes. They are copied, so that a sanitizer sees any read past them. */
static thimble_status decode_prefix(size_t len)
{
    uint8_t *copy = memcpy(calloc(len + (len == 0), 1), file.bytes, len);
    thimble_r1cs *r1cs = (thimble_r1cs *)copy;
    const size_t before = allocations;
    const thimble_status status = thimble_r1cs_decode(&r1cs, CURVE_STRING, copy, len);

    EXPECT((status == THIMBLE_OK) == (r1cs != NULL));
    EXPECT(status != THIMBLE_ERR_LENGTH || allocations == before);
    live_blocks++; /* the harness sees free, but not calloc */
    free(copy);
    thimble_r1cs_free(r1cs);
    return status;
}

static thimble_status decode_sections(const char *kinds)
{
    write_r1cs(&file, kinds, CIRCUIT(SAMPLE));
    return decode_prefix(file.len);
}

static thimble_status decode_with(int kind, size_t at, uint32_t value)
{
    write_r1cs(&file, "12345", CIRCUIT(SAMPLE));
    set_integer(file.bytes + (kind ? file.start[kind] : 0) + at, value, 4);
    return decode_prefix(file.len);
}

static thimble_r1cs *decoded(void)
{
    thimble_r1cs *r1cs;

    SUCCEEDS(thimble_r1cs_decode(&r1cs, CURVE_STRING, file.bytes, file.len));
    return r1cs;
}

static bool is_written_back_as(const circuit *c)
{
    thimble_r1cs *r1cs = decoded();
    const size_t len = thimble_r1cs_encoded_size(r1cs);

    memset(&file, 0xA5, sizeof file);
    SUCCEEDS(thimble_r1cs_encode(file.bytes + 1, len, r1cs));
    thimble_r1cs_free(r1cs);
    write_r1cs(&canonical, "123", c);
    return len == canonical.len && memcmp(file.bytes + 1, canonical.bytes, len) == 0 &&
           file.bytes[len + 1] == 0xA5;
}

static void test_good_files(void)
{
    static const char *const orders[] = {"123", "213", "032010", "54321", "01623"};

    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        write_r1cs(&file, orders[i], CIRCUIT(SAMPLE));

        thimble_r1cs *r1cs = decoded();
        EXPECT(strcmp(thimble_r1cs_curve(r1cs), CURVE_STRING) == 0);
        EXPECT(thimble_r1cs_constraint_count(r1cs) == CONSTRAINTS);
        EXPECT(thimble_r1cs_variable_count(r1cs) == VARIABLES);
        EXPECT(thimble_r1cs_public_count(r1cs) == PUBLIC_VALUES);
        thimble_r1cs_free(r1cs);
        EXPECT(is_written_back_as(CIRCUIT(SAMPLE)));
    }

    const circuit empty = {SAMPLE, 0};
    write_r1cs(&file, "321", &empty);
    EXPECT(is_written_back_as(&empty));
}

/* Random rows, with variables that repeat and cancel, against their sums in integers. */
static void test_terms_are_merged(void)
{
    enum { LONGEST = 20 };

    for (size_t round = 0; round < 300; round++) {
        term loose[3 * (LONGEST + 1)], merged[3 * (VARIABLES + 1)];
        circuit given = {loose, 0}, wanted = {merged, 0};

        for (size_t row = 0; row < 3; row++) {
            int sums[VARIABLES] = {0};

            for (int left = rand() % (round % LONGEST + 2); left > 0; left--) {
                const term t = loose[given.count++] = (term){rand() % VARIABLES, rand() % 5 - 2};

                sums[t.variable] += t.coefficient;
            }
            for (int v = 0; v < VARIABLES; v++) {
                if (sums[v] != 0)
                    merged[wanted.count++] = (term){v, sums[v]};
            }
            loose[given.count++] = merged[wanted.count++] = (term)END;
        }
        write_r1cs(&file, "123", &given);
        EXPECT(is_written_back_as(&wanted));
    }
}

static void test_framing(void)
{
    static const char *const missing_or_repeated[] = {"", "23", "13", "12", "1123", "1232", "3123", "12344"};

    for (size_t i = 0; i < COUNT_OF(missing_or_repeated); i++)
        EXPECT(decode_sections(missing_or_repeated[i]) == THIMBLE_ERR_ENCODING);
    SUCCEEDS(decode_sections("0231"));
    for (size_t len = 0; len <= file.len + 1; len++)
        EXPECT(len == file.len || decode_prefix(len) == THIMBLE_ERR_LENGTH);
    EXPECT(decode_with(0, 0, 0) == THIMBLE_ERR_ENCODING);
    EXPECT(decode_with(0, 4, 2) == THIMBLE_ERR_UNSUPPORTED);
    EXPECT(decode_with(0, 8, UINT32_MAX) == THIMBLE_ERR_LENGTH);
    EXPECT(decode_with(0, 20, 1) == THIMBLE_ERR_LENGTH); /* 2^32 more than a section's length */
    EXPECT(decode_with(4, 0, 1) == THIMBLE_ERR_UNSUPPORTED);
    EXPECT(decode_with(5, 0, 1) == THIMBLE_ERR_UNSUPPORTED);
}

static void test_counts(void)
{
    static const size_t counts[] = {0, AT_VARIABLES, AT_OUTPUTS, AT_PUBLIC_INPUTS, AT_CONSTRAINTS};
    static const uint32_t wrong[] = {VARIABLES - 1, VARIABLES + 1, VARIABLES + (1u << 29), UINT32_MAX};

    for (size_t j = 0; j < COUNT_OF(wrong); j++) {
        for (size_t i = 0; i < COUNT_OF(counts); i++)
            EXPECT(decode_with(1, counts[i], wrong[j]) == THIMBLE_ERR_LENGTH);
    }
    EXPECT(decode_with(2, 0, 1 + (1u << 30)) == THIMBLE_ERR_LENGTH);
    EXPECT(decode_with(2, 0, UINT32_MAX) == THIMBLE_ERR_LENGTH);
    EXPECT(decode_with(1, AT_VARIABLES, 0) == THIMBLE_ERR_LENGTH);
    EXPECT(decode_with(1, AT_CONSTRAINTS, CONSTRAINTS - 1) == THIMBLE_ERR_LENGTH);
    SUCCEEDS(decode_with(1, AT_OUTPUTS, VARIABLES - 2));

    /* More secret inputs than there are variables left come back as those that are. */
    SUCCEEDS(decode_with(1, AT_SECRET_INPUTS, UINT32_MAX));
    (void)is_written_back_as(CIRCUIT(SAMPLE));
    set_integer(canonical.bytes + canonical.start[1] + AT_SECRET_INPUTS, VARIABLES - 1 - PUBLIC_VALUES, 4);
    EXPECT(memcmp(file.bytes + 1, canonical.bytes, canonical.len) == 0);
}

static void test_values(void)
{
    EXPECT(decode_with(1, 4, 0) == THIMBLE_ERR_ARGUMENT);
    EXPECT(decode_with(1, sizeof(fr), 0) == THIMBLE_ERR_ARGUMENT);
    EXPECT(decode_with(2, 4, VARIABLES) == THIMBLE_ERR_ENCODING);
    SUCCEEDS(decode_with(2, 4, VARIABLES - 1));

    uint8_t *coefficient = memcpy(file.bytes + file.start[2] + 8, file.bytes + file.start[1] + 4, sizeof(fr));
    EXPECT(decode_prefix(file.len) == THIMBLE_ERR_ENCODING);
    coefficient[0]--;
    SUCCEEDS(decode_prefix(file.len));
}

static void test_arguments(void)
{
    write_r1cs(&file, "123", CIRCUIT(SAMPLE));

    thimble_r1cs *r1cs = decoded(), *other = r1cs;
    const size_t len = file.len;

    EXPECT(thimble_r1cs_decode(&other, "no such curve", file.bytes, len) == THIMBLE_ERR_ARGUMENT && !other);
    EXPECT(thimble_r1cs_decode(&other, NULL, file.bytes, len) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_r1cs_decode(NULL, CURVE_STRING, file.bytes, len) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_r1cs_decode(&other, CURVE_STRING, NULL, len) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_r1cs_decode(&other, CURVE_STRING, NULL, 0) == THIMBLE_ERR_LENGTH);
    EXPECT(thimble_r1cs_decode(&other, CURVE_STRING, file.bytes, SIZE_MAX) == THIMBLE_ERR_LENGTH);

    EXPECT(thimble_r1cs_encoded_size(NULL) == 0);
    EXPECT(thimble_r1cs_encode(NULL, len, r1cs) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_r1cs_encode(file.bytes, len - 1, r1cs) == THIMBLE_ERR_LENGTH);
    EXPECT(is_filled(file.bytes, len - 1, 0));
    EXPECT(thimble_r1cs_encode(file.bytes, len + 1, r1cs) == THIMBLE_ERR_LENGTH);
    EXPECT(thimble_r1cs_encode(file.bytes, len, NULL) == THIMBLE_ERR_ARGUMENT);
    thimble_r1cs_free(r1cs);
}

static void test_failing_allocations(void)
{
    static const term loose[] = {{V_Y, 2}, {V_X, 3}, {V_Y, 4}, END, {V_X, 5}, {V_X, 7}, END, END};
    const size_t before = allocations;

    write_r1cs(&file, "123", CIRCUIT(loose));
    SUCCEEDS(decode_prefix(file.len));
    for (size_t i = 0, count = allocations - before; i < count; i++) {
        refused_allocation = allocations + i;
        EXPECT(decode_prefix(file.len) == THIMBLE_ERR_MEMORY);
    }
    refused_allocation = SIZE_MAX;
}

static bool check_gives(const thimble_r1cs *r1cs, const fr *w, size_t len, thimble_status status, size_t at)
{
    size_t failing = 99;

    return thimble_r1cs_check_vartime(&failing, r1cs, w, len) == status && failing == at &&
           thimble_r1cs_check_vartime(NULL, r1cs, w, len) == status;
}

static void test_check(void)
{
    static const size_t first_use[VARIABLES] = {[V_OUT] = 2, [V_IN] = 1, [V_X] = 0, [V_Y] = 0, [V_Z] = 1};
    const size_t len = VARIABLES * sizeof(fr);
    fr w[VARIABLES + 1] = {0};

    write_r1cs(&file, "123", CIRCUIT(SAMPLE));

    thimble_r1cs *r1cs = decoded();
    for (size_t v = 0; v < VARIABLES; v++) {
        solve_sample(w, v < 3 ? value_of((int)v - 1) : arbitrary(v));
        EXPECT(check_gives(r1cs, w, len, THIMBLE_OK, SIZE_MAX));
        solve_sample(w, arbitrary(v));
        w[v] = arbitrary(99);
        EXPECT(v == V_ONE ? check_gives(r1cs, w, len, THIMBLE_ERR_ARGUMENT, SIZE_MAX)
                          : check_gives(r1cs, w, len, THIMBLE_ERR_VERIFY, first_use[v]));
        memset(&w[v], 0xFF, sizeof *w);
        EXPECT(check_gives(r1cs, w, len, THIMBLE_ERR_ARGUMENT, SIZE_MAX));
    }
    memset(w, 0, sizeof w); /* which would satisfy any system */
    EXPECT(check_gives(r1cs, w, len, THIMBLE_ERR_ARGUMENT, SIZE_MAX));

    solve_sample(w, arbitrary(0));
    EXPECT(check_gives(r1cs, w, len + 1, THIMBLE_ERR_LENGTH, SIZE_MAX));
    EXPECT(check_gives(r1cs, w, len - sizeof *w, THIMBLE_ERR_LENGTH, SIZE_MAX));
    EXPECT(check_gives(r1cs, w, len + sizeof *w, THIMBLE_ERR_LENGTH, SIZE_MAX));
    EXPECT(check_gives(r1cs, NULL, 0, THIMBLE_ERR_LENGTH, SIZE_MAX));
    EXPECT(check_gives(r1cs, NULL, len, THIMBLE_ERR_ARGUMENT, SIZE_MAX));
    EXPECT(check_gives(NULL, w, len, THIMBLE_ERR_ARGUMENT, SIZE_MAX));
    thimble_r1cs_free(r1cs);
}

void run_tests(void)
{
    test_good_files();
    test_terms_are_merged();
    test_framing();
    test_counts();
    test_values();
    test_arguments();
    test_failing_allocations();
    test_check();
}
