// thimble_bench_engines [--backends=FIRST,SECOND] [--seconds=S] [--list] [FILTER]
// Times each operation that both engines have on two back ends, in turns.
#include "common/curves.hpp"
#include "common/inputs.hpp"
#include "common/selection.hpp"
#include "engines/probe.h"

#define DECLARE_PROBES(curve)                                                        \
    extern "C" const probe bench_##curve##_g1_probes[], bench_##curve##_g2_probes[], \
        bench_##curve##_pairing_probes[];
BENCH_EACH_PAIRING_CURVE(DECLARE_PROBES)

namespace bench
{

constexpr size_t calls_per_turn = 16, fewest_rounds = 3;

struct Race {
    std::array<std::string, 2> backends;
    Selection selection;

    // Every call of a turn has another scalar, so that no branch predictor can learn one.
    template <class C> void run(const char *unit, const probe *probes, void *out, probe_inputs in)
    {
        const auto scalars = random_elements<typename C::Fr>(calls_per_turn);
        for (const probe *each = probes; each->name; each++) {
            const std::string name = std::string(C::name) + "/" + unit + "." + each->name;
            if (!each->has_work || !selection.runs(name, heading()))
                continue;
            const auto least = least_microseconds([&] {
                for (const auto &k : scalars) {
                    in.k = &k;
                    each->run(out, &in);
                }
            });
            std::printf("| %-31s | %11.1f µs | %11.1f µs | %5.2fx | %-14s | %-8s |\n", name.c_str(), least[0],
                        least[1], least[0] / least[1], backends[least[1] < least[0]].c_str(),
                        each->chooses_residues ? "residues" : "scalars");
        }
    }

  private:
    std::array<double, 2> least_microseconds(auto turn) const
    {
        std::array<double, 2> least = {INFINITY, INFINITY};
        const auto start = Selection::Clock::now();
        for (size_t round = 0; round < fewest_rounds || selection.has_time_since(start); round++) {
            for (size_t side = 0; side < backends.size(); side++) {
                select_backend(backends[side]);
                const auto before = Selection::Clock::now();
                turn();
                const std::chrono::duration<double, std::micro> time = Selection::Clock::now() - before;
                least[side] = std::min(least[side], time.count() / calls_per_turn);
            }
        }
        return least;
    }

    std::string heading() const
    {
        char titles[128];
        std::snprintf(titles, sizeof titles, "| %-31s | %14s | %14s |  ratio | %-14s | chosen   |\n", "work",
                      backends[0].c_str(), backends[1].c_str(), "faster");
        return std::string("thimble ") + thimble_version() +
               ". A back end runs residues here if it has them, even where the library has chosen "
               "scalars.\n\n" +
               titles +
               "| ------------------------------- | -------------- | -------------- | ------ | "
               "-------------- | "
               "-------- |";
    }
};

template <class C, class G> static void race_group(Race &race, const probe *probes)
{
    const auto affine = random_points<G>(1);
    const auto points = projective<G>(affine);
    typename G::Point out;
    race.run<C>(G::name, probes, &out, {points.data(), affine.data(), nullptr, nullptr});
}

template <class C> static void race_pairing(Race &race, const probe *probes)
{
    const auto p = random_points<typename C::G1>(1)[0];
    const auto q = random_points<typename C::G2>(1)[0];
    typename C::Gt element, out;
    static_assert(sizeof out == sizeof(typename C::Miller));
    C::pairing(&element, &p, &q);
    race.run<C>("pairing", probes, &out, {&element, &p, &q, nullptr});
}

} // namespace bench

int main(int argc, char **argv)
{
    using namespace bench;
    const std::string names = take_option(argc, argv, "backends", "x86_64-adx,x86_64-ifma");
    const size_t comma = names.find(',');
    if (comma == std::string::npos)
        fail("--backends needs two names, such as portable,x86_64-adx");
    Race race{{names.substr(0, comma), names.substr(comma + 1)}, {argc, argv, "0.5", "."}};
    for (size_t side = 0; side < race.backends.size() && !race.selection.lists(); side++)
        select_backend(race.backends[side], ". The residue engine needs a CPU with AVX-512 IFMA, and "
                                            "--backends FIRST,SECOND compares other back ends");

#define RACE(curve)                                                \
    race_group<curve, curve::G1>(race, bench_##curve##_g1_probes); \
    race_group<curve, curve::G2>(race, bench_##curve##_g2_probes); \
    race_pairing<curve>(race, bench_##curve##_pairing_probes);
    BENCH_EACH_PAIRING_CURVE(RACE)
    race.selection.require_a_match();
}
