#include "core/ct.h"

void thimble_wipe(void *memory, size_t len)
{
#if defined(__GNUC__)
    if (len > 0)
        memset(memory, 0, len);
    __asm__ volatile("" : : "r"(memory) : "memory"); /* for all the compiler knows, this reads the zeros */
#else
    for (volatile uint8_t *byte = memory; len > 0; len--)
        *byte++ = 0;
#endif
}

NOINLINE void thimble_wipe_stack(void)
{
    uint8_t below[8192]; /* as deep as a product in Fp12 goes */

    WIPE(below);
}
