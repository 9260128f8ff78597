/* Checks one implementation of the Montgomery kernels against GMP, on every shape that was built in.
 * A seed gives each implementation the same operands, so those that pass also agree with one another. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "draw.h"
#include "trial.h"

enum { TRIALS_PER_MODULUS = 400, EXIT_SKIPPED = 77 };

static bool cpu_runs_assembly(void)
{
#ifdef __x86_64__
    unsigned eax, ebx, ecx, edx;

    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && ebx & bit_BMI2 && ebx & bit_ADX;
#else
    return true;
#endif
}

/* Firmware's paths are slow here. Their kernels on pairs add little to what the twins' trials show. */
static size_t trials_per_modulus(const subject *s, kernel_id id)
{
    if (strcmp(s->implementation, "armv7em") != 0 && strcmp(s->implementation, "narrow") != 0)
        return TRIALS_PER_MODULUS;
    return TRIALS_PER_MODULUS / (id < KERNEL_pair_add ? 8 : 40);
}

static bool kernel_passes(const subject *s, kernel_id id)
{
    aliasing aliasings[MAX_ALIASINGS];
    const size_t ways = allowed_aliasings(aliasings, &kernels[id]), trials = trials_per_modulus(s, id);
    bool passes = true;

    for (unsigned which = 0; passes && which < MODULI_PER_SHAPE; which++) {
        modulus m;

        draw_modulus(&m, s->limbs, s->spare_bits, which);
        /* The twins take any c. So would the assembly, for a smaller p. */
        if (strcmp(s->implementation, "assembly") != 0)
            m.c = 255 - 50 * (which % 6);
        if (m.c == 0 && kernel_takes_c(id)) {
            modulus_clear(&m);
            continue;
        }
        for (size_t first = which * trials, i = first; passes && i < first + trials; i++) {
            /* The last way shares nothing. It is the richest in operands, so it gets half of the trials. */
            const aliasing way = aliasings[i % 2 ? i / 2 % ways : ways - 1];
            const trial t = {s, id, &m, way, i / 2 / ways % 2 ? GUARD_BEFORE : GUARD_AFTER, i == first};

            passes = trial_passes(&t);
        }
        modulus_clear(&m);
    }
    return passes;
}

static unsigned failed_kernels(const subject *s)
{
    unsigned failures = 0;

    for (kernel_id id = 0; id < s->kernels; id++)
        failures += !kernel_passes(s, id);
    return failures;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3) {
        fprintf(stderr, "usage: %s assembly|armv7em|twin64|twin32|narrow [SEED]\n", argv[0]);
        return EXIT_FAILURE;
    }
    if (strcmp(argv[1], "assembly") == 0 && !cpu_runs_assembly()) {
        puts("Skipped: the assembly needs BMI2 and ADX, which this CPU lacks.");
        return EXIT_SKIPPED;
    }

    const uint64_t seed = argc > 2 ? strtoull(argv[2], NULL, 0) : 1;
    unsigned shapes = 0, failures = 0;

    for (const subject *const *s = subjects; *s; s++) {
        if (strcmp((*s)->implementation, argv[1]) != 0)
            continue;
        /* Unbuffered and ahead of the work, so that a crash on a guard page has an address. */
        fprintf(stderr, "%zu limbs, %u spare bits, seed %" PRIu64 "\n", (*s)->limbs, (*s)->spare_bits, seed);
        draw_seed(seed);
        failures += failed_kernels(*s);
        shapes++;
    }
    printf("%s: %u shapes, %u kernels failed\n", argv[1], shapes, failures);
    return shapes && !failures ? EXIT_SUCCESS : EXIT_FAILURE;
}
