// Checks the residue engine's twin against GMP, or its assembly against the twin, on each curve or on one.
#include "residues/trials.hpp"

#include <thimble/thimble.h>

#include <cstdio>
#include <functional>

namespace residues
{
namespace
{

constexpr int EXIT_SKIPPED = 77;

struct Tally {
    /// Runs a trial for the effort's share of the rounds, but at least once on each kind of input.
    void repeat(const std::string &name, size_t count, const std::function<void(size_t)> &trial)
    {
        rng().restart(name);
        routines++;
        for (size_t round = 0; round < std::max<size_t>(6, rounds(count)); round++) {
            try {
                trial(round);
            } catch (const std::exception &failure) {
                std::fprintf(stderr, "%s, round %zu: %s\n", name.c_str(), round, failure.what());
                failures++;
                return;
            }
        }
    }

    unsigned routines = 0, failures = 0;
};

void try_curve(Tally &tally, const subject &source, bool with_assembly)
{
    const std::string curve = source.curve;
    const size_t count = 60;

    std::fprintf(stderr, "%s\n", source.curve); // ahead of the work, so that a crash has an address
    rng().restart(curve);
    const Bases bases(source);
    std::optional<Meaning> meaning;
    const Trials trials = {source, bases, with_assembly ? nullptr : &meaning.emplace(curve)};

    for (const routine *kernel = source.kernels; kernel->name != nullptr; kernel++) {
        const auto trial = kernel->name == std::string("enter") ? &Trials::enter : &Trials::formula;
        tally.repeat(curve + " " + kernel->name, count,
                     [&](size_t round) { (trials.*trial)(*kernel, round); });
    }
    tally.repeat(curve + " enter_array", count, [&](size_t round) { trials.enter_array(round); });
    tally.repeat(curve + " leave_array", count, [&](size_t round) { trials.leave_array(round); });
}

int run(bool with_assembly, const std::string &only)
{
    Tally tally;

    if (with_assembly && thimble_backend_select("x86_64-ifma") != THIMBLE_OK) {
        std::puts(
            "Skipped: the assembly needs AVX-512 IFMA, which this CPU lacks. scripts/emulate can run it.");
        return EXIT_SKIPPED;
    }
    if (!with_assembly && thimble_backend_select("portable") != THIMBLE_OK) {
        return EXIT_FAILURE;
    }
    std::fprintf(stderr, "THIMBLE_TEST_SEED=%s\n", std::to_string(run_seed()).c_str());
    for (const subject *const *source = subjects; *source != nullptr; source++) {
        if (only.empty() || only == (*source)->curve) {
            try_curve(tally, **source, with_assembly);
        }
    }
    if (tally.routines == 0) {
        std::fprintf(stderr, "no curve %s in this build\n", only.c_str());
        return EXIT_FAILURE;
    }
    tally.repeat("select", 96, [&](size_t round) { try_select(with_assembly, round); });
    tally.repeat("lookup", 96, [&](size_t round) { try_lookup(with_assembly, round); });
    std::printf("%u routines, %u failed\n", tally.routines, tally.failures);
    return tally.failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace
} // namespace residues

int main(int argc, char **argv)
{
    const std::string implementation = argc > 1 ? argv[1] : "";

    if (argc > 3 || (implementation != "twin" && implementation != "ifma")) {
        std::fprintf(stderr, "usage: %s twin|ifma [CURVE]\n", argv[0]);
        return EXIT_FAILURE;
    }
    return residues::run(implementation == "ifma", argc > 2 ? argv[2] : "");
}
