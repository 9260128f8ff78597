/* libFuzzer's entry points. The seeds go to the folder that THIMBLE_FUZZ_SEEDS names, if it is set. */
#include <stdio.h>
#include <stdlib.h>

#include "fuzz.h"

enum { MOST_SUBJECTS = 256, STATUSES = THIMBLE_ERR_UNSUPPORTED + 1 };

static const char *seed_folder;
static size_t subject_count, verdicts[MOST_SUBJECTS][STATUSES];

/* The first byte is the number of the subject that is being prepared. */
static uint8_t seed[1 << 13];
static size_t seed_len = 1, seeds_sown;

void expect(bool holds, const char *claim, const char *file, int line)
{
    if (!holds) {
        fprintf(stderr, "%s:%d, on %s: not true: %s\n", file, line, thimble_backend(), claim);
        abort();
    }
}

void append(const void *bytes, size_t len)
{
    EXPECT(len <= sizeof seed - seed_len);
    memcpy(seed + seed_len, bytes, len);
    seed_len += len;
}

void append_noise(size_t len)
{
    while (len-- > 0)
        APPEND_BYTES((uint8_t)(rand() >> 8));
}

void sow(void)
{
    if (seed_folder) {
        char path[4096];

        snprintf(path, sizeof path, "%s/%s.%zu", seed_folder, subjects[seed[0]]->name, seeds_sown++);

        FILE *file = fopen(path, "wb");
        EXPECT(file && fwrite(seed, 1, seed_len, file) == seed_len && fclose(file) == 0);
    }
    seed_len = 1;
}

/* A subject that accepted nothing was never tried past its first check. */
static void report_verdicts(void)
{
    fprintf(stderr, "%-40s inputs by status, from THIMBLE_OK up\n", "subject");
    for (size_t i = 0; i < subject_count; i++) {
        fprintf(stderr, "%-40s", subjects[i]->name);
        for (size_t status = 0; status < STATUSES; status++)
            fprintf(stderr, " %6zu", verdicts[i][status]);
        fprintf(stderr, "\n");
        EXPECT(verdicts[i][THIMBLE_OK] > 0);
    }
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    seed_folder = getenv("THIMBLE_FUZZ_SEEDS");
    for (; subjects[subject_count]; subject_count++) {
        seed[0] = (uint8_t)subject_count;
        subjects[subject_count]->prepare();
        release_all();
    }
    if (seed_folder)
        atexit(report_verdicts);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input in = {data, size};
    const size_t chosen = take_byte(&in) % subject_count;
    const thimble_status status = subjects[chosen]->trial(&in);

    EXPECT(status >= 0 && status < STATUSES);
    verdicts[chosen][status]++;
    release_all();
    return 0;
}
