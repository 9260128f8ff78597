/* Commit to a file with KZG on BLS12-381, open the commitment at a random point, and verify the proof. */
#define _POSIX_C_SOURCE 200809L
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <thimble/kzg.h>

typedef thimble_bls12_381_fr fr;
typedef thimble_bls12_381_g1_affine point;

/* Any 31 bytes are below r. The limit keeps the setup, 96 bytes a coefficient, near 3 GiB. */
enum { BYTES_PER_COEFFICIENT = 31, MOST_BYTES = 1 << 30 };

static void fail(const char *what, const char *why)
{
    fprintf(stderr, "\nerror: %s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

static void check(const char *what, thimble_status status)
{
    if (status != THIMBLE_OK)
        fail(what, thimble_status_message(status));
}

/* The file's bytes as coefficients, followed by its length, so that no two files give one polynomial. */
static fr *read_polynomial(size_t *n, const char *path)
{
    FILE *file = fopen(path, "rb");
    uint8_t piece[BYTES_PER_COEFFICIENT];
    fr *polynomial = NULL;
    size_t capacity = 0, bytes = 0, got;

    if (!file)
        fail(path, strerror(errno));
    if (fseek(file, 0, SEEK_END) == 0 && ftell(file) > MOST_BYTES && fgetc(file) == EOF && !ferror(file))
        fail(path, "larger than this example's limit of 1 GiB");
    rewind(file);
    for (*n = 0;; ++*n) {
        if (*n == capacity && !(polynomial = realloc(polynomial, (capacity += capacity + 1024) * sizeof(fr))))
            fail(path, strerror(errno));
        if ((got = fread(piece, 1, sizeof piece, file)) == 0)
            break;
        if ((bytes += got) > MOST_BYTES)
            fail(path, "larger than this example's limit of 1 GiB");
        thimble_bls12_381_fr_from_bytes_reduce(&polynomial[*n], piece, got);
    }
    if (ferror(file))
        fail(path, strerror(errno));
    fclose(file);
    thimble_bls12_381_fr_from_u64(&polynomial[(*n)++], bytes);
    printf("file        %s: %zu bytes, %zu coefficients\n", path, bytes, *n);
    return polynomial;
}

static void random_scalar(fr *out)
{
    uint8_t seed[THIMBLE_SEED_BYTES];

    check("randomness", thimble_random(seed));
    thimble_bls12_381_fr_from_bytes_reduce(out, seed, sizeof seed);
}

static void print_point(const char *name, const point *p)
{
    uint8_t bytes[THIMBLE_BLS12_381_G1_COMPRESSED_BYTES];

    check(name, thimble_bls12_381_g1_encode(bytes, sizeof bytes, p, THIMBLE_COMPRESSED));
    printf("%-12s", name);
    for (size_t i = 0; i < sizeof bytes; i++)
        printf("%02x", bytes[i]);
    printf("\n");
}

/* A step prints its name, then its progress on a terminal, and then its time. */
static struct timespec step_start;

static void begin_step(const char *name)
{
    printf("%-12s", name);
    fflush(stdout);
    clock_gettime(CLOCK_MONOTONIC, &step_start);
}

static bool show_progress(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    printf("%3u%%\b\b\b\b", total > 0 ? (unsigned)(100 * done / total) : 100);
    fflush(stdout);
    return true;
}

static void end_step(thimble_status status)
{
    struct timespec now;

    check("that step", status);
    clock_gettime(CLOCK_MONOTONIC, &now);
    printf("%.2f ms\n",
           1e3 * (double)(now.tv_sec - step_start.tv_sec) + (double)(now.tv_nsec - step_start.tv_nsec) / 1e6);
}

int main(int argc, char **argv)
{
    const long cpus = sysconf(_SC_NPROCESSORS_ONLN);
    const thimble_exec exec = {.size = sizeof exec,
                               .threads = cpus > 0 ? (uint32_t)cpus : 1,
                               .progress = isatty(STDOUT_FILENO) ? show_progress : NULL};
    thimble_bls12_381_kzg *kzg;
    point commitment, proof;
    fr tau, z, value, one;
    size_t n;

    if (argc != 2)
        fail("usage", "kzg_file FILE");
    printf("thimble     %s, back end %s, %u threads\n", thimble_version(), thimble_backend(), exec.threads);
    fr *polynomial = read_polynomial(&n, argv[1]);

    /* A real setup comes from a ceremony, through thimble_bls12_381_kzg_new. */
    random_scalar(&tau);
    begin_step("test setup");
    end_step(thimble_bls12_381_kzg_new_insecure_vartime(&kzg, &tau, n, &exec));

    begin_step("commit");
    end_step(thimble_bls12_381_kzg_commit_vartime(&commitment, kzg, polynomial, n, &exec));

    random_scalar(&z);
    begin_step("open");
    end_step(thimble_bls12_381_kzg_open_vartime(&proof, &value, kzg, polynomial, n, &z, &exec));

    begin_step("verify");
    end_step(thimble_bls12_381_kzg_verify(kzg, &commitment, &z, &value, &proof));
    print_point("commitment", &commitment);
    print_point("proof", &proof);

    thimble_bls12_381_fr_from_u64(&one, 1);
    thimble_bls12_381_fr_add(&value, &value, &one);
    if (thimble_bls12_381_kzg_verify(kzg, &commitment, &z, &value, &proof) != THIMBLE_ERR_VERIFY)
        fail("a changed value", "not refused");
    printf("The proof holds, and a changed value is refused.\n");

    thimble_bls12_381_kzg_free(kzg);
    free(polynomial);
    return EXIT_SUCCESS;
}
