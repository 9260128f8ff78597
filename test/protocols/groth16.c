/* Groth16 from end to end, on every pairing curve and back end. */
#include "groth16_fixture.h"

static statement s;
static uint8_t file[1 << 15];

void run_tests(void)
{
    groth16_proof proofs[2];
    fr inputs[2][INPUTS];
    groth16_key *copy;
    size_t failing;

    prepare(&s, 13); /* so that the rows have a tail */
    EXPECT(GROTH16(key_variable_count)(s.key) == s.n && GROTH16(key_public_count)(s.key) == INPUTS);

    const size_t len = GROTH16(key_encoded_size)(s.key);
    EXPECT(len <= sizeof file);
    SUCCEEDS(GROTH16(key_encode)(file, len, s.key, NULL));
    SUCCEEDS(GROTH16(key_decode)(&copy, file, len, &ONE_THREAD));
    for (size_t i = 0; i < 2; i++) {
        solve(&s, i);
        proofs[i] = proof_by(&s, i == 0 ? s.key : copy);
        memcpy(inputs[i], s.witness + 1, sizeof inputs[i]);
    }
    SUCCEEDS(verdict(&s, &proofs[1]));
    FAILS(verdict(&s, &proofs[0]), VERIFY);
    SUCCEEDS(GROTH16(verify_many)(s.verifier, (fr *)inputs, INPUTS, proofs, 2, SEED, &ONE_THREAD));

    s.witness[SECRET + 3] = arbitrary(0);
    FAILS(try_proof(&proofs[0], &failing, &s, copy, &ONE_THREAD), VERIFY);
    EXPECT(failing == 2);
    GROTH16(key_free)(copy);
    release(&s);
}
