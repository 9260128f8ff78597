/* What firmware runs on armv7em for one shape, as a subject: the assembly, and the C that is made of it.
 *
 * Needs: what fp/mont.h does, SUBJECT and IMPLEMENTATION.
 */
#define THIMBLE_FREESTANDING
#define THIMBLE_ASSEMBLY
#include "fp/mont.inc"

#include "convention.h"
#include "subject.h"

#define ENTRY(name, symbol) [KERNEL_##name] = (assembly_kernel *)symbol,
#define BASIC_ENTRY(name, ...) ENTRY(name, MONT(name))
#define WIDE_ENTRY(name, ...) ENTRY(name, MONT_WIDE(name))
#define PAIR_ENTRY(name, ...) ENTRY(name, MONT_PAIR(name))

#if MONT_SPARE_BITS > 0
#define ENTRIES KERNELS_OF_EVERY_SHAPE(BASIC_ENTRY) WIDE_KERNELS(WIDE_ENTRY) PAIR_KERNELS(PAIR_ENTRY)
#else
#define ENTRIES KERNELS_OF_EVERY_SHAPE(BASIC_ENTRY)
#endif

static assembly_kernel *const entries[] = {ENTRIES};

static const char *run(kernel_id id, uint64_t *const arguments[MAX_ARGUMENTS])
{
    return run_watched(entries[id], arguments);
}

const subject SUBJECT = {IMPLEMENTATION, MONT_LIMBS, MONT_SPARE_BITS, COUNT_OF(entries), run};
