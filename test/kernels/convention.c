#include "convention.h"

#include <string.h>

/* In watch_<architecture>.S. Returns zero if the call preserved every register that it must. */
uintptr_t call_and_watch_registers(assembly_kernel *entry, uint64_t *const arguments[MAX_ARGUMENTS]);

unsigned char thimble_backend_flags;

static kernel_id twin_entered;
static void *twin_arguments[MAX_ARGUMENTS];

void spy_on_twin(kernel_id id, void *const arguments[MAX_ARGUMENTS])
{
    twin_entered = id;
    memcpy(twin_arguments, arguments, sizeof twin_arguments);
}

const char *run_watched(assembly_kernel *entry, uint64_t *const arguments[MAX_ARGUMENTS])
{
    return call_and_watch_registers(entry, arguments) ? "changed a callee-saved register" : NULL;
}

const char *run_assembly(assembly_kernel *entry, kernel_id id, uint64_t *const arguments[MAX_ARGUMENTS])
{
    twin_entered = KERNEL_COUNT;
    thimble_backend_flags = 0;
    entry(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
    if (twin_entered != id)
        return "did not jump to its twin";
    for (size_t i = 0; i < MAX_ARGUMENTS; i++)
        if (arguments[i] && twin_arguments[i] != arguments[i])
            return "gave its twin other arguments";

    twin_entered = KERNEL_COUNT;
    thimble_backend_flags = 1;
    const char *const fault = run_watched(entry, arguments);
    return twin_entered == KERNEL_COUNT ? fault : "jumped to its twin though the assembly was selected";
}
