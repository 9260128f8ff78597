/* An MSM in G1 of bls12_381, over files of uncompressed points and big-endian scalars.
 *
 *     mpi_msm --write N POINTS SCALARS      makes N terms to try it on
 *     mpiexec -n 4 mpi_msm POINTS SCALARS   prints their sum, compressed
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <thimble/bls12_381.h>
#include <thimble/mpi.h>

/* Term i is [i + 1]G, with a hash of the scalar before as its own. */
static bool write_terms(unsigned long long n, FILE *points, FILE *scalars)
{
    uint8_t point_bytes[THIMBLE_BLS12_381_G1_UNCOMPRESSED_BYTES],
        scalar_bytes[THIMBLE_BLS12_381_FR_BYTES] = {0};
    thimble_bls12_381_g1_affine generator, affine;
    thimble_bls12_381_g1 point;
    thimble_sha256 hash;

    thimble_bls12_381_g1_generator(&generator);
    thimble_bls12_381_g1_identity(&point);
    for (; n > 0; n--) {
        thimble_bls12_381_g1_add_affine(&point, &point, &generator);
        thimble_bls12_381_g1_to_affine(&affine, &point);
        thimble_sha256_begin(&hash);
        thimble_sha256_feed(&hash, scalar_bytes, sizeof scalar_bytes);
        thimble_sha256_end(scalar_bytes, &hash);
        scalar_bytes[0] &= 0x3F; /* below r */
        if (thimble_bls12_381_g1_encode(point_bytes, sizeof point_bytes, &affine, THIMBLE_UNCOMPRESSED) !=
                THIMBLE_OK ||
            fwrite(point_bytes, sizeof point_bytes, 1, points) != 1 ||
            fwrite(scalar_bytes, sizeof scalar_bytes, 1, scalars) != 1)
            return false;
    }
    return true;
}

static bool write_files(unsigned long long n, const char *point_path, const char *scalar_path)
{
    FILE *points = fopen(point_path, "wb"), *scalars = points ? fopen(scalar_path, "wb") : NULL;
    bool is_written = scalars && write_terms(n, points, scalars);

    is_written &= points && fclose(points) == 0;
    is_written &= scalars && fclose(scalars) == 0;
    if (!is_written)
        perror("mpi_msm: cannot write the files");
    return is_written;
}

static bool print_sum(int rank, const char *point_path, const char *scalar_path)
{
    const thimble_mpi_files files = {.size = sizeof files,
                                     .point_path = point_path,
                                     .point_form = THIMBLE_UNCOMPRESSED,
                                     .check = THIMBLE_MPI_CHECK_SEEDED,
                                     .scalar_path = scalar_path,
                                     .scalar_form = THIMBLE_MPI_SCALARS_BIG_ENDIAN};
    uint8_t bytes[THIMBLE_BLS12_381_G1_COMPRESSED_BYTES];
    thimble_bls12_381_g1_affine sum;
    thimble_mpi_fault fault;

    /* Every rank gets the same sum or the same fault, so one is enough to print it. */
    if (thimble_mpi_msm_vartime(&sum, sizeof sum, &fault, "bls12_381", "g1", &files, THIMBLE_MPI_ALL,
                                MPI_COMM_WORLD, NULL) != THIMBLE_OK) {
        if (rank == 0)
            fprintf(stderr, "mpi_msm: %s\n", fault.message);
        return false;
    }
    if (thimble_bls12_381_g1_encode(bytes, sizeof bytes, &sum, THIMBLE_COMPRESSED) != THIMBLE_OK)
        return false;
    for (size_t i = 0; i < sizeof bytes && rank == 0; i++)
        printf("%02x%s", bytes[i], i + 1 < sizeof bytes ? "" : "\n");
    return true;
}

static bool is_count(const char *text)
{
    enum { MOST_DIGITS = 18 };
    const size_t digits = strspn(text, "0123456789");

    return digits > 0 && digits <= MOST_DIGITS && text[digits] == '\0';
}

int main(int argc, char **argv)
{
    bool is_done = false;
    int provided, rank;

    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (argc == 5 && strcmp(argv[1], "--write") == 0 && is_count(argv[2]))
        is_done = rank > 0 || write_files(strtoull(argv[2], NULL, 10), argv[3], argv[4]);
    else if (argc == 3 && argv[1][0] != '-')
        is_done = print_sum(rank, argv[1], argv[2]);
    else if (rank == 0)
        fprintf(stderr,
                "usage: mpiexec -n RANKS mpi_msm POINTS SCALARS\n       mpi_msm --write N POINTS SCALARS\n");
    MPI_Finalize();
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
