/* .wtns files that this test writes, and telling which curve a file is for. */
#include "circom_file.h"

static circom_file file;
static fr witness[VARIABLES];

/* Decoding gives the witness or zeros, and counting refuses the same files, but for their values. */
static thimble_status decode_prefix(size_t len)
{
    fr read[VARIABLES];
    size_t count = 99;
    const thimble_status counted = thimble_wtns_count(&count, CURVE_STRING, file.bytes, len);

    memset(read, 0xA5, sizeof read);

    const thimble_status status = thimble_wtns_decode(read, sizeof read, CURVE_STRING, file.bytes, len);
    EXPECT(status == THIMBLE_OK ? SAME_BYTES(read, witness) : IS_ZERO(read));
    EXPECT(count == (counted == THIMBLE_OK ? VARIABLES : 0));
    EXPECT(status == counted || (counted == THIMBLE_OK && status == THIMBLE_ERR_ENCODING));
    return status;
}

static thimble_status decode_sections(const char *kinds)
{
    write_wtns(&file, kinds, witness);
    return decode_prefix(file.len);
}

static thimble_status decode_with(size_t at, uint32_t value)
{
    write_wtns(&file, "12", witness);
    set_integer(file.bytes + at, value, 4);
    return decode_prefix(file.len);
}

static void test_decoding(void)
{
    enum { HEADER = 24, COUNT = HEADER + 4 + sizeof(fr) };

    EXPECT(decode_sections("1") == THIMBLE_ERR_ENCODING && decode_sections("2") == THIMBLE_ERR_ENCODING);
    EXPECT(decode_sections("122") == THIMBLE_ERR_ENCODING);
    SUCCEEDS(decode_sections("12"));
    SUCCEEDS(decode_sections("0201"));
    for (size_t len = 0; len <= file.len + 1; len++)
        EXPECT(len == file.len || decode_prefix(len) == THIMBLE_ERR_LENGTH);

    EXPECT(decode_with(0, 0) == THIMBLE_ERR_ENCODING);
    EXPECT(decode_with(4, 1) == THIMBLE_ERR_UNSUPPORTED);
    EXPECT(decode_with(HEADER, sizeof(fr) + 8) == THIMBLE_ERR_LENGTH);
    EXPECT(decode_with(HEADER + sizeof(fr), 0) == THIMBLE_ERR_ARGUMENT);
    EXPECT(decode_with(COUNT, VARIABLES - 1) == THIMBLE_ERR_LENGTH);
    EXPECT(decode_with(COUNT, VARIABLES + (1u << 29)) == THIMBLE_ERR_LENGTH);
    EXPECT(decode_with(COUNT, 0) == THIMBLE_ERR_LENGTH);
    set_integer(file.bytes + file.start[2] - 8, 0, 8); /* and no element either */
    EXPECT(decode_prefix(file.start[2]) == THIMBLE_ERR_LENGTH);

    for (size_t i = 0; i < VARIABLES; i++) {
        write_wtns(&file, "12", witness);
        memcpy(file.bytes + file.start[2] + i * sizeof(fr), file.bytes + HEADER + 4, sizeof(fr));
        EXPECT(decode_prefix(file.len) == THIMBLE_ERR_ENCODING);
    }
}

static void test_decoding_arguments(void)
{
    const char *curve = CURVE_STRING;
    fr read[VARIABLES + 1];
    size_t count;

    write_wtns(&file, "12", witness);
    EXPECT(thimble_wtns_decode(read, sizeof read, curve, file.bytes, file.len) == THIMBLE_ERR_LENGTH);
    EXPECT(IS_ZERO(read));
    EXPECT(thimble_wtns_decode(read, sizeof witness - 1, curve, file.bytes, file.len) == THIMBLE_ERR_LENGTH);
    EXPECT(thimble_wtns_decode(NULL, sizeof witness, curve, file.bytes, file.len) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_wtns_decode(read, sizeof witness, NULL, file.bytes, file.len) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_wtns_decode(read, sizeof witness, curve, NULL, file.len) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_wtns_count(NULL, curve, file.bytes, file.len) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_wtns_count(&count, "", file.bytes, file.len) == THIMBLE_ERR_ARGUMENT && count == 0);
}

static thimble_status encode(size_t len, const char *curve, const fr *w, size_t witness_len)
{
    uint8_t out[sizeof file.bytes];

    memset(out, 0xA5, sizeof out);

    const thimble_status status = thimble_wtns_encode(out + 1, len, curve, w, witness_len);
    EXPECT(status == THIMBLE_OK ? memcmp(out + 1, file.bytes, len) == 0 : is_filled(out + 1, len, 0));
    EXPECT(out[0] == 0xA5 && out[len + 1] == 0xA5);
    return status;
}

static void test_encoding(void)
{
    const char *curve = CURVE_STRING;
    fr bad[VARIABLES + 1];

    write_wtns(&file, "12", witness);
    EXPECT(thimble_wtns_encoded_size(curve, VARIABLES) == file.len);
    EXPECT(thimble_wtns_encoded_size(curve, 0) == 0 && thimble_wtns_encoded_size(NULL, 1) == 0);
    EXPECT(thimble_wtns_encoded_size(curve, SIZE_MAX) == 0);
    EXPECT(thimble_wtns_encoded_size(curve, (size_t)UINT32_MAX + 1) == 0);

    SUCCEEDS(encode(file.len, curve, witness, sizeof witness));
    for (size_t i = 0; i < VARIABLES; i++) {
        memcpy(bad, witness, sizeof witness);
        memset(&bad[i], 0xFF, sizeof *bad);
        EXPECT(encode(file.len, curve, bad, sizeof witness) == THIMBLE_ERR_ARGUMENT);
    }
    EXPECT(encode(file.len - 1, curve, witness, sizeof witness) == THIMBLE_ERR_LENGTH);
    EXPECT(encode(file.len + 1, curve, witness, sizeof witness) == THIMBLE_ERR_LENGTH);
    EXPECT(encode(file.len, curve, bad, sizeof witness + 1) == THIMBLE_ERR_LENGTH);
    EXPECT(encode(0, curve, NULL, 0) == THIMBLE_ERR_LENGTH);
    EXPECT(encode(file.len, curve, NULL, sizeof witness) == THIMBLE_ERR_ARGUMENT);
    EXPECT(encode(file.len, "no such curve", witness, sizeof witness) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_wtns_encode(NULL, file.len, curve, witness, sizeof witness) == THIMBLE_ERR_ARGUMENT);
}

static const char *curve_of_file(thimble_status wanted)
{
    const char *curve = "";

    EXPECT(thimble_circom_curve(&curve, file.bytes, file.len) == wanted);
    EXPECT((curve != NULL) == (wanted == THIMBLE_OK));
    return curve ? curve : "";
}

static void add_fr_header(circom_file *f, int kind, const void *curve)
{
    if (kind == 1)
        add_modulus(f, curve, "fr");
}

static void add_zkey_header(circom_file *f, int kind, const void *curve)
{
    if (kind == 1) {
        add_integer(f, 1, 4);
    } else {
        add_modulus(f, curve, "fp");
        add_modulus(f, curve, "fr");
    }
}

/* The curve that shares its Fr and comes before it, if the build has one. */
static const char *first_of_its_field(const char *curve)
{
    static const char *const twins[][2] = {{"bw6_633", "bw6_672"}, {"baby_jubjub", "baby_jubjub_reduced"}};

    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        if (strcmp(curve, twins[i][1]) == 0 && thimble_curve_type_size(twins[i][0], "fr") > 0)
            return twins[i][0];
    }
    return curve;
}

static void test_every_curve_is_told(void)
{
    for (size_t i = 0; thimble_curve_name(i); i++) {
        const char *curve = thimble_curve_name(i);
        const bool pairs = thimble_curve_type_size(curve, "gt") > 0;

        write_sections(&file, "r1cs", 1, "2013", add_fr_header, curve);
        EXPECT(strcmp(curve_of_file(THIMBLE_OK), first_of_its_field(curve)) == 0);
        write_sections(&file, "wtns", 2, "21", add_fr_header, curve);
        EXPECT(strcmp(curve_of_file(THIMBLE_OK), first_of_its_field(curve)) == 0);
        write_sections(&file, "zkey", 1, "201", add_zkey_header, curve);
        EXPECT(strcmp(curve_of_file(pairs ? THIMBLE_OK : THIMBLE_ERR_UNSUPPORTED), pairs ? curve : "") == 0);
    }
}

static void test_files_of_no_curve(void)
{
    const char *curve;

    write_sections(&file, "zkey", 1, "12", add_zkey_header, CURVE_STRING);

    /* The protocol, p and r. */
    const size_t places[] = {file.start[1], file.start[2] + 4, file.len - 1};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        file.bytes[places[i]] ^= 3;
        (void)curve_of_file(THIMBLE_ERR_UNSUPPORTED);
        file.bytes[places[i]] ^= 3;
    }
    file.bytes[file.start[2] + 2] = 1;
    (void)curve_of_file(THIMBLE_ERR_LENGTH);
    while (file.len-- > 0)
        (void)curve_of_file(THIMBLE_ERR_LENGTH);
    write_sections(&file, "ptau", 1, "123", add_fr_header, CURVE_STRING);
    (void)curve_of_file(THIMBLE_ERR_ENCODING);
    EXPECT(thimble_circom_curve(NULL, file.bytes, file.len) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_circom_curve(&curve, NULL, file.len) == THIMBLE_ERR_ARGUMENT && !curve);
}

void run_tests(void)
{
    const size_t before = allocations;

    for (size_t i = 0; i < VARIABLES; i++)
        witness[i] = i < 3 ? value_of(1 - (int)i) : arbitrary(i);
    test_decoding();
    test_decoding_arguments();
    test_encoding();
    test_every_curve_is_told();
    test_files_of_no_curve();
    EXPECT(allocations == before);
}
