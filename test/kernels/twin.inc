/* The C twins of one shape as a subject.
 *
 * Needs: what fp/mont.h does, THIMBLE_LIMB_BITS, SUBJECT and IMPLEMENTATION.
 */
#include "fp/mont.inc"

#include "subject.h"

#if MONT_SPARE_BITS > 0
#define KERNELS_OF_THIS_SHAPE ALL_KERNELS
#else
#define KERNELS_OF_THIS_SHAPE KERNELS_OF_EVERY_SHAPE
#endif

#define ARGUMENTS_2(v) v[0], v[1], v[2]
#define ARGUMENTS_3(v) ARGUMENTS_2(v), v[3]
#define ARGUMENTS_4(v) ARGUMENTS_3(v), v[4]
#define ARGUMENTS_5(v) ARGUMENTS_4(v), v[5]

#define CALL(name, operands, ...) \
    if (id == KERNEL_##name)      \
        MONT_SYMBOL(name##_portable)(ARGUMENTS_##operands(arguments));

static const char *run(kernel_id id, uint64_t *const arguments[MAX_ARGUMENTS])
{
    KERNELS_OF_THIS_SHAPE(CALL)
    return NULL;
}

const subject SUBJECT = {IMPLEMENTATION, MONT_LIMBS, MONT_SPARE_BITS, 0 KERNELS_OF_THIS_SHAPE(COUNT_KERNEL),
                         run};
