// Failing, and choosing how the library runs.
#pragma once

#include <thimble/thimble.h>

#include <cstdio>
#include <cstdlib>
#include <source_location>
#include <string>
#include <string_view>

namespace bench
{

[[noreturn]] inline void fail(const std::string &message)
{
    std::fprintf(stderr, "error: %s\n", message.c_str());
    std::exit(EXIT_FAILURE);
}

// The time of a call that failed means nothing, so a failure ends the run.
inline void require(thimble_status status, std::source_location at = std::source_location::current())
{
    if (status != THIMBLE_OK)
        fail(std::string(at.file_name()) + ":" + std::to_string(at.line()) + ": " +
             thimble_status_message(status));
}

// Removes --name=VALUE from the arguments, and returns VALUE.
inline std::string take_option(int &argc, char **argv, const std::string &name, std::string otherwise)
{
    const std::string prefix = "--" + name + "=";
    int kept = 1;
    for (int i = 1; i < argc; i++) {
        if (std::string_view(argv[i]).starts_with(prefix))
            otherwise = argv[i] + prefix.size();
        else
            argv[kept++] = argv[i];
    }
    argc = kept;
    return otherwise;
}

inline void select_backend(const std::string &name, const std::string &advice = "")
{
    if (thimble_backend_select(name.c_str()) != THIMBLE_OK)
        fail("this build or CPU has no back end called " + name + advice);
}

// Removes --backend=NAME from the arguments, and obeys it.
inline void take_backend(int &argc, char **argv)
{
    select_backend(take_option(argc, argv, "backend", thimble_backend()));
}

constexpr thimble_exec on_threads(uint32_t threads)
{
    thimble_exec exec{};
    exec.size = sizeof exec;
    exec.threads = threads;
    return exec;
}

inline constexpr thimble_exec one_thread = on_threads(1);

} // namespace bench
