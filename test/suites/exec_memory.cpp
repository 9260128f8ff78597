// Ceilings, scratch, and allocations that fail.
#include "support/guarded.hpp"
#include "support/job_test.hpp"
#include "support/terms.hpp"

using ExecMemory = JobTest;
FOR_EACH_JOB(ExecMemory);

TEST_P(ExecMemory, FitsAnyCeiling)
{
    for (const size_t limit : {size_t{1}, 500 + rng().index(5000), 5000 + rng().index(100000), SIZE_MAX}) {
        exec.threads = 1 + rng().index(4);
        exec.memory_limit = limit;
        const Job::Report report = job.watch(&exec);
        ASSERT_EQ(report.outcome, job.expected) << limit;
        ASSERT_LE(working_memory(report.usage), limit);
    }
}

TEST_P(ExecMemory, ScratchTakesThePlaceOfTheHeap)
{
    for (const Place place : byte_places) {
        exec.threads = 1 + rng().index(4);
        exec.scratch_size = 1 + rng().index(size_t{2000} << (4 * rng().index(3)));
        const Guarded scratch(blank(exec.scratch_size), place);
        exec.scratch = scratch.out();
        const Job::Report report = job.watch(&exec);
        ASSERT_EQ(report.outcome, job.expected) << exec.scratch_size;
        ASSERT_EQ(working_memory(report.usage), 0U) << exec.scratch_size;
    }
}

TEST_P(ExecMemory, EachAllocationMayFail)
{
    exec.threads = job.stack_only ? 1 : 2;
    const Usage usual = job.watch(&exec).usage;
    if (job.stack_only) {
        exec.threads = 3;
        EXPECT_EQ(usual.allocations + job.watch(&exec).usage.allocations, 0U);
    }
    for (size_t i = 0; i < usual.allocations; i++) {
        for (const size_t end : {i + 1, SIZE_MAX}) {
            // A call may make do with less, unless it has an object to return and gets nothing.
            const Outcome outcome = job.watch(&exec, {{i, end}, {}}).outcome;
            const bool hopeless = usual.live_bytes > 0 && i == 0 && end == SIZE_MAX;
            ASSERT_EQ(outcome, outcome.status == THIMBLE_OK && !hopeless ? job.expected
                                                                         : job.refused(THIMBLE_ERR_MEMORY))
                << i;
        }
    }
}

using ExecCeiling = GroupTest;
FOR_EACH_GROUP(ExecCeiling);

// The call is cancelled at its first report, by when it has taken its memory.
TEST_P(ExecCeiling, TheDefaultIs60MiBForAMillionPoints)
{
    constexpr size_t block = 256;
    const size_t copies = rounds(4096);
    const Terms terms(g, block);
    const Bytes points = terms.points.repeated(copies);
    const Bytes scalars = terms.scalars.repeated(copies);
    for (const uint32_t threads : {1, 64}) {
        thimble_exec exec = with_threads(threads);
        exec.executor = [](void *, thimble_worker, void *, uint32_t) {};
        exec.progress = [](void *, uint64_t done, uint64_t) { return done == 0; };
        const Watch watch;
        EXPECT_EQ(g.sum(g.msm_vartime, points, scalars, block * copies, &exec).status, THIMBLE_ERR_CANCELLED);
        EXPECT_GT(Watch::usage().peak_bytes, 0U);
        EXPECT_LE(Watch::usage().peak_bytes, size_t{60} << 20U);
    }
}

TEST_P(ExecCeiling, AppliesWithinLargerScratch)
{
    const Terms terms(g, 200);
    Bytes scratch = blank(1 << 20);
    thimble_exec exec = with_threads(2);
    exec.scratch = scratch.data();
    exec.scratch_size = scratch.size();
    exec.memory_limit = 10000;
    EXPECT_EQ(g.sum(g.msm_vartime, terms.points, terms.scalars, terms.size(), &exec), success(terms.sum()));
    const size_t untouched = std::count(scratch.begin(), scratch.end(), blank(1)[0]);
    EXPECT_LE(scratch.size() - untouched, exec.memory_limit);
}
