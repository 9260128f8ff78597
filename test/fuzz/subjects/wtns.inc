/* A .wtns file, against the reader of arrays of Fr. */
#include "circom.h"
#include "protocols/circom_file.h"

static void prepare(void)
{
    static circom_file file;
    fr witness[VARIABLES];

    for (int i = 0; i < 2; i++) {
        solve_sample(witness, value_of(-i));
        write_wtns(&file, i ? "12" : "0201", witness);
        append(file.bytes, file.len);
        sow();
    }
}

static void expect_elements(input file, const fr *witness, size_t count, thimble_status status)
{
    const input elements = only_section(file, "wtns", 2, 2);
    const size_t len = thimble_wtns_encoded_size(CURVE_STRING, count);
    fr *wanted = allocate(elements.left);
    uint8_t *written = allocate(len);

    EXPECT(count > 0 && elements.left == count * sizeof(fr));
    EXPECT(status == FR(from_bytes_array_le)(wanted, count, elements.next, elements.left));
    if (status != THIMBLE_OK)
        return;
    EXPECT(memcmp(witness, wanted, elements.left) == 0);
    SUCCEEDS(thimble_wtns_encode(written, len, CURVE_STRING, witness, elements.left));
    for (size_t kind = 1; kind <= 2; kind++) {
        const input a = only_section(file, "wtns", 2, kind),
                    b = only_section((input){written, len}, "wtns", 2, kind);

        EXPECT(a.left == b.left && memcmp(a.next, b.next, a.left) == 0);
    }
}

static thimble_status trial(input *in)
{
    size_t count = UNTOUCHED;
    const thimble_status counted = thimble_wtns_count(&count, CURVE_STRING, in->next, in->left);

    EXPECT(count <= in->left / sizeof(fr));

    const size_t len = (count > 0 ? count : 1) * sizeof(fr);
    fr *witness = allocate(len);
    const thimble_status status = thimble_wtns_decode(witness, len, CURVE_STRING, in->next, in->left);

    if (counted == THIMBLE_OK)
        expect_elements(*in, witness, count, status);
    else
        EXPECT(count == 0 && status == counted);
    EXPECT(status == THIMBLE_OK || is_filled(witness, len, 0));
    expect_curve(*in, counted, CURVE_STRING);
    return status;
}
