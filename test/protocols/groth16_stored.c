/* Keys in version 1 of our format, which every later release must go on reading. Never remake them. They are
 * for the circuits of 1 and 13 steps on bn254, and the second has a tail. */
#include "groth16_fixture.h"

static const char KEY[] =
#include "groth16_key_v1.inc"
    ;
static const char KEY_WITH_TAIL[] =
#include "groth16_key_v1_tail.inc"
    ;

static statement s;
static uint8_t file[sizeof KEY_WITH_TAIL / 2];

static uint8_t digit(char c)
{
    return (uint8_t)(c <= '9' ? c - '0' : c - 'a' + 10);
}

static void test_key(const char *hex, size_t steps)
{
    const size_t len = strlen(hex) / 2;
    groth16_proof proof;
    size_t failing;

    for (size_t i = 0; i < len; i++)
        file[i] = digit(hex[2 * i]) << 4 | digit(hex[2 * i + 1]);
    describe(&s, steps);
    solve(&s, 0);
    SUCCEEDS(GROTH16(key_decode)(&s.key, file, len, &ONE_THREAD));
    SUCCEEDS(GROTH16(verifier_from_key)(&s.verifier, s.key));
    proof = proof_by(&s, s.key);
    SUCCEEDS(verdict(&s, &proof));
    s.witness[OUTPUT] = arbitrary(9);
    FAILS(verdict(&s, &proof), VERIFY);
    FAILS(try_proof(&proof, &failing, &s, s.key, &ONE_THREAD), VERIFY);
    EXPECT(failing == steps);
    release(&s);
}

void run_tests(void)
{
    test_key(KEY, 1);
    test_key(KEY_WITH_TAIL, 13);
}
