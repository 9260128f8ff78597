/* A .r1cs file. What is read of it, and what is written back, must judge a witness as its own bytes do. */
#include "circom.h"
#include "protocols/circom_file.h"

static void prepare(void)
{
    static const term loose[] = {{V_Y, 2}, {V_X, WIDE}, {V_Y, -2}, {V_IN, 0}, {V_X, 1}, END, END, END};
    static circom_file file;
    const circuit *const circuits[] = {CIRCUIT(SAMPLE), CIRCUIT(loose), &(circuit){loose, 0}};

    for (size_t i = 0; i < 2 * COUNT_OF(circuits); i++) {
        write_r1cs(&file, i % 2 ? "123" : "3014520", circuits[i / 2]);
        append(file.bytes, file.len);
        sow();
    }
}

static fr take_row(input *rows, const fr *witness, size_t variables)
{
    fr sum = {0}, product;

    for (size_t terms = take_integer(4, rows); terms > 0; terms--) {
        const size_t variable = take_integer(4, rows);
        uint8_t bytes[sizeof(fr)];

        EXPECT(variable < variables && rows->left >= sizeof bytes);
        take_bytes(bytes, sizeof bytes, rows);
        SUCCEEDS(FR(from_bytes_le)(&product, bytes, sizeof bytes));
        FR(mul)(&product, &product, &witness[variable]);
        FR(add)(&sum, &sum, &product);
    }
    return sum;
}

/* The value of each row in the file. */
static fr *evaluate(input file, const thimble_r1cs *r1cs, const fr *witness)
{
    const size_t rows = 3 * thimble_r1cs_constraint_count(r1cs);
    input section = only_section(file, "r1cs", 1, 2);

    EXPECT(rows <= section.left / 4);

    fr *values = allocate(rows * sizeof *values);
    for (size_t i = 0; i < rows; i++)
        values[i] = take_row(&section, witness, thimble_r1cs_variable_count(r1cs));
    EXPECT(section.left == 0);
    return values;
}

static input encoded(const thimble_r1cs *r1cs)
{
    const size_t len = thimble_r1cs_encoded_size(r1cs);
    uint8_t *bytes = allocate(len);

    SUCCEEDS(thimble_r1cs_encode(bytes, len, r1cs));
    return (input){bytes, len};
}

static void expect_same_system(input file, const thimble_r1cs *r1cs)
{
    const size_t variables = thimble_r1cs_variable_count(r1cs),
                 constraints = thimble_r1cs_constraint_count(r1cs);

    EXPECT(only_section(file, "r1cs", 1, 3).left == 8 * variables &&
           thimble_r1cs_public_count(r1cs) < variables);

    fr *witness = memset(allocate((variables + VARIABLES) * sizeof(fr)), 0, variables * sizeof(fr));
    solve_sample(witness, value_of(-5));

    const input written = encoded(r1cs);
    fr *values = evaluate(file, r1cs, witness), product;
    EXPECT(written.left <= file.left);
    EXPECT(memcmp(values, evaluate(written, r1cs, witness), 3 * constraints * sizeof(fr)) == 0);

    size_t first = 0, failing;
    for (; first < constraints; first++, values += 3) {
        FR(mul)(&product, &values[0], &values[1]);
        if (!FR(equal)(&product, &values[2]))
            break;
    }
    EXPECT(thimble_r1cs_check_vartime(&failing, r1cs, witness, variables * sizeof(fr)) ==
           (first < constraints ? THIMBLE_ERR_VERIFY : THIMBLE_OK));
    EXPECT(failing == (first < constraints ? first : SIZE_MAX));

    thimble_r1cs *again;
    SUCCEEDS(thimble_r1cs_decode(&again, CURVE_STRING, written.next, written.left));
    EXPECT(thimble_r1cs_encoded_size(again) == written.left);
    EXPECT(memcmp(encoded(again).next, written.next, written.left) == 0);
    thimble_r1cs_free(again);
}

static thimble_status trial(input *in)
{
    thimble_r1cs *r1cs = allocate(1);
    const thimble_status status = thimble_r1cs_decode(&r1cs, CURVE_STRING, in->next, in->left);

    if (status == THIMBLE_OK)
        expect_same_system(*in, r1cs);
    else
        EXPECT(!r1cs && status != THIMBLE_ERR_MEMORY);
    expect_curve(*in, status, CURVE_STRING);
    thimble_r1cs_free(r1cs);
    return status;
}
