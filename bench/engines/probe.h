/* The operations that both engines have. Each runs on the selected back end's engine, whatever the curve's
 * file says. A list of them ends with a null name. */
#ifndef BENCH_ENGINES_PROBE_H
#define BENCH_ENGINES_PROBE_H

#include <stdbool.h>

typedef struct {
    const void *element; /* of G1, G2 or GT */
    const void *p, *q;   /* affine: the element itself, or a pair */
    const void *k;
} probe_inputs;

typedef struct {
    const char *name; /* as in scalar_only */
    bool has_work;
    bool chooses_residues; /* the library, where the back end has them */
    void (*run)(void *out, const probe_inputs *in);
} probe;

#endif
