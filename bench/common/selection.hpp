// The arguments of a program that prints its own table: [--seconds=S] [--list] [FILTER].
#pragma once

#include <regex.h>

#include <chrono>
#include <cmath>

#include "common/support.hpp"

namespace bench
{

class Selection
{
  public:
    using Clock = std::chrono::steady_clock;

    Selection(int argc, char **argv, const char *usual_seconds, const char *usual_filter)
    {
        const std::string text = take_option(argc, argv, "seconds", usual_seconds);
        char *end;
        seconds = std::strtod(text.c_str(), &end);
        if (*end != '\0' || !std::isfinite(seconds) || seconds <= 0)
            fail("--seconds needs a positive number");

        const char *pattern = nullptr;
        for (int i = 1; i < argc; i++) {
            if (std::string_view(argv[i]) == "--list")
                only_lists = true;
            else if (argv[i][0] == '-' || pattern)
                fail(std::string("unexpected argument ") + argv[i] + "; --help names the options");
            else
                pattern = argv[i];
        }
        if (regcomp(&filter, pattern ? pattern : usual_filter, REG_EXTENDED | REG_NOSUB) != 0)
            fail("the filter is not a regex");
    }

    Selection(const Selection &) = delete;

    ~Selection()
    {
        regfree(&filter);
    }

    // Whether to run this row. The first that runs prints the heading, and under --list none does.
    bool runs(const std::string &row, const std::string &heading)
    {
        if (regexec(&filter, row.c_str(), 0, nullptr, 0) != 0)
            return false;
        if (only_lists || !matched)
            std::puts((only_lists ? row : heading).c_str());
        matched = true;
        std::fflush(stdout);
        return !only_lists;
    }

    bool lists() const
    {
        return only_lists;
    }

    bool has_time_since(Clock::time_point start) const
    {
        return std::chrono::duration<double>(Clock::now() - start).count() < seconds;
    }

    void require_a_match() const
    {
        if (!matched)
            fail("no row matches; --list . names them all");
    }

  private:
    regex_t filter;
    double seconds;
    bool only_lists = false, matched = false;
};

} // namespace bench
