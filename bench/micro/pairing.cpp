// The pairing, its parts and GT. The number in a row's name counts its pairs.
#include <memory>

#include "micro/rows.hpp"

namespace bench
{

template <class C> static auto lines_of(const typename C::G2::Affine &q)
{
    typename C::Lines *lines;
    require(C::g2_lines_new(&lines, &q));
    return std::unique_ptr<typename C::Lines, decltype(C::g2_lines_free)>(lines, C::g2_lines_free);
}

// One pair, and every stage of its pairing.
template <class C> struct Stages {
    typename C::G1::Affine p = cached_points<typename C::G1>(1)[0];
    typename C::G2::Affine q = cached_points<typename C::G2>(1)[0];
    decltype(lines_of<C>(q)) lines = lines_of<C>(q);
    std::vector<typename C::Fr::Element> exponents = random_elements<typename C::Fr>(variety);
    typename C::Miller miller;
    typename C::Gt gt;

    Stages()
    {
        require(C::miller_loop(&miller, &p, &q, 1, &one_thread));
        C::miller_final_exp(&gt, &miller);
    }
};

template <class C> static void add_pairing()
{
    using S = Stages<C> &;
    const Rows rows = rows_of<C>(benchmark::kMicrosecond);
    const auto add = [&](const char *name, auto step) {
        rows.add(name,
                 [step] { return [step, stages = Stages<C>()](size_t i) mutable { step(stages, i); }; });
    };
    add("pairing", [](S s, size_t) { C::pairing(&s.gt, &s.p, &s.q); });
    add("miller_loop", [](S s, size_t) { require(C::miller_loop(&s.miller, &s.p, &s.q, 1, &one_thread)); });
    add("miller_final_exp", [](S s, size_t) { C::miller_final_exp(&s.gt, &s.miller); });
    add("g2_lines_new", [](S s, size_t) { lines_of<C>(s.q); });
    add("miller_loop_lines", [](S s, size_t) {
        const auto *lines = s.lines.get();
        require(C::miller_loop_lines(&s.miller, &s.p, &lines, 1, &one_thread));
    });
    add("gt_pow", [](S s, size_t i) { C::gt_pow(&s.gt, &s.gt, &s.exponents[i]); });

    const auto add_check = [&](unsigned n, uint32_t threads) {
        rows.add(sized("pairing_check", n, threads), [=] {
            return [pairs = BalancedPairs<C>(n), exec = on_threads(threads)](size_t) {
                require(pairs.check(exec));
            };
        });
    };
    add_check(2, 1);
    add_check(64, 1);
    add_check(64, 2);
}

void add_pairing_rows()
{
    each_curve([]<class C>(C) {
        if constexpr (HasPairing<C>)
            add_pairing<C>();
    });
}

} // namespace bench
