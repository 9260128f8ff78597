/* A Groth16 key in our own format, with its checksum repaired. One that is accepted is written back the same.
 */
#include <thimble/hash.h>

#include "key.h"

static void prepare(void)
{
    static key_files files;

    make_key_files(&files, &(circuit){SAMPLE, 0});
    sow_key(&files.own);
    make_key_files(&files, CIRCUIT(SAMPLE));
    sow_key(&files.own);
    sow_flips(AT_COUNTS, AT_ALPHA);
    sow_flips(AT_H + 8 * G1_BYTES, honest.len - THIMBLE_SHA256_BYTES); /* past the points of 8 rows */
    sow_outsider(AT_B + V_IN * G2_BYTES);
}

/* The kernels in assembly would hide a stray read from the sanitizer. */
static void expect_terms_in_range(input file)
{
    input counts = {file.next + AT_COUNTS, AT_ALPHA - AT_COUNTS};
    const size_t variables = take_integer(4, &counts);

    (void)take_integer(8, &counts);
    (void)take_integer(4, &counts);

    const size_t coefficients = 2 + take_integer(4, &counts), len = 8 * take_integer(4, &counts);
    for (input terms = {file.next + file.left - THIMBLE_SHA256_BYTES - len, len}; terms.left > 0;)
        EXPECT(take_integer(4, &terms) < variables && take_integer(4, &terms) < coefficients);
}

static thimble_status trial(input *in)
{
    bool is_checked;
    const input given = take_file(&is_checked, in);
    uint8_t *bytes = copy_of(given.next, given.left);
    const input file = {bytes, given.left};
    groth16_key *key;
    input written;

    if (file.left >= THIMBLE_SHA256_BYTES) {
        thimble_sha256 hash;

        thimble_sha256_begin(&hash);
        thimble_sha256_feed(&hash, bytes, file.left - THIMBLE_SHA256_BYTES);
        thimble_sha256_end(bytes + file.left - THIMBLE_SHA256_BYTES, &hash);
    }

    const thimble_status status =
        try_key(&written, file, is_checked ? GROTH16(key_decode) : GROTH16(key_decode_unchecked), is_checked);
    if (status != THIMBLE_OK)
        return status;
    EXPECT(are_equal(written, file));
    expect_terms_in_range(file);
    if (!are_equal(given, file))
        EXPECT(GROTH16(key_decode_unchecked)(&key, given.next, given.left, &ALONE) == THIMBLE_ERR_ENCODING);
    return status;
}
