// One call of each function that takes a thimble_exec, so that the rules of thimble_exec are tested on all.
#pragma once

#include "support/subject.hpp"
#include "support/watch.hpp"

#include <functional>

struct Job {
    /// Makes the call, then turns its output into bytes that can be compared, releasing any object.
    [[nodiscard]] Outcome run(Exec exec) const;

    struct Report {
        Outcome outcome;
        Usage usage; ///< Of the call alone, whose object is still live.
    };

    /// The same under a Watch. Throws if memory or a thread is left behind.
    [[nodiscard]] Report watch(Exec exec, const Faults &faults = {}) const;

    /// What run gives after a failure with this status.
    [[nodiscard]] Outcome refused(Status status) const;

    std::function<Outcome(Exec)> call;
    Outcome expected;
    Bytes after_failure;
    std::function<Bytes(const Outcome &)> read = [](const Outcome &raw) { return raw.out; };
    bool stack_only = false; ///< The contract promises that it works without the heap.
};

std::vector<std::string> job_names();

/// Jobs are made on first use, from a random stream of their own. That use must not race with another.
const Job &job_named(const std::string &name);
