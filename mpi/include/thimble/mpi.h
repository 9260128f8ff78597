/* An MSM over the ranks of an MPI job, on terms that stay in files. It is in the library thimble_mpi.
 *
 * <thimble/thimble.h> has the rules on secrets and failure.
 */
#ifndef THIMBLE_MPI_H
#define THIMBLE_MPI_H

#include <mpi.h>

#include <thimble/thimble.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Input ---- */

/** How points are shown to lie in the subgroup. Their form and the curve's equation are always checked. */
typedef int32_t thimble_mpi_check;
enum {
    THIMBLE_MPI_CHECK_EXACT = 0,  /* as by _check_array */
    THIMBLE_MPI_CHECK_SEEDED = 1, /* as by _check_array_seeded, which is faster */
    THIMBLE_MPI_UNCHECKED = 2     /* not at all: with a point outside it, the sum is unspecified */
};

/** What files may hold, besides each thimble_encoding and thimble_scalar_form. */
enum {
    THIMBLE_MPI_POINTS_AFFINE = -1,     /* the memory of an array of _affine */
    THIMBLE_MPI_SCALARS_BIG_ENDIAN = -1 /* the bytes of an integer below r, highest first */
};

/** Two regular files, or two parts of one, in which the points and the scalars each lie end to end.
 *  An encoded point takes the longest _encoded_size, so the identity has no place in a file of SEC 1 points.
 *
 *      thimble_mpi_files files = {.size = sizeof files, .point_path = "key", .scalar_path = "witness"};
 */
typedef struct thimble_mpi_files {
    /** sizeof(thimble_mpi_files) as the caller compiled it, so that later releases can add members. */
    uint32_t size;
    /** A thimble_encoding, or THIMBLE_MPI_POINTS_AFFINE. */
    int32_t point_form;
    /** A thimble_scalar_form, or THIMBLE_MPI_SCALARS_BIG_ENDIAN. */
    int32_t scalar_form;
    thimble_mpi_check check;
    /** For THIMBLE_MPI_CHECK_SEEDED. It is hashed with the points, so it may be reused or known. */
    uint8_t seed[THIMBLE_SEED_BYTES];
    /** How many bytes come before the first point, and before the first scalar. */
    uint64_t point_offset, scalar_offset;
    const char *point_path, *scalar_path;
} thimble_mpi_files;

/** As a count: all that follows the offsets, which must be the same whole number of points and of scalars. */
#define THIMBLE_MPI_ALL UINT64_MAX

/* ---- Faults ---- */

/** What a fault lies in. Later releases may add more. */
typedef int32_t thimble_mpi_subject;
enum {
    THIMBLE_MPI_IN_NOTHING = 0,     /* there was no fault */
    THIMBLE_MPI_IN_CALL = 1,        /* arguments, memory or cancellation */
    THIMBLE_MPI_IN_POINT_FILE = 2,  /* it is unreadable, of the wrong length, or not that of rank 0 */
    THIMBLE_MPI_IN_SCALAR_FILE = 3, /* likewise */
    THIMBLE_MPI_IN_POINT = 4,       /* the one at index */
    THIMBLE_MPI_IN_SCALAR = 5       /* likewise */
};

/** Where a call failed. It is all zero after success. */
typedef struct thimble_mpi_fault {
    /** The bad point or scalar, counted from the offset over all ranks; otherwise 0. */
    uint64_t index;
    /** The rank that met the fault, or -1 if the ranks could not be reached. */
    int32_t rank;
    thimble_mpi_subject subject;
    /** That rank's errno, if a file could not be opened or read; otherwise 0. */
    int32_t system_error;
    /** All of this as one line of English, cut short if need be, and terminated. */
    char message[492];
} thimble_mpi_fault;

/* ---- The MSM ---- */

/** The sum of [scalar i]point i over i < n; the identity for n = 0. It leaks its scalars.
 *
 *  Every rank of comm calls it, and each gets the same status, point and fault. Of P ranks, rank k reads only
 *  the terms from k floor(n/P) + min(k, n mod P) up to the next rank's, and a small sample of the rest.
 *
 *  out, size     Receives the sum as the group's _affine, whose sizeof is size; invalid after any failure.
 *  fault         Receives the details of a failure. It may be NULL.
 *  curve, group  As thimble_curve_name and thimble_curve_group give them: "bls12_381" and "g1".
 *  files         Ranks may differ in paths, offsets and seed, but in nothing that follows the offsets.
 *  n             At most what both files hold, or THIMBLE_MPI_ALL.
 *  comm          An intracommunicator, of ranks with one byte order. Its own messages are left alone.
 *  exec          This rank's own. memory_limit is 320 MiB by default, and at least 2 MiB. progress counts
 *                this rank's terms, runs on the calling thread, and cancels for all ranks.
 *
 *  Only the calling thread uses MPI, which must provide MPI_THREAD_FUNNELED unless exec->threads is 1.
 *  When one rank fails, the others stop. Of several faults, any one may be reported:
 *    THIMBLE_ERR_ARGUMENT     NULL, an unknown name or option, or a file that cannot be opened or read; ranks
 *                             that differ in their arguments, or in the lengths or a sample of their files
 *    THIMBLE_ERR_LENGTH       a wrong size, or a file of the wrong length
 *    THIMBLE_ERR_ENCODING     a scalar of r or more, or a point that is not in canonical form
 *    THIMBLE_ERR_NOT_ON_CURVE, THIMBLE_ERR_NOT_IN_SUBGROUP, THIMBLE_ERR_MEMORY, THIMBLE_ERR_CANCELLED
 *    THIMBLE_ERR_UNSUPPORTED  exec->scratch, threads that MPI does not allow, or an unknown non-zero member
 *
 *  A rank on which MPI is not running, or comm is null or an intercommunicator, cannot tell the others: it
 *  returns THIMBLE_ERR_ARGUMENT at once. If MPI itself fails during the call, MPI ends the job. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_mpi_msm_vartime(
    void *out, size_t size, thimble_mpi_fault *fault, const char *curve, const char *group,
    const thimble_mpi_files *files, uint64_t n, MPI_Comm comm, const thimble_exec *exec);

#ifdef __cplusplus
}
#endif

#endif
