// Thread counts, threads that cannot be created, and the caller's own executor.
#include "support/job_test.hpp"
#include "support/pairs.hpp"
#include "support/terms.hpp"

#include <sched.h>

#include <thread>

namespace
{

/// An executor that starts at most `most` of the workers, in turn or at once.
struct Executor {
    uint32_t most;
    bool concurrent;
    uint32_t largest_count = 0;

    static void run(void *context, thimble_worker worker, void *work, uint32_t count)
    {
        Executor &self = *static_cast<Executor *>(context);
        self.largest_count = std::max(self.largest_count, count);
        std::vector<std::thread> threads;
        for (uint32_t i = 0; i < std::min(count, self.most); i++) {
            if (self.concurrent) {
                threads.emplace_back(worker, work);
            } else {
                worker(work);
            }
        }
        for (std::thread &thread : threads) {
            thread.join();
        }
    }
};

} // namespace

using ExecThreads = JobTest;
FOR_EACH_JOB(ExecThreads);

TEST_P(ExecThreads, AnyCountGivesTheSameResult)
{
    for (const uint32_t threads : {1U, 2U, 5U, 300U, UINT32_MAX}) {
        exec.threads = threads;
        const Job::Report report = job.watch(&exec);
        ASSERT_EQ(report.outcome, job.expected) << threads;
        ASSERT_LT(report.usage.peak_threads, std::min(threads, 1024U));
    }
}

TEST_P(ExecThreads, ThoseThatCannotBeCreatedCostSpeedOnly)
{
    exec.threads = 4;
    for (const Refusals &refusals : {refuse_all, Refusals{0, 1}, Refusals{1, SIZE_MAX}}) {
        ASSERT_EQ(job.watch(&exec, {{}, refusals}).outcome, job.expected) << refusals.first;
    }
}

TEST_P(ExecThreads, AnExecutorMayStartAllSomeOrNone)
{
    for (Executor executor :
         {Executor{UINT32_MAX, true}, Executor{UINT32_MAX, false}, Executor{1, true}, Executor{0, false}}) {
        exec.threads = 4;
        exec.executor = Executor::run;
        exec.executor_context = &executor;

        // std::thread creates its threads inside the C++ library, where a Watch does not see them.
        const Job::Report report = job.watch(&exec);
        ASSERT_EQ(report.outcome, job.expected) << executor.most;
        ASSERT_EQ(report.usage.threads, 0U);
        ASSERT_LE(executor.largest_count, exec.threads);
    }
}

struct ExecSharing : CurveTest {
    /// The most threads that an MSM has at once, beside the caller's.
    [[nodiscard]] size_t threads_of(Sum sum, size_t n, Exec exec) const
    {
        const Terms terms(g1, n);
        const Watch watch;
        EXPECT_EQ(g1.sum(sum, terms.points, terms.scalars, n, exec), success(terms.sum()));
        return Watch::usage().peak_threads;
    }
};

TEST_F(ExecSharing, LongWorkUsesTheThreadsThatItIsGiven)
{
    const thimble_exec exec = with_threads(3);
    EXPECT_EQ(threads_of(g1.msm_vartime, 2000, &exec), 2U);
    EXPECT_EQ(threads_of(g1.msm, 150, &exec), 2U);
}

using ExecPairings = PairingTest;

TEST_F(ExecPairings, UseTheThreadsThatTheyAreGiven)
{
    const thimble_exec exec = with_threads(3);
    const Pairs pairs(100);
    const Watch watch;
    EXPECT_EQ(outcome(gt.size, pairing.pairing_product, pairs.p, pairs.q, pairs.size(), &exec),
              success(gt.of(pairs.product())));
    EXPECT_EQ(Watch::usage().peak_threads, 2U);
}

TEST_F(ExecSharing, MoreThreadsThanWindowsStillHelp)
{
    const size_t copies = 128 * long_work_factor();
    const Terms terms(g1, 256);
    const Bytes points = terms.points.repeated(copies);
    const Bytes scalars = terms.scalars.repeated(copies);
    const thimble_exec exec = with_threads(300);
    const Watch watch;
    EXPECT_EQ(g1.sum(g1.msm_vartime, points, scalars, copies * terms.size(), &exec),
              success(copies * terms.sum()));
    EXPECT_GT(Watch::usage().peak_threads, 40U);
}

TEST_F(ExecSharing, TheConstantTimeSumIsThreadedOnlyOnRequest)
{
    EXPECT_EQ(threads_of(g1.msm, 150, nullptr), 0U);
}

TEST_F(ExecSharing, TheDefaultIsTheCpusThatTheProcessMayUse)
{
    cpu_set_t allowed;
    ASSERT_EQ(sched_getaffinity(0, sizeof allowed, &allowed), 0);
    const size_t cpus = CPU_COUNT(&allowed);
    const size_t helpers = threads_of(g1.msm_vartime, 2000, nullptr);
    EXPECT_LT(helpers, cpus);
    EXPECT_EQ(helpers > 0, cpus > 1);

    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_EQ(threads_of(g1.msm_vartime, 2000, nullptr), 0U);
    ASSERT_EQ(sched_setaffinity(0, sizeof allowed, &allowed), 0);
}
