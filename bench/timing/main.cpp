// thimble_bench_timing [--backend=NAME] [--seconds=S] [--list] [FILTER]
// Times calls on fixed secrets and on random ones, in random order, and tests whether the times differ.
#ifdef __x86_64__
#include <x86intrin.h>
#endif

#include "common/curves.hpp"
#include "common/inputs.hpp"
#include "common/selection.hpp"
#include "timing/welch.hpp"

namespace bench
{

constexpr size_t pool_size = 1024, calls_per_class = 64;
constexpr double suspect_t = 4.5, leaking_t = 10;
constexpr const char *one_of_each_family = "^(bls12_381|bn254|bls24_315|bw6_761|bandersnatch|p256)/";

enum Class { ZERO, FIXED, RANDOM, CLASSES };
using Samples = std::array<std::vector<double>, CLASSES>;

static uint64_t ticks()
{
#ifdef __x86_64__
    _mm_lfence();
    const uint64_t now = __rdtsc();
    _mm_lfence();
    return now;
#else
    return Selection::Clock::now().time_since_epoch().count();
#endif
}

// Secret{} is the scalar 0, or the identity of a group. The other fixed secret is the pool's first.
// Every call of a batch has its own copy, made beforehand, so that no class is nearer in the cache.
template <class Secret>
static Samples sample(const Selection &selection, const std::vector<Secret> &pool, auto call)
{
    std::mt19937_64 random(std::random_device{}());
    std::array<size_t, CLASSES * calls_per_class> classes;
    std::array<uint64_t, classes.size()> times;
    std::vector<Secret> secrets(classes.size());
    for (size_t i = 0; i < classes.size(); i++)
        classes[i] = i % CLASSES;

    Samples samples;
    const auto start = Selection::Clock::now();
    for (size_t batch = 0; batch < 2 || selection.has_time_since(start); batch++) {
        std::ranges::shuffle(classes, random);
        for (size_t i = 0; i < classes.size(); i++)
            secrets[i] =
                classes[i] == ZERO ? Secret{} : pool[classes[i] == FIXED ? 0 : random() % pool.size()];
        for (size_t i = 0; i < classes.size(); i++) {
            const uint64_t before = ticks();
            call(secrets[i]);
            times[i] = ticks() - before;
        }
        for (size_t i = 0; batch > 0 && i < classes.size(); i++) // The first batch warms up.
            samples[classes[i]].push_back(times[i]);
    }
    return samples;
}

struct Report {
    Selection selection;
    size_t rows = 0, missed_controls = 0;

    void test(const std::string &name, auto make_pool, auto call)
    {
        if (!selection.runs(name, heading()))
            return;
        const double t = std::ranges::max(measure(name, make_pool(), call));
        std::printf("%-19s |\n", t > leaking_t   ? "LEAKS"
                                 : t > suspect_t ? "suspect: run longer"
                                                 : "no leak seen");
        rows++;
    }

    void control(const std::string &name, const auto &pool, auto call)
    {
        const auto seen =
            std::ranges::count_if(measure(name, pool, call), [](double t) { return t > leaking_t; });
        constexpr const char *verdicts[] = {"control: MISSED", "control: one of two", "control: detected"};
        std::printf("%-19s |\n", verdicts[seen]);
        missed_controls += seen == 0;
    }

  private:
    static std::string heading()
    {
        return std::string("thimble ") + thimble_version() + " on " + thimble_backend() +
               ". Each |t| is the largest for that secret against random ones.\n\n"
               "| work                              |  samples | t, zero | t, fixed | verdict             |\n"
               "| --------------------------------- | -------- | ------- | -------- | ------------------- |";
    }

    // Prints a row up to its verdict, and returns the largest |t| of each fixed class.
    std::array<double, 2> measure(const std::string &name, const auto &pool, auto call) const
    {
        const Samples samples = sample(selection, pool, call);
        const double zero = largest_t(samples[ZERO], samples[RANDOM]);
        const double fixed = largest_t(samples[FIXED], samples[RANDOM]);
        std::printf("| %-33s | %8zu | %7.1f | %8.1f | ", name.c_str(), CLASSES * samples[ZERO].size(), zero,
                    fixed);
        return {zero, fixed};
    }
};

template <class C> static auto scalars()
{
    return random_elements<typename C::Fr>(pool_size);
}

// On an Edwards curve, zero bytes are not the identity.
template <class G> struct SecretPoint : G::Point {
    SecretPoint()
    {
        G::identity(this);
    }
};

template <class G> static auto points()
{
    std::vector<SecretPoint<G>> all;
    for (const auto &p : cached_points<G>(pool_size))
        G::from_affine(&all.emplace_back(), &p);
    return all;
}

template <class C, class G> static void test_group(Report &report)
{
    const std::string prefix = std::string(C::name) + "/" + G::name + "_";
    typename G::Point p, out;
    G::mul_generator(&p, &scalars<C>()[1]);
    report.test(prefix + "mul", scalars<C>, [&](const auto &k) { G::mul(&out, &p, &k); });
    report.test(prefix + "mul_generator", scalars<C>, [&](const auto &k) { G::mul_generator(&out, &k); });
    report.test(prefix + "clear_cofactor", points<G>, [&](const auto &q) { G::clear_cofactor(&out, &q); });
    report.test(prefix + "hash", scalars<C>, [&](const auto &message) { hash<G>(&out, message); });
}

template <class C> static void test_pairing(Report &report)
{
    struct Pair {
        typename C::G1::Affine p;
        typename C::G2::Affine q;
    };
    const auto pairs = [](size_t n = pool_size) {
        std::vector<Pair> all;
        for (size_t i = 0; i < n; i++)
            all.push_back({cached_points<typename C::G1>(n)[i], cached_points<typename C::G2>(n)[i]});
        return all;
    };
    const std::string prefix = std::string(C::name) + "/";
    const Pair one = pairs(1)[0];
    typename C::Gt base, out;
    C::pairing(&base, &one.p, &one.q);
    report.test(prefix + "gt_pow", scalars<C>, [&](const auto &k) { C::gt_pow(&out, &base, &k); });
    report.test(prefix + "pairing", pairs, [&](const Pair &pair) { C::pairing(&out, &pair.p, &pair.q); });
}

template <class C> static void test_curve(Report &report)
{
    using G1 = typename C::G1;
    const size_t rows_before = report.rows;
    each_group<C>([&]<class G>(G) { test_group<C, G>(report); });
    if constexpr (HasPairing<C>)
        test_pairing<C>(report);
    if (report.rows == rows_before)
        return;
    typename G1::Point p = points<G1>()[0], out;
    report.control(std::string(C::name) + "/" + G1::name + "_mul_vartime", scalars<C>(),
                   [&](const auto &k) { G1::mul_vartime(&out, &p, &k); });
}

} // namespace bench

int main(int argc, char **argv)
{
    using namespace bench;
    take_backend(argc, argv);
    Report report{{argc, argv, "3", one_of_each_family}};
    each_curve([&]<class C>(C) { test_curve<C>(report); });
    report.selection.require_a_match();
    if (report.missed_controls > 0)
        std::puts("\nA control that leaks was not detected, so this run shows nothing. Raise --seconds.");
}
