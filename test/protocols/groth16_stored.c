/* A key in version 1 of our format, which every later release must go on reading. Never remake it. It is for
 * the circuit of one step on bn254. */
#include "groth16_fixture.h"

static const char KEY[] =
#include "groth16_key_v1.inc"
    ;

static statement s;
static uint8_t file[sizeof KEY / 2];

static uint8_t digit(char c)
{
    return (uint8_t)(c <= '9' ? c - '0' : c - 'a' + 10);
}

void run_tests(void)
{
    groth16_proof proof;
    size_t failing;

    for (size_t i = 0; i < sizeof file; i++)
        file[i] = digit(KEY[2 * i]) << 4 | digit(KEY[2 * i + 1]);
    describe(&s, 1);
    solve(&s, 0);
    SUCCEEDS(GROTH16(key_decode)(&s.key, file, sizeof file, &ONE_THREAD));
    SUCCEEDS(GROTH16(verifier_from_key)(&s.verifier, s.key));
    proof = proof_by(&s, s.key);
    SUCCEEDS(verdict(&s, &proof));
    s.witness[OUTPUT] = arbitrary(9);
    FAILS(verdict(&s, &proof), VERIFY);
    FAILS(try_proof(&proof, &failing, &s, s.key, &ONE_THREAD), VERIFY);
    EXPECT(failing == 1);
    release(&s);
}
