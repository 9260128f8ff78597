// A thimble_exec from an older or a newer release, or a malformed one.
#include "support/guarded.hpp"
#include "support/job_test.hpp"

#include <cstring>

struct ExecLayout : JobTest {
    /// The first bytes of exec, padded with zeros, that claim to have this size.
    [[nodiscard]] Bytes image(uint32_t size) const
    {
        Bytes bytes(std::max<size_t>(size, sizeof exec));
        std::memcpy(bytes.data(), &exec, sizeof exec);
        std::memcpy(bytes.data(), &size, sizeof size);
        return bytes;
    }

    [[nodiscard]] Outcome run(const Bytes &bytes) const
    {
        return job.run(In(Guarded(bytes, Place::before_guard).in()));
    }
};
FOR_EACH_JOB(ExecLayout);

TEST_P(ExecLayout, NullMeansTheDefault)
{
    EXPECT_EQ(job.run(nullptr), job.expected);
}

TEST_P(ExecLayout, MembersPastTheSizeAreNotRead)
{
    EXPECT_EQ(run(image(8).slice(0, 8)), job.expected);
    exec.progress = [](void *, uint64_t, uint64_t) { return false; };
    EXPECT_EQ(run(image(offsetof(thimble_exec, progress))), job.expected);
}

TEST_P(ExecLayout, UnknownMembersMustBeZero)
{
    EXPECT_EQ(run(image(4096)), job.expected);
    for (const size_t i : {sizeof exec, sizeof exec + 7, size_t{4095}}) {
        EXPECT_EQ(run(image(4096).replaced(i, {1})), job.refused(THIMBLE_ERR_UNSUPPORTED)) << i;
    }
}

TEST_P(ExecLayout, BadSizes)
{
    for (const uint32_t size : {0U, 4U, 7U, 9U, uint32_t{sizeof exec - 1}, 4097U, 4104U, UINT32_MAX}) {
        exec.size = size;
        EXPECT_EQ(job.run(&exec), job.refused(THIMBLE_ERR_ARGUMENT)) << size;
    }
}

TEST_P(ExecLayout, ScratchSizeWithoutScratch)
{
    exec.scratch_size = 1;
    EXPECT_EQ(job.run(&exec), job.refused(THIMBLE_ERR_ARGUMENT));
}
