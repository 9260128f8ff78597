/* A .zkey file. Its key must also come through our own format unchanged. */
#include "circom.h"
#include "key.h"

static void prepare(void)
{
    static key_files files;
    static circom_file file;

    make_key_files(&files, &(circuit){SAMPLE, 0});
    write_zkey(&file, "123456789", &files);
    sow_key(&file);
    make_key_files(&files, CIRCUIT(SAMPLE));
    write_zkey(&file, "35607894210", &files);
    sow_key(&file);
    sow_flips(file.start[4], file.start[4] + 20); /* the count, and the start of a term */
    sow_outsider(file.start[7] + V_IN * G2_BYTES);
}

static thimble_status trial(input *in)
{
    bool is_checked;
    const input file = take_file(&is_checked, in);
    groth16_key *again;
    input own;
    const thimble_status status = try_key(
        &own, file, is_checked ? GROTH16(key_load_zkey) : GROTH16(key_load_zkey_unchecked), is_checked);

    expect_curve(file, status, CURVE_STRING);
    if (status != THIMBLE_OK)
        return status;
    for (size_t kind = 1; kind <= 9; kind++)
        (void)only_section(file, "zkey", 1, kind);
    SUCCEEDS(GROTH16(key_decode_unchecked)(&again, own.next, own.left, &ALONE));
    EXPECT(are_equal(encoded(again), own));
    GROTH16(key_free)(again);
    return status;
}
