/* The assembly of one shape as a subject. Spies take the place of its twins.
 *
 * Needs: what fp/mont.h does, SUBJECT and IMPLEMENTATION.
 */
#include "convention.h"
#include "subject.h"

#if MONT_SPARE_BITS < 2
#define KERNELS_OF_THIS_SHAPE KERNELS_OF_EVERY_SHAPE
#elif MONT_LIMBS > 8
#define KERNELS_OF_THIS_SHAPE KERNELS_ON_SINGLES
#else
#define KERNELS_OF_THIS_SHAPE ALL_KERNELS
#endif

#define DECLARE(name, ...)                                                                  \
    assembly_kernel MONT_SYMBOL(name), MONT_SYMBOL(name##_portable);                        \
    void MONT_SYMBOL(name##_portable)(void *a, void *b, void *c, void *d, void *e, void *f) \
    {                                                                                       \
        spy_on_twin(KERNEL_##name, (void *const[]){a, b, c, d, e, f});                      \
    }
KERNELS_OF_THIS_SHAPE(DECLARE)

#define ENTRY(name, ...) [KERNEL_##name] = MONT_SYMBOL(name),
static assembly_kernel *const entries[] = {KERNELS_OF_THIS_SHAPE(ENTRY)};

static const char *run(kernel_id id, uint64_t *const arguments[MAX_ARGUMENTS])
{
    return run_assembly(entries[id], id, arguments);
}

const subject SUBJECT = {IMPLEMENTATION, MONT_LIMBS, MONT_SPARE_BITS, 0 KERNELS_OF_THIS_SHAPE(COUNT_KERNEL),
                         run};
