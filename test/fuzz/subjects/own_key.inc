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
    sow_outsider(AT_B + V_IN * G2_BYTES);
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
    if (!are_equal(given, file))
        EXPECT(GROTH16(key_decode_unchecked)(&key, given.next, given.left, &ALONE) == THIMBLE_ERR_ENCODING);
    return status;
}
