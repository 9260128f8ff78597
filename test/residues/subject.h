/* The residue engine with its types erased, so that the checks compile once for all curves. */
#ifndef THIMBLE_TEST_RESIDUES_SUBJECT_H
#define THIMBLE_TEST_RESIDUES_SUBJECT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MOST_ARGUMENTS = 6 };

typedef void any_function(void);

typedef struct {
    const char *name;
    any_function *twin, *assembly;
} routine;

typedef struct {
    const char *curve;
    const uint64_t *p;
    size_t words;       /* of p */
    size_t size, lanes; /* of a base: its moduli, and those with the zeros that fill its last vector */
    int bound, line_slack;
    const void *moduli, *one;
    const routine *kernels; /* up to one without a name */
    any_function *enter_array, *leave_array;
} subject;

extern const subject *const subjects[]; /* up to a null pointer */
extern const routine select_routine, lookup_routine;
extern const size_t select_words, lookup_words;

/* Returns zero if the call preserved every register that it must. Null in a build without the assembly. */
extern uint64_t (*const watched_call)(any_function *entry, const uintptr_t arguments[MOST_ARGUMENTS]);

#ifdef __cplusplus
}
#endif

#ifdef THIMBLE_HAS_IFMA
#define ROUTINE(name, assembly, twin) {name, (any_function *)(twin), (any_function *)(assembly)}
#else
#define ROUTINE(name, assembly, twin) {name, (any_function *)(twin), NULL}
#endif

#endif
