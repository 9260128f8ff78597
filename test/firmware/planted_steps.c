/* Steps that mistreat their input, a secret of 32 bytes. The checks must catch each. */
#include "steps.h"

static volatile uint64_t sink;

static uint32_t secret_word(size_t i)
{
    const uint8_t *const bytes = &input.bytes[4 * i];

    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

thimble_status step_planted_branch(void)
{
    if (secret_word(7) & 1)
        sink = sink + 1;
    return THIMBLE_OK;
}

thimble_status step_planted_index(void)
{
    static volatile uint8_t table[256];

    sink = table[input.bytes[31]];
    return THIMBLE_OK;
}

thimble_status step_planted_multiply(void)
{
    sink = (uint64_t)secret_word(6) * secret_word(7);
    return THIMBLE_OK;
}

thimble_status step_planted_division(void)
{
    sink = secret_word(6) / (secret_word(7) | 1);
    return THIMBLE_OK;
}

/* Leaves a word of the secret on the stack. */
thimble_status step_planted_copy(void)
{
    volatile uint32_t copy = secret_word(5);

    sink = copy;
    return THIMBLE_OK;
}

/* Leaves one byte that depends on the secret, which no search would find. */
thimble_status step_planted_residue(void)
{
    volatile uint8_t residue = input.bytes[31] ^ 0x3c;

    sink = residue;
    return THIMBLE_OK;
}
