/* Calls every public function that takes a secret, or else one planted leak, on one back end and with
 * one kind of secret. It shows nothing unless Valgrind or traces.py watches it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "markers.h"
#include "planted.h"
#include "secrets.h"
#include "subject.h"

static void whole_library(void)
{
    for (subject *const *s = subjects; *s; s++)
        (*s)();
}

static subject *work_named(const char *name)
{
    static const struct {
        const char *name;
        subject *run;
    } works[] = {{"library", whole_library},
                 {"branch", planted_branch},
                 {"index", planted_index},
                 {"division", planted_division}};

    for (size_t i = 0; i < sizeof works / sizeof *works; i++)
        if (strcmp(name, works[i].name) == 0)
            return works[i].run;
    return NULL;
}

int main(int argc, char **argv)
{
    subject *const work = argc == 3 || argc == 4 ? work_named(argv[2]) : NULL;
    const bool assembly = work && strcmp(argv[1], "assembly") == 0;
    const bool lanes = work && strcmp(argv[1], "portable-lanes") == 0;

    if (!work || (!assembly && !lanes && strcmp(argv[1], "portable") != 0)) {
        fprintf(stderr, "usage: %s portable|portable-lanes|assembly library|branch|index|division [KIND]\n",
                argv[0]);
        return EXIT_FAILURE;
    }
    force_backend(assembly, lanes);
    choose_secrets(argc == 4 ? (unsigned)atoi(argv[3]) : RANDOM);
    trace_begin();
    work();
    trace_end();
    if (!backend_was_obeyed(assembly)) {
        fprintf(stderr, "The %s kernels did not run.\n", argv[1]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
