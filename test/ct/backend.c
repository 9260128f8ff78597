#include "backend.h"

#include <stdint.h>
#include <stdlib.h>

#include <thimble/thimble.h>

/* Hidden in the shared library, but within reach in the static one. */
extern unsigned char thimble_backend_flags;

/* The linker puts the first in the place of a kernel's C twin, and gives the twin the second name. The
 * assembly is the twin's only caller, so a product that does not pass through here has run in assembly. */
typedef void kernel(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m);
kernel __wrap_thimble_mont382_mul_portable, __real_thimble_mont382_mul_portable;

static bool twin_ran;

void __wrap_thimble_mont382_mul_portable(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    twin_ran = true;
    __real_thimble_mont382_mul_portable(r, a, b, m);
}

void force_backend(bool assembly, bool lanes)
{
    /* By name, the assembly comes with the instructions for SHA-256. */
    if (!assembly || thimble_backend_select("aarch64") != THIMBLE_OK)
        thimble_backend_flags = assembly;
    if (lanes && thimble_backend_select("portable-lanes") != THIMBLE_OK)
        abort();
    twin_ran = false;
}

bool backend_was_obeyed(bool assembly)
{
    return twin_ran != assembly;
}
