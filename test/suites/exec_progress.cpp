// Progress reports, and cancellation.
#include "support/job_test.hpp"
#include "support/terms.hpp"

#include <atomic>
#include <thread>

namespace
{

/// Holds each report to the contract, and cancels at one. Its plain members show a race to the sanitizer.
struct Observer {
    size_t cancel_at = SIZE_MAX;
    size_t reports = 0;
    uint64_t done = 0;
    uint64_t total = 0;
    uint64_t longest_step = 0;
    std::atomic<bool> busy{false};

    void attach(thimble_exec &exec)
    {
        exec.progress = [](void *self, uint64_t now, uint64_t all) {
            return static_cast<Observer *>(self)->hear(now, all);
        };
        exec.progress_context = this;
    }

    bool hear(uint64_t now, uint64_t all)
    {
        EXPECT_FALSE(busy.exchange(true, std::memory_order_relaxed)) << "two reports at once";
        EXPECT_LE(reports, cancel_at) << "a report after cancellation";
        EXPECT_TRUE(reports == 0 || all == total) << "the total changed from " << total << " to " << all;
        EXPECT_GE(now, done);
        EXPECT_LE(now, all);
        longest_step = std::max(longest_step, now - done);
        done = now;
        total = all;
        const bool go_on = reports++ < cancel_at;
        std::this_thread::yield();
        busy.store(false, std::memory_order_relaxed);
        return go_on;
    }
};

} // namespace

using ExecProgress = JobTest;
FOR_EACH_JOB(ExecProgress);

TEST_P(ExecProgress, EndsAtTheTotal)
{
    for (const auto &[threads, limit] : {std::pair(1, 0), std::pair(4, 0), std::pair(2, 20000)}) {
        Observer observer;
        observer.attach(exec);
        exec.threads = threads;
        exec.memory_limit = limit;
        ASSERT_EQ(job.run(&exec), job.expected);
        ASSERT_GT(observer.reports, 0U);
        ASSERT_EQ(observer.done, observer.total);
    }
}

TEST_P(ExecProgress, CancelsAtAnyReport)
{
    Observer whole;
    whole.attach(exec);
    ASSERT_EQ(job.run(&exec), job.expected);
    ASSERT_GT(whole.reports, 0U);
    const size_t middle = rng().index(whole.reports);
    for (const auto &[threads, when] : {std::pair(1, middle), std::pair(1, whole.reports - 1),
                                        std::pair(4, size_t{0}), std::pair(4, middle)}) {
        Observer observer{when};
        observer.attach(exec);
        exec.threads = threads;
        const Outcome outcome = job.watch(&exec).outcome;

        // With more threads, the work may be cut differently and end before that report.
        ASSERT_EQ(outcome, observer.reports > when ? job.refused(THIMBLE_ERR_CANCELLED) : job.expected)
            << when;
        ASSERT_TRUE(threads > 1 || observer.reports > when);
    }
}

using ExecReports = GroupTest;
FOR_EACH_GROUP(ExecReports);

TEST_P(ExecReports, ComeOftenDuringLongWork)
{
    for (const auto &[sum, n] :
         {std::pair(g.msm, size_t{150}), std::pair(g.msm_vartime, 1000 * long_work_factor())}) {
        const Terms terms(g, n);
        thimble_exec exec = with_threads(1);
        Observer observer;
        observer.attach(exec);
        ASSERT_EQ(g.sum(sum, terms.points, terms.scalars, n, &exec), success(terms.sum()));
        EXPECT_LE(observer.longest_step, observer.total / 2);
    }
}

TEST_P(ExecReports, EndAtTheTotalWhenThereIsLittleToDo)
{
    for (const Sum sum : {g.msm, g.msm_vartime}) {
        for (const Terms &terms :
             {Terms(g, 0), Terms(g, 1), Terms(g, 300, sum == g.msm ? "bits" : "zero scalars")}) {
            thimble_exec exec = with_threads(2);
            Observer observer;
            observer.attach(exec);
            ASSERT_EQ(g.sum(sum, terms.points, terms.scalars, terms.size(), &exec), success(terms.sum()));
            EXPECT_EQ(observer.done, observer.total);
            EXPECT_TRUE(observer.reports > 0 || terms.size() == 0);
        }
    }
}
