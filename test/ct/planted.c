#include "planted.h"

#include <thimble/bls12_381.h>

#include "secrets.h"

static volatile uint64_t sink;

/* It comes out of a kernel, so a leak is seen only if Valgrind follows secrets through the back end. */
static uint64_t secret_word(void)
{
    thimble_bls12_381_fp a;
    uint64_t word;

    draw_secret(&word, sizeof word);
    thimble_bls12_381_fp_from_u64(&a, word);
    SECRET(a);
    thimble_bls12_381_fp_mul(&a, &a, &a);
    return a.limb[0];
}

void planted_branch(void)
{
    if (secret_word() & 1)
        sink = 1;
}

void planted_index(void)
{
    static volatile uint8_t table[16];

    sink = table[secret_word() % sizeof table];
}

void planted_division(void)
{
    sink = UINT64_MAX / (secret_word() | 1);
}
