/* Groth16 on a toy curve, at every size up to the largest, whose coset cannot be that of a root of unity.
 * Here a setup often draws a trapdoor that will not do. */
#include "groth16_fixture.h"

static statement s;

void run_tests(void)
{
    size_t most_rows = 1;
    fr root;

    for (unsigned log_n = 1; FR(root_of_unity)(&root, log_n) == THIMBLE_OK; log_n++)
        most_rows *= 2;
    for (size_t rows = 5; rows <= most_rows + 1; rows++) {
        describe(&s, rows - 5);
        for (uint8_t seed[THIMBLE_SEED_BYTES] = {0}; seed[0] < 8; seed[0]++) {
            const thimble_status status =
                GROTH16(setup_single_party_vartime)(&s.key, s.r1cs, seed, &ONE_THREAD);

            EXPECT(status == (rows <= most_rows ? THIMBLE_OK : THIMBLE_ERR_LENGTH));
            solve(&s, seed[0]);
            if (s.key)
                proof_by(&s, s.key);
            GROTH16(key_free)(s.key);
        }
        s.key = NULL;
        release(&s);
    }
}
