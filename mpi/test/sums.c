/* Calls that succeed, against the MSM of one process. */
#include <pthread.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests.h"

enum { FEW = 7, POINT_FORMS = 5, SCALAR_FORMS = 3, CHECKS = 3 };

void make_sparse(fixture *f, uint64_t n)
{
    f->files.point_form = THIMBLE_MPI_POINTS_AFFINE;
    f->files.scalar_form = THIMBLE_SCALARS_MONTGOMERY;
    EXPECT(truncate(f->point_path, (off_t)(n * f->reference->point_bytes)) == 0);
    EXPECT(truncate(f->scalar_path, (off_t)(n * f->reference->scalar_bytes)) == 0);
}

bool is_edwards(const reference *group)
{
    uint64_t identity[MAX_POINT_WORDS], zeros[MAX_POINT_WORDS] = {0};

    EXPECT(group->msm(identity, NULL, NULL, 0) == THIMBLE_OK);
    return memcmp(identity, zeros, group->point_bytes) != 0;
}

/* Every form of points. The number of ranks decides which checks and scalars go with each. */
void test_sums_in(const reference *group)
{
    fixture f;

    fixture_new(&f, group, FEW);
    for (int form = 0; form < POINT_FORMS; form++) {
        f.files.check = (form + ranks) % CHECKS;
        fixture_write(&f, form - 1, (form + 2 * ranks) % SCALAR_FORMS - 1);
        fixture_expect_sum(&f, FEW);
    }
    fixture_free(&f);
}

static void every_count_up_to_a_few(const reference *group)
{
    fixture f;

    fixture_new(&f, group, FEW);
    fixture_write(&f, THIMBLE_COMPRESSED, THIMBLE_SCALARS_LITTLE_ENDIAN);
    for (f.n = 0; f.n <= FEW; f.n++)
        fixture_expect_sum(&f, (size_t)f.n);
    fixture_free(&f);
}

static void empty_files(const reference *group)
{
    fixture f;

    fixture_new(&f, group, 0);
    fixture_expect_sum(&f, 0);
    fixture_free(&f);
}

/* The reduction must then double, and add the identity. */
static void equal_and_empty_shares(const reference *group)
{
    fixture f;

    fixture_new(&f, group, (size_t)ranks);
    for (size_t i = 1; i < f.count; i++) {
        memcpy(f.points + i * group->point_bytes, f.points, group->point_bytes);
        memcpy(f.scalars + i * group->scalar_bytes, f.scalars, group->scalar_bytes);
    }
    fixture_write(&f, THIMBLE_UNCOMPRESSED, THIMBLE_SCALARS_MONTGOMERY);
    fixture_expect_sum(&f, f.count);
    memset(f.scalars, 0, group->scalar_bytes);
    fixture_write(&f, THIMBLE_UNCOMPRESSED, THIMBLE_SCALARS_MONTGOMERY);
    fixture_expect_sum(&f, f.count);
    fixture_free(&f);
}

static void offsets_past_32_bits(const reference *group)
{
    fixture f;

    fixture_new(&f, group, FEW);
    f.files.point_offset = (UINT64_C(5) << 30) + (uint64_t)rank;
    f.files.scalar_offset = (UINT64_C(9) << 30) + 3;
    fixture_write(&f, THIMBLE_MPI_POINTS_AFFINE, THIMBLE_SCALARS_MONTGOMERY);
    fixture_expect_sum(&f, FEW);
    fixture_free(&f);
}

typedef struct {
    pthread_t thread;
    uint64_t calls, done, total;
} progress_log;

static bool log_progress(void *context, uint64_t done, uint64_t total)
{
    progress_log *log = context;

    EXPECT(pthread_equal(pthread_self(), log->thread));
    EXPECT(log->done <= done && done <= total && (log->calls == 0 || total == log->total));
    *log = (progress_log){log->thread, log->calls + 1, done, total};
    return true;
}

/* Several pieces on each rank, and with few ranks several buffers of the stream. */
static void many_pieces_on_threads(const reference *group)
{
    enum { COUNT = 20011 };
    progress_log log = {.thread = pthread_self()};
    fixture f;

    fixture_new(&f, group, COUNT);
    f.exec = (thimble_exec){.size = sizeof f.exec,
                            .threads = 2 + (uint32_t)rank % 2,
                            .memory_limit = LEAST_MEMORY,
                            .progress = log_progress,
                            .progress_context = &log};
    f.files.check = THIMBLE_MPI_CHECK_SEEDED;
    f.files.seed[0] = (uint8_t)rank;
    fixture_write(&f, THIMBLE_UNCOMPRESSED, THIMBLE_MPI_SCALARS_BIG_ENDIAN);
    fixture_expect_sum(&f, COUNT);
    EXPECT(log.calls > 2 && log.done == log.total &&
           log.total == (uint64_t)(COUNT / ranks + (rank < COUNT % ranks)));
    fixture_free(&f);
}

static long peak_kibibytes(void)
{
    struct rusage usage;

    EXPECT(getrusage(RUSAGE_SELF, &usage) == 0);
    return usage.ru_maxrss;
}

static void memory_stays_under_the_limit(const reference *group)
{
    enum { SHARE_BYTES = 32 << 20, SLACK_FOR_MPI = 6 << 20 };
    const long before = peak_kibibytes();
    fixture f;

    if (is_edwards(group))
        return;
    fixture_new(&f, group, 0);
    make_sparse(&f, (uint64_t)ranks * SHARE_BYTES / (group->point_bytes + group->scalar_bytes));
    f.exec.memory_limit = LEAST_MEMORY;
    fixture_expect_sum(&f, 0);
    EXPECT(peak_kibibytes() - before < (LEAST_MEMORY + SLACK_FOR_MPI) / 1024);
    fixture_free(&f);
}

/* Two communicators work apart, and a message of the caller's that is under way is left alone. */
static void other_communicators(const reference *group)
{
    int sent = rank, received = -1;
    MPI_Request request;
    fixture f;

    fixture_new(&f, group, FEW - (size_t)rank % 2);
    fixture_write(&f, THIMBLE_COMPRESSED, THIMBLE_SCALARS_MONTGOMERY);
    MPI_Comm_split(MPI_COMM_WORLD, rank % 2, -rank, &f.comm);
    MPI_Irecv(&received, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, f.comm, &request);
    fixture_expect_sum(&f, f.count);

    int self;
    MPI_Comm_rank(f.comm, &self);
    MPI_Send(&sent, 1, MPI_INT, self, 0, f.comm);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    EXPECT(received == sent);
    MPI_Comm_free(&f.comm);
    fixture_free(&f);
}

static void optional_arguments(const reference *group)
{
    uint64_t sum[MAX_POINT_WORDS];
    fixture f;

    fixture_new(&f, group, FEW);
    fixture_write(&f, THIMBLE_COMPRESSED, THIMBLE_SCALARS_MONTGOMERY);
    f.exec.size = offsetof(thimble_exec, memory_limit);
    f.exec.memory_limit = 1; /* past its size, so not read */
    fixture_expect_sum(&f, FEW);
    EXPECT(thimble_mpi_msm_vartime(sum, f.size, NULL, f.curve, f.group, &f.files, FEW, f.comm, NULL) ==
           THIMBLE_OK);
    EXPECT(memcmp(sum, f.sum, f.size) == 0);
    fixture_free(&f);
}

void test_sums(const reference *group)
{
    every_count_up_to_a_few(group);
    memory_stays_under_the_limit(group); /* before anything raises the peak */
    empty_files(group);
    equal_and_empty_shares(group);
    offsets_past_32_bits(group);
    many_pieces_on_threads(group);
    other_communicators(group);
    optional_arguments(group);
}
