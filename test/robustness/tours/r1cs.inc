/* <thimble/r1cs.h>. */
#include "protocols/circom_file.h"

enum { CALLERS = 16 };

typedef struct {
    uint8_t bytes[1024];
    fr witness[VARIABLES];
} state;

static circom_file r1cs_file, wtns_file;
static thimble_r1cs *shared;

static void prepare(void)
{
    fr witness[VARIABLES];

    solve_sample(witness, arbitrary(0));
    write_wtns(&wtns_file, "201", witness);
    write_r1cs(&r1cs_file, "2013", CIRCUIT(SAMPLE));
    SUCCEEDS(thimble_r1cs_decode(&shared, CURVE_STRING, r1cs_file.bytes, r1cs_file.len));
}

static void tour_witnesses(state *s)
{
    const size_t len = thimble_wtns_encoded_size(CURVE_STRING, VARIABLES);
    const char *curve;
    size_t count;

    SUCCEEDS(thimble_circom_curve(&curve, wtns_file.bytes, wtns_file.len));
    WORKS(count, thimble_wtns_count(&count, curve, wtns_file.bytes, wtns_file.len));
    WORKS(s->witness,
          thimble_wtns_decode(s->witness, sizeof s->witness, curve, wtns_file.bytes, wtns_file.len));
    WORKS(s->bytes, thimble_wtns_encode(s->bytes, len, curve, s->witness, sizeof s->witness));
    SUCCEEDS(thimble_r1cs_check_vartime(&count, shared, s->witness, sizeof s->witness));
    EXPECT(count == SIZE_MAX);
}

static void tour(void *memory)
{
    state *s = memory;
    const size_t len = thimble_r1cs_encoded_size(shared);
    thimble_r1cs *r1cs;

    EXPECT(len <= sizeof s->bytes);
    ANSWERS(thimble_r1cs_constraint_count(shared));
    ANSWERS(thimble_r1cs_variable_count(shared));
    ANSWERS(thimble_r1cs_public_count(shared));
    ATTEMPT_NEW(r1cs, thimble_r1cs_decode(&r1cs, thimble_r1cs_curve(shared), r1cs_file.bytes, r1cs_file.len),
                thimble_r1cs_free, s->bytes, thimble_r1cs_encode(s->bytes, len, r1cs));
    tour_witnesses(s);
}
