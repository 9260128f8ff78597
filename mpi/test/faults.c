/* Calls that fail. One rank is the culprit, and all must give the same account of it. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "tests.h"

enum { PER_RANK = 2 };

/* Equal on all ranks. It naps where MPI would spin, since there may be more ranks than cores. */
static bool is_unanimous(const thimble_mpi_fault *fault)
{
    thimble_mpi_fault first = *fault;
    MPI_Request request;

    MPI_Ibcast(&first, sizeof first, MPI_BYTE, 0, MPI_COMM_WORLD, &request);
    for (int is_complete = 0; !is_complete; nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL))
        MPI_Test(&request, &is_complete, MPI_STATUS_IGNORE);
    return memcmp(&first, fault, sizeof first) == 0;
}

static void expect_fault(fixture *f, thimble_status status, int culprit, thimble_mpi_subject subject,
                         uint64_t index)
{
    EXPECT(fixture_run(f) == status);
    EXPECT(f->fault.rank == culprit && f->fault.subject == subject && f->fault.index == index);
    EXPECT(strncmp(f->fault.message, "rank ", 5) == 0 && is_unanimous(&f->fault));
    for (size_t i = 0; i < f->size / sizeof *f->sum; i++)
        EXPECT(f->sum[i] == UINT64_MAX);
}

static void overwrite(const char *path, uint64_t offset, const void *bytes, size_t len)
{
    const int file = open(path, O_WRONLY);

    EXPECT(pwrite(file, bytes, len, (off_t)offset) == (ssize_t)len && close(file) == 0);
}

/* ---- Bad terms, in every rank's copy ---- */

static void bad_scalars(fixture *f, int culprit, size_t index)
{
    const size_t len = f->reference->scalar_bytes;
    uint8_t big[sizeof f->sum], little[sizeof f->sum];
    uint64_t limbs[MAX_POINT_WORDS] = {0};
    const void *const moduli[] = {big, limbs, little};

    EXPECT(thimble_curve_modulus(big, len, f->curve, "fr") == THIMBLE_OK);
    for (size_t i = 0; i < len; i++) {
        little[i] = big[len - 1 - i];
        limbs[i / 8] |= (uint64_t)little[i] << i % 8 * 8;
    }
    for (int32_t form = THIMBLE_MPI_SCALARS_BIG_ENDIAN; form <= THIMBLE_SCALARS_LITTLE_ENDIAN; form++) {
        fixture_write(f, THIMBLE_MPI_POINTS_AFFINE, form);
        overwrite(f->scalar_path, index * len, moduli[form + 1], len);
        expect_fault(f, THIMBLE_ERR_ENCODING, culprit, THIMBLE_MPI_IN_SCALAR, index);
    }

    /* r - 1 is the largest that passes. */
    little[0]--;
    overwrite(f->scalar_path, index * len, little, len);
    EXPECT(fixture_run(f) == THIMBLE_OK);
}

static void bad_points(fixture *f, int culprit, size_t index, int32_t form)
{
    uint8_t bytes[sizeof f->sum];

    fixture_write(f, form, THIMBLE_SCALARS_MONTGOMERY);

    const size_t len = fixture_stored_bytes(f);
    const uint8_t *point = f->points + index * f->size;
    if (form == THIMBLE_MPI_POINTS_AFFINE)
        memcpy(bytes, point, len);
    else
        EXPECT(f->reference->encode(bytes, len, point, form) == THIMBLE_OK);
    bytes[len / 4 + 3] ^= 1; /* in x, and in no flag or top byte */
    overwrite(f->point_path, index * len, bytes, len);
    expect_fault(f, THIMBLE_ERR_NOT_ON_CURVE, culprit, THIMBLE_MPI_IN_POINT, index);

    memset(bytes, 0xFF, len);
    overwrite(f->point_path, index * len, bytes, len);
    expect_fault(f, THIMBLE_ERR_ENCODING, culprit, THIMBLE_MPI_IN_POINT, index);
}

static void outsider(fixture *f, int culprit, size_t index, int32_t form)
{
    fixture_write(f, form, THIMBLE_SCALARS_MONTGOMERY);
    if (f->files.check == THIMBLE_MPI_UNCHECKED)
        EXPECT(fixture_run(f) == THIMBLE_OK);
    else
        expect_fault(f, THIMBLE_ERR_NOT_IN_SUBGROUP, culprit, THIMBLE_MPI_IN_POINT, index);
}

/* The number of ranks decides the check. */
void test_bad_terms_in(const reference *group)
{
    const int culprit = ranks - 1;
    const size_t index = (size_t)culprit * PER_RANK + 1;
    fixture f;

    fixture_new(&f, group, (size_t)ranks * PER_RANK);
    f.files.check = THIMBLE_MPI_UNCHECKED;
    bad_scalars(&f, culprit, index);
    f.files.check = ranks % 3;
    bad_points(&f, culprit, index, THIMBLE_MPI_POINTS_AFFINE);
    bad_points(&f, culprit, index, THIMBLE_UNCOMPRESSED);
    if (group->make_outsider(f.points + index * f.size)) {
        outsider(&f, culprit, index, THIMBLE_MPI_POINTS_AFFINE);
        outsider(&f, culprit, index, THIMBLE_COMPRESSED);
    } else {
        EXPECT(!is_edwards(group) && strcmp(group->name, "g2") != 0);
    }
    fixture_free(&f);
}

/* ---- Faults of one rank ---- */

static bool refuse(void *context, uint64_t done, uint64_t total)
{
    (void)context, (void)done, (void)total;
    return false;
}

static bool refuse_at_the_end(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    return done < total;
}

static bool empty_the_file(void *path, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return truncate(path, 0) == 0;
}

static void resize(const char *path, off_t change)
{
    struct stat file;

    EXPECT(stat(path, &file) == 0 && truncate(path, file.st_size + change) == 0);
}

/* X(name, status, subject, what the culprit does to the fixture f). The OTHER_ ones take two ranks. */
/* clang-format off */
#define EACH_MISTAKE(X) \
    X(NO_POINT_FILE, ARGUMENT, POINT_FILE, EXPECT(remove(f->point_path) == 0)) \
    X(NO_SCALAR_FILE, ARGUMENT, SCALAR_FILE, EXPECT(remove(f->scalar_path) == 0)) \
    X(FOLDER, ARGUMENT, POINT_FILE, f->files.point_path = ".") \
    X(PIPE, ARGUMENT, POINT_FILE, EXPECT(remove(f->point_path) == 0 && mkfifo(f->point_path, 0600) == 0)) \
    X(PART_OF_A_POINT, LENGTH, POINT_FILE, resize(f->point_path, -1)) \
    X(FEWER_SCALARS, LENGTH, SCALAR_FILE, resize(f->scalar_path, -(off_t)f->reference->scalar_bytes)) \
    X(MORE_SCALARS, LENGTH, SCALAR_FILE, resize(f->scalar_path, (off_t)f->reference->scalar_bytes)) \
    X(TOO_MANY, LENGTH, POINT_FILE, f->n = f->count + 1) \
    X(OVERFLOWING_COUNT, LENGTH, POINT_FILE, f->n = UINT64_C(1) << 63) \
    X(OVERFLOWING_OFFSET, LENGTH, SCALAR_FILE, f->files.scalar_offset = UINT64_MAX) \
    X(SHRINKING, LENGTH, POINT_FILE, f->exec.progress = empty_the_file; f->exec.progress_context = f->point_path) \
    X(NO_CURVE, ARGUMENT, CALL, f->curve = NULL) \
    X(NO_GROUP, ARGUMENT, CALL, f->group = NULL) \
    X(NO_PATH, ARGUMENT, CALL, f->files.scalar_path = NULL) \
    X(UNKNOWN_CURVE, ARGUMENT, CALL, f->curve = "circle") \
    X(UNKNOWN_GROUP, ARGUMENT, CALL, f->group = "gt") \
    X(UNKNOWN_POINTS, ARGUMENT, CALL, f->files.point_form = -2) \
    X(UNKNOWN_SCALARS, ARGUMENT, CALL, f->files.scalar_form = 2) \
    X(UNKNOWN_CHECK, ARGUMENT, CALL, f->files.check = 3) \
    X(WRONG_SIZE, LENGTH, CALL, f->size += 8) \
    X(SHORT_FILES, ARGUMENT, CALL, f->files.size = 16) \
    X(SHORT_EXEC, ARGUMENT, CALL, f->exec.size = 4) \
    X(LATER_MEMBER, UNSUPPORTED, CALL, f->files.size += sizeof f->n) \
    X(SCRATCH, UNSUPPORTED, CALL, f->exec.scratch = f->points; f->exec.scratch_size = 1) \
    X(LOW_CEILING, MEMORY, CALL, f->exec.memory_limit = LEAST_MEMORY - 1) \
    X(CANCELLED, CANCELLED, CALL, f->exec.progress = refuse) \
    X(CANCELLED_LAST, CANCELLED, CALL, f->exec.progress = refuse_at_the_end) \
    X(OTHER_COUNT, ARGUMENT, CALL, f->n = f->count - 1) \
    X(OTHER_CHECK, ARGUMENT, CALL, f->files.check = THIMBLE_MPI_UNCHECKED) \
    X(OTHER_FORM, ARGUMENT, CALL, f->files.scalar_form = THIMBLE_SCALARS_MONTGOMERY) \
    X(OTHER_LENGTH, ARGUMENT, POINT_FILE, f->n = f->count; resize(f->point_path, 1)) \
    X(OTHER_POINTS, ARGUMENT, POINT_FILE, overwrite(f->point_path, 5, "stale", 5)) \
    X(OTHER_SCALARS, ARGUMENT, SCALAR_FILE, overwrite(f->scalar_path, 5, "stale", 5))
/* clang-format on */

#define NAME(name, status, subject, action) name,
#define VERDICT(name, status, subject, action) {THIMBLE_ERR_##status, THIMBLE_MPI_IN_##subject},
#define CASE(name, status, subject, action) \
    case name:                              \
        action;                             \
        break;

enum { EACH_MISTAKE(NAME) MISTAKES };

static void make_mistake(fixture *f, int mistake)
{
    switch (mistake) {
        EACH_MISTAKE(CASE)
    }
}

static void mistakes(const reference *group, int culprit)
{
    static const struct {
        thimble_status status;
        thimble_mpi_subject subject;
    } verdicts[] = {EACH_MISTAKE(VERDICT)};
    fixture f;

    for (int mistake = 0; mistake < (ranks > 1 ? MISTAKES : OTHER_COUNT); mistake++) {
        /* Ranks are compared with rank 0, so if that is the odd one, the next is the first to differ. */
        const int blamed = mistake >= OTHER_COUNT && culprit == 0 ? 1 : culprit;

        fixture_new(&f, group, (size_t)ranks * PER_RANK);
        fixture_write(&f, THIMBLE_COMPRESSED, THIMBLE_SCALARS_LITTLE_ENDIAN);
        if (rank == culprit)
            make_mistake(&f, mistake);
        expect_fault(&f, verdicts[mistake].status, blamed, verdicts[mistake].subject, 0);
        EXPECT(f.fault.system_error == (mistake <= NO_SCALAR_FILE ? ENOENT : 0));
        fixture_free(&f);
    }
}

static void null_arguments(const reference *group)
{
    const bool is_last = rank == ranks - 1;
    fixture f;

    fixture_new(&f, group, 0);
    EXPECT(thimble_mpi_msm_vartime(is_last ? NULL : f.sum, f.size, NULL, f.curve, f.group, &f.files, 0,
                                   f.comm, NULL) == THIMBLE_ERR_ARGUMENT);
    EXPECT(thimble_mpi_msm_vartime(f.sum, f.size, NULL, f.curve, f.group, is_last ? NULL : &f.files, 0,
                                   f.comm, NULL) == THIMBLE_ERR_ARGUMENT);
    f.comm = MPI_COMM_NULL;
    EXPECT(fixture_run(&f) == THIMBLE_ERR_ARGUMENT && f.fault.rank == -1);
    if (ranks > 1) {
        MPI_Comm half;

        MPI_Comm_split(MPI_COMM_WORLD, rank % 2, rank, &half);
        MPI_Intercomm_create(half, 0, MPI_COMM_WORLD, 1 - rank % 2, 0, &f.comm);
        EXPECT(fixture_run(&f) == THIMBLE_ERR_ARGUMENT && f.fault.rank == -1);
        MPI_Comm_free(&f.comm);
        MPI_Comm_free(&half);
    }
    fixture_free(&f);
}

/* With no terms, nothing but the name differs. */
static void another_group(const reference *group, const reference *other)
{
    fixture f;

    if (ranks == 1 || !other || other == group)
        return;
    fixture_new(&f, rank == ranks - 1 ? other : group, 0);
    expect_fault(&f, THIMBLE_ERR_ARGUMENT, ranks - 1, THIMBLE_MPI_IN_CALL, 0);
    EXPECT(strstr(f.fault.message, other->curve) && strstr(f.fault.message, other->name));
    fixture_free(&f);
}

static void refused_allocation(const reference *group)
{
    struct rlimit usual;
    fixture f;

    fixture_new(&f, group, 0);
    EXPECT(getrlimit(RLIMIT_AS, &usual) == 0);
    if (rank == ranks - 1) {
        f.exec.memory_limit = SIZE_MAX; /* of which a stream takes more than this */
        EXPECT(setrlimit(RLIMIT_AS, &(struct rlimit){3 << 29, usual.rlim_max}) == 0);
    }
    expect_fault(&f, THIMBLE_ERR_MEMORY, ranks - 1, THIMBLE_MPI_IN_CALL, 0);
    EXPECT(setrlimit(RLIMIT_AS, &usual) == 0);
    fixture_free(&f);
}

static void everyone_fails(const reference *group)
{
    fixture f;

    fixture_new(&f, group, 0);
    f.group = rank == 0 ? "first" : "later";
    expect_fault(&f, THIMBLE_ERR_ARGUMENT, 0, THIMBLE_MPI_IN_CALL, 0);
    EXPECT(strstr(f.fault.message, "first") != NULL);
    fixture_free(&f);
}

static bool expect_early(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    EXPECT(done < total / 16);
    return true;
}

/* Each rank has over 2^32 terms to do, and the last one's third piece or so holds a bad point. */
static void others_stop_early(const reference *group)
{
    const uint64_t share = (UINT64_C(1) << 32) + 5, index = (uint64_t)(ranks - 1) * share + 6000;
    fixture f;

    if (is_edwards(group))
        return;
    fixture_new(&f, group, 0);
    make_sparse(&f, (uint64_t)ranks * share);
    overwrite(f.point_path, index * f.size, "x", 1);
    f.exec.memory_limit = LEAST_MEMORY;
    f.exec.progress = expect_early;
    expect_fault(&f, THIMBLE_ERR_NOT_ON_CURVE, ranks - 1, THIMBLE_MPI_IN_POINT, index);
    f.exec.progress = rank == 0 ? refuse : expect_early;
    overwrite(f.point_path, index * f.size, "", 1);
    expect_fault(&f, THIMBLE_ERR_CANCELLED, 0, THIMBLE_MPI_IN_CALL, 0);
    fixture_free(&f);
}

static bool refuse_the_second_time(void *calls, uint64_t done, uint64_t total)
{
    (void)total;
    EXPECT(done == 0 && ++*(int *)calls <= 2);
    return *(int *)calls < 2;
}

/* The share is one piece, so the second call can come only from inside the work on it. */
static void cancelled_within_a_piece(const reference *group)
{
    int calls = 0;
    fixture f;

    fixture_new(&f, group, (size_t)ranks * 20000);
    fixture_write(&f, THIMBLE_COMPRESSED, THIMBLE_SCALARS_MONTGOMERY);
    f.exec.progress = rank == 0 ? refuse_the_second_time : NULL;
    f.exec.progress_context = &calls;
    expect_fault(&f, THIMBLE_ERR_CANCELLED, 0, THIMBLE_MPI_IN_CALL, 0);
    fixture_free(&f);
}

void test_faults(const reference *group)
{
    const char *curve = thimble_curve_name(0);

    mistakes(group, ranks % 2 == 1 ? 0 : ranks / 2); /* the first, the last or one between */
    null_arguments(group);
    another_group(group, reference_find(group->curve, "g2"));
    another_group(group, reference_find(curve, thimble_curve_group(curve, 0)));
    another_group(group, reference_find("bls12_381", "g1"));
    refused_allocation(group);
    everyone_fails(group);
    others_stop_early(group);
    cancelled_within_a_piece(group);
}

void test_no_threads(const reference *group)
{
    fixture f;
    int level;

    MPI_Query_thread(&level);
    fixture_new(&f, group, PER_RANK);
    fixture_write(&f, THIMBLE_COMPRESSED, THIMBLE_SCALARS_MONTGOMERY);
    fixture_expect_sum(&f, f.count);
    f.exec.threads = (uint32_t)rank + 1;
    if (level == MPI_THREAD_SINGLE)
        expect_fault(&f, THIMBLE_ERR_UNSUPPORTED, 1, THIMBLE_MPI_IN_CALL, 0);
    else
        fixture_expect_sum(&f, f.count); /* an MPI may give more than it was asked for */
    fixture_free(&f);
}

void test_no_job(void)
{
    thimble_mpi_fault fault;

    EXPECT(thimble_mpi_msm_vartime(NULL, 0, &fault, NULL, NULL, NULL, 0, MPI_COMM_WORLD, NULL) ==
           THIMBLE_ERR_ARGUMENT);
    EXPECT(fault.rank == -1 && strstr(fault.message, "not running"));
}
