/* The plain C twin of the residue kernels, for any CPU and for Valgrind. It runs the plan that the assembly
 * was written from, and every bit of its results is the same.
 *
 * A program is a list of steps, and then STEP_END. A step is its kind, its target, a count, and that many
 * pairs. A *place* is AREA_SIZE times an area, plus the index of an element there. Areas 0 to 3 are the
 * kernel's arguments.
 */
#ifndef THIMBLE_FP_RESIDUES_TWIN_H
#define THIMBLE_FP_RESIDUES_TWIN_H

#include <stddef.h>
#include <stdint.h>

enum { AREA_SCRATCH = 4, AREA_TABLE, AREAS, AREA_SIZE = 1 << 12 };

enum {
    STEP_END,
    STEP_DIGIT,           /* an area and a word in it, which goes to every lane */
    STEP_SUM,             /* places and their coefficients */
    STEP_FOLDED_SUM,      /* the same, and then a fold */
    STEP_REDUCTION,       /* the places of the factors of each product */
    STEP_FOLDED_REDUCTION /* the same, with a fold of the quotient */
};

/* For bases of `size` moduli each. */
void thimble_residues_run(const int16_t *program, size_t size, void *const areas[AREAS]);

/* Needs residues.h. Defines a kernel's twin from the elements of scratch that it takes, and its program. */
#define DEFINE_TWIN(name, scratch_count, ...)                                                     \
    KERNEL_ABI void RESIDUES_NAME(name##_twin)(void *r, const void *a, const void *b, void *s)    \
    {                                                                                             \
        static const int16_t program[] = {__VA_ARGS__, STEP_END};                                 \
        residues scratch[scratch_count];                                                          \
        void *const areas[AREAS] = {r, (void *)a, (void *)b, s, scratch, (void *)RESIDUES_TABLE}; \
                                                                                                  \
        thimble_residues_run(program, RESIDUES_SIZE, areas);                                      \
    }

#endif
