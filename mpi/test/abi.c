/* The released ABI of <thimble/mpi.h>, written out again. This compiles only while the header keeps to it. */
#include <stddef.h>

#include <thimble/mpi.h>

typedef struct {
    uint32_t size;
    int32_t point_form, scalar_form, check;
    uint8_t seed[32];
    uint64_t point_offset, scalar_offset;
    const char *point_path, *scalar_path;
} released_files;

typedef struct {
    uint64_t index;
    int32_t rank, subject, system_error;
    char message[492];
} released_fault;

#define HOLDS(name, claim) typedef char name[(claim) ? 1 : -1]
#define KEEPS(type, member)                                                            \
    HOLDS(type##_##member,                                                             \
          offsetof(thimble_mpi_##type, member) == offsetof(released_##type, member) && \
              sizeof((thimble_mpi_##type *)0)->member == sizeof((released_##type *)0)->member)

/* It starts with its size, so it may gain members at its end. */
KEEPS(files, size);
KEEPS(files, point_form);
KEEPS(files, scalar_form);
KEEPS(files, check);
KEEPS(files, seed);
KEEPS(files, point_offset);
KEEPS(files, scalar_offset);
KEEPS(files, point_path);
KEEPS(files, scalar_path);

KEEPS(fault, index);
KEEPS(fault, rank);
KEEPS(fault, subject);
KEEPS(fault, system_error);
KEEPS(fault, message);
HOLDS(fault_size, sizeof(thimble_mpi_fault) == sizeof(released_fault));

HOLDS(checks, THIMBLE_MPI_CHECK_EXACT == 0 && THIMBLE_MPI_CHECK_SEEDED == 1 && THIMBLE_MPI_UNCHECKED == 2);
HOLDS(point_form, THIMBLE_MPI_POINTS_AFFINE == -1);
HOLDS(scalar_form, THIMBLE_MPI_SCALARS_BIG_ENDIAN == -1);
HOLDS(all, THIMBLE_MPI_ALL == UINT64_MAX);
HOLDS(subjects, THIMBLE_MPI_IN_NOTHING == 0 && THIMBLE_MPI_IN_CALL == 1 && THIMBLE_MPI_IN_POINT_FILE == 2 &&
                    THIMBLE_MPI_IN_SCALAR_FILE == 3 && THIMBLE_MPI_IN_POINT == 4 &&
                    THIMBLE_MPI_IN_SCALAR == 5);

THIMBLE_API int32_t thimble_mpi_msm_vartime(void *, size_t, thimble_mpi_fault *, const char *, const char *,
                                            const thimble_mpi_files *, uint64_t, MPI_Comm,
                                            const thimble_exec *);
