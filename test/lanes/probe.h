/* A way for the suites to call each function of src/fp/lanes/lanes.h on values of their own choosing, reduced
 * or not. CMake compiles probe.inc for each curve, field and engine, and lists the results. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* clang-format off */
enum lanes_function {
    PROBE_ADD, PROBE_SUB, PROBE_BUTTERFLY_SUM, PROBE_BUTTERFLY_DIFFERENCE,
    PROBE_ADD_LOOSE, PROBE_SUB_LOOSE, PROBE_SIGNED_SUB_LOOSE,
    PROBE_MUL, PROBE_SQR, PROBE_MUL_SCALED_UP, PROBE_MUL_STORED,
    PROBE_ENTER, PROBE_LEAVE, PROBE_SCALE_DOWN, PROBE_INV, PROBE_SET_ZERO, PROBE_SET_ONE,
    PROBE_SELECT, PROBE_REDUCE, PROBE_SAME, PROBE_IS_ZERO, PROBE_EQUAL, PROBE_MASK_OF,
    PROBE_LOAD, PROBE_STORE, PROBE_LOAD_ARRAY, PROBE_STORE_ARRAY, PROBE_BROADCAST,
    PROBE_INVERSE_ROOTS /* of an array in the base field, in place */
};
/* clang-format on */

enum lanes_alias { ALIAS_NONE, ALIAS_A, ALIAS_B };

/* r, a and b hold each coefficient of one lane after another, as an integer of one word more than an element
 * of Fp. A digit that is out of its range reads as a value past every bound. */
struct lanes_call {
    enum lanes_function function;
    enum lanes_alias alias; /* which operand the output is */
    uint64_t *r;
    const uint64_t *a, *b;
    unsigned mask;
    void *const *places; /* an array, or an element to broadcast, is at the first */
    size_t number;       /* an offset or a count */
};

struct lanes_probe {
    const char *curve, *field, *engine;
    size_t lanes, scale_bits;
    unsigned (*run)(const struct lanes_call *call); /* returns the function's mask, if it has one */
};

/* Ends with NULL. */
extern const struct lanes_probe *const lanes_probes[];

#ifdef __cplusplus
}
#endif
