// A fixture that repeats a suite for each function that takes a thimble_exec.
#pragma once

#include "support/fixtures.hpp"
#include "support/jobs.hpp"

/// How many times more terms make an MSM long work on the vector back end than on the others.
inline size_t long_work_factor()
{
    return std::string(thimble_backend()) == "x86_64-ifma" ? 8 : 1;
}

struct JobTest : testing::TestWithParam<std::string> {
    const Job &job = job_named(GetParam());
    thimble_exec exec = with_threads(1);

    /// The bytes that a call used beyond the object that it returned.
    static size_t working_memory(const Usage &usage)
    {
        return usage.peak_bytes - usage.live_bytes;
    }
};

#define FOR_EACH_JOB(suite) FOR_EACH(suite, testing::ValuesIn(job_names()))
