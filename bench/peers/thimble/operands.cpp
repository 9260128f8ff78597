// thimble_bench_operands CURVE KIND COUNT: writes an operand file (bench/README.md) to standard output.
#include "common/curves.hpp"
#include "common/inputs.hpp"
#include "common/msm.hpp"

namespace bench
{

static void write(const auto &items)
{
    if (std::fwrite(items.data(), sizeof items[0], items.size(), stdout) != items.size() ||
        std::fflush(stdout))
        fail("cannot write the operand");
}

template <class C> static BalancedPairs<C> checked_pairs(size_t n)
{
    BalancedPairs<C> pairs(n);
    require(pairs.check(one_thread));
    return pairs;
}

template <class C> static void write_pairing_operand(const std::string &kind, size_t n)
{
    if (kind == "g2")
        write(random_points<typename C::G2>(n));
    else if (kind == "balanced_g1")
        write(checked_pairs<C>(n).p);
    else if (kind == "balanced_g2")
        write(checked_pairs<C>(n).q);
    else
        fail("no kind of operand is called " + kind);
}

template <class C> static void write_operand(const std::string &kind, size_t n)
{
    if (kind == "fp")
        write(random_elements<typename C::Fp>(n));
    else if (kind == "fr")
        write(random_elements<typename C::Fr>(n));
    else if (kind.starts_with("fr_"))
        write(skewed_scalars<typename C::Fr>(kind.substr(3), n));
    else if (kind == C::G1::name)
        write(random_points<typename C::G1>(n));
    else if constexpr (HasPairing<C>)
        write_pairing_operand<C>(kind, n);
    else
        fail("a curve with one group has no operand called " + kind);
}

} // namespace bench

int main(int argc, char **argv)
{
    if (argc != 4)
        bench::fail("usage: thimble_bench_operands CURVE KIND COUNT");
    const std::string curve = argv[1];
    if (!thimble_curve_group(curve.c_str(), 0))
        bench::fail("this build has no curve called " + curve);
    bench::each_curve([&]<class C>(C) {
        if (curve == C::name)
            bench::write_operand<C>(argv[2], std::stoull(argv[3]));
    });
}
