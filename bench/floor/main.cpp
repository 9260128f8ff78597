// thimble_bench_floor [--backend=NAME] [--largest=LOG2] [--seconds=S] [CURVE...]
// Prints a line of JSON for each curve: what products cost, and the time and plan of the G1 MSM at each size.
#include <chrono>
#include <cmath>
#include <set>

#include "common/curves.hpp"
#include "common/inputs.hpp"
#include "floor/probe.h"

// A build need not have every engine.
#define DECLARE_PROBES(curve)                                                                    \
    extern "C" __attribute__((weak)) const floor_probe curve##_probe_scalar, curve##_probe_ifma, \
        curve##_probe_twin;
BENCH_EACH_PAIRING_CURVE(DECLARE_PROBES)

namespace bench
{

static double seconds_of(auto work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The least seconds for one element. They are sampled between the MSMs, so that both meet the same machine.
struct Costs {
    const floor_probe &probe;
    double product = INFINITY, squaring = INFINITY;

    void sample()
    {
        constexpr size_t calls = 4096;
        product = std::min(product, seconds_of([&] { probe.multiply(calls); }) / calls / probe.lanes);
        squaring = std::min(squaring, seconds_of([&] { probe.square(calls); }) / calls / probe.lanes);
    }
};

// A small MSM is timed over many sets of scalars, so that no branch predictor can learn them.
template <class G> static double time_msm(size_t n, double seconds, auto between)
{
    const size_t sets = std::max<size_t>(1024 / n, 1);
    const auto points = cached_points<G>(n);
    const auto scalars = random_elements<typename G::Scalars>(n * sets);
    double least = INFINITY, spent = 0;
    for (unsigned rounds = 0; rounds < 3 || spent < seconds; rounds++) {
        const double taken = seconds_of([&] {
            typename G::Point sum;
            for (size_t i = 0; i < sets; i++)
                require(G::msm_vartime(&sum, points.data(), &scalars[i * n], n, &one_thread));
        });
        least = std::min(least, taken / sets);
        spent += taken;
        between();
    }
    return least;
}

template <class C>
static void measure(const floor_probe &scalar_probe, const floor_probe &probe, unsigned largest,
                    double seconds)
{
    Costs scalar{scalar_probe}, lanes{probe};
    std::printf(R"({"curve": "%s", "backend": "%s", "sizes": [)", C::name, thimble_backend());
    for (unsigned log_n = 4; log_n <= largest; log_n++) {
        const size_t n = size_t{1} << log_n;
        const double time = time_msm<typename C::G1>(n, seconds, [&] {
            scalar.sample();
            lanes.sample();
        });
        floor_plan plan;
        probe.plan(&plan, n);
        std::printf(R"({"log_n": %u, "seconds": %g, "method": "%s", )", log_n, time, plan.method);
        std::printf(R"("chunks": %zu, "terms": %zu, "bits": %zu, "windows": %zu, "parts": %zu}%s)",
                    plan.chunks, plan.terms, plan.bits, plan.windows, plan.parts,
                    log_n < largest ? ", " : "");
    }
    std::printf(R"(], "scalar": [%g, %g], "lanes": [%g, %g]})", scalar.product, scalar.squaring,
                lanes.product, lanes.squaring);
    std::puts("");
    std::fflush(stdout);
}

} // namespace bench

int main(int argc, char **argv)
{
    using namespace bench;
    take_backend(argc, argv);
    const unsigned largest = std::stoul(take_option(argc, argv, "largest", "20"));
    const double seconds = std::stod(take_option(argc, argv, "seconds", "1"));
    const std::set<std::string> wanted(argv + 1, argv + argc);
    const std::string backend = thimble_backend();
    for (const std::string &name : wanted) {
        if (!thimble_curve_group(name.c_str(), 1))
            fail("this build has no pairing curve called " + name);
    }

#define MEASURE(curve)                                                       \
    if (wanted.empty() || wanted.contains(#curve))                           \
        measure<curve>(curve##_probe_scalar,                                 \
                       backend == "x86_64-ifma"      ? curve##_probe_ifma    \
                       : backend == "portable-lanes" ? curve##_probe_twin    \
                                                     : curve##_probe_scalar, \
                       largest, seconds);
    BENCH_EACH_PAIRING_CURVE(MEASURE)
}
