// Calls that overlap, nest, or follow a fork. The library has no pool or lock that these could trip over.
#include "support/job_test.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <thread>

using ExecCallers = JobTest;
FOR_EACH_JOB(ExecCallers);

TEST_P(ExecCallers, ShareInputsWhileTheBackEndChanges)
{
    const std::array<const char *, 2> backends = {"portable", thimble_backend()};
    exec.threads = 2;
    std::atomic<int> running{2};
    const auto call = [&] {
        EXPECT_EQ(job.run(&exec), job.expected);
        running.fetch_sub(1, std::memory_order_relaxed);
    };
    std::thread first(call);
    std::thread second(call);
    for (size_t i = 0; running.load(std::memory_order_relaxed) > 0; i++) {
        EXPECT_EQ(thimble_backend_select(backends[i % 2]), THIMBLE_OK);
        std::this_thread::sleep_for(std::chrono::microseconds(100));
    }
    first.join();
    second.join();
    EXPECT_EQ(thimble_backend_select(backends[1]), THIMBLE_OK);
}

TEST_P(ExecCallers, CallAgainFromAProgressReport)
{
    struct Nest {
        const Job &job;
        bool entered;
    } nest{job, false};
    exec.threads = 3;
    exec.progress_context = &nest;
    exec.progress = [](void *context, uint64_t, uint64_t) {
        Nest &self = *static_cast<Nest *>(context);
        if (!std::exchange(self.entered, true)) {
            // Two calls need twice the stack, so the inner one has a thread of its own.
            const thimble_exec inner = with_threads(2);
            std::thread([&] { EXPECT_EQ(self.job.run(&inner), self.job.expected); }).join();
        }
        return true;
    };
    EXPECT_EQ(job.run(&exec), job.expected);
    EXPECT_TRUE(nest.entered);
}

TEST(ExecFork, TheChildWorksEvenIfACallWasUnderWay)
{
    if (sanitized || emulated) {
        GTEST_SKIP() << "forking a threaded process is unreliable under the sanitizers and QEMU";
    }
    const Job &job = job_named(subject().has_pairing() ? "kzg_open_vartime" : "point_msm_vartime");
    const thimble_exec exec = with_threads(3);
    ASSERT_EQ(job.run(&exec), job.expected);
    std::atomic<bool> forking{true};
    std::thread busy([&] {
        while (forking) {
            EXPECT_EQ(job.run(&exec), job.expected);
        }
    });
    for (int i = 0; i < 8; i++) {
        const pid_t child = fork();
        if (child == 0) {
            alarm(120);
            _exit(job.run(&exec) == job.expected ? 0 : 1);
        }
        int status = -1;
        EXPECT_EQ(waitpid(child, &status, 0), child);
        EXPECT_EQ(status, 0);
    }
    forking = false;
    busy.join();
}
