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

DEFINE_STACK_WIPER(extern, thimble_wipe_stack, WIPE_DEPTH(8192, 2048));
