/* What stands for os.c and backend.c where there is no operating system: no heap, and one back end. */
#include "core/bytes.h"
#include "core/compiler.h"
#include "core/os.h"
#include "core/yield.h"

#if !HOSTED

void *thimble_os_allocate(size_t bytes)
{
    (void)bytes;
    return NULL;
}

void thimble_os_free(void *memory)
{
    (void)memory;
}

const char *thimble_backend(void)
{
#ifdef THIMBLE_ASSEMBLY
    return "armv7em";
#else
    return "portable";
#endif
}

thimble_status thimble_backend_select(const char *name)
{
    if (!name)
        return THIMBLE_ERR_ARGUMENT;
    return strcmp(name, thimble_backend()) == 0 ? THIMBLE_OK : THIMBLE_ERR_UNSUPPORTED;
}

REPLACEABLE void thimble_hook_yield(void)
{
}

#endif
