// Vectors over Fr, and the FFT. The number in a row's name is log2 of its elements.
#include "micro/rows.hpp"

namespace bench
{

template <class F> static void add_vectors(const Rows &rows, unsigned log_n)
{
    using Element = typename F::Element;
    const auto add = [&](const char *name, auto work) {
        rows.add(sized(name, log_n), [=] {
            const size_t n = size_t{1} << log_n;
            return [=, a = random_elements<F>(n), b = random_elements<F>(n, 2),
                    r = Element{}](size_t) mutable { work(a.data(), b.data(), n, &r); };
        });
    };
    add("add_array", [](auto *a, auto *b, size_t n, auto *) { F::add_array(a, a, b, n); });
    add("mul_array", [](auto *a, auto *b, size_t n, auto *) { F::mul_array(a, a, b, n); });
    add("scale_array", [](auto *a, auto *k, size_t n, auto *) { F::scale_array(a, a, k, n); });
    add("inv_array", [](auto *a, auto *, size_t n, auto *) { F::inv_array(a, a, n); });
    add("inner_product", [](auto *a, auto *b, size_t n, auto *r) { F::inner_product(r, a, b, n); });
    add("poly_evaluate", [](auto *f, auto *z, size_t n, auto *r) { F::poly_evaluate(r, f, n, z); });
    add("poly_divide_linear",
        [](auto *f, auto *z, size_t n, auto *r) { F::poly_divide_linear(f, r, f, n, z); });
}

template <class F>
static void add_transform(const Rows &rows, const char *name, auto fft, unsigned log_n, uint32_t threads)
{
    rows.add(sized(name, log_n, threads), [=] {
        return [=, values = random_elements<F>(size_t{1} << log_n),
                exec = on_threads(threads)](size_t) mutable { require(fft(values.data(), log_n, &exec)); };
    });
}

template <class F>
static void add_on_domain(const Rows &rows, const char *name, unsigned log_n, bool coset, thimble_order order)
{
    rows.add(sized(name, log_n), [=] {
        auto values = random_elements<F>(size_t{1} << log_n);
        return [=, domain = domain_of<F>(log_n, coset ? values.data() : nullptr)](size_t) mutable {
            require(F::domain_fft(values.data(), domain.get(), order, &one_thread));
        };
    });
}

template <class C> static void add_curve()
{
    using F = typename C::Fr;
    const Rows rows = rows_of<C, F>(benchmark::kMicrosecond);
    for (unsigned log_n : {12, 20})
        add_vectors<F>(rows, log_n);
    for (unsigned log_n = 4; log_n <= 20; log_n += 4) {
        add_transform<F>(rows, "fft", F::fft, log_n, 1);
        add_transform<F>(rows, "ifft", F::ifft, log_n, 1);
        add_on_domain<F>(rows, "domain_fft/natural", log_n, false, THIMBLE_NATURAL_ORDER);
        add_on_domain<F>(rows, "domain_fft/reversed", log_n, false, THIMBLE_BIT_REVERSED_ORDER);
        add_on_domain<F>(rows, "domain_fft/coset", log_n, true, THIMBLE_NATURAL_ORDER);
    }
    for (unsigned log_n : {16, 20})
        add_transform<F>(rows, "fft", F::fft, log_n, 2);
}

void add_vector_rows()
{
    each_curve([]<class C>(C) {
        if constexpr (HasFft<C>)
            add_curve<C>();
    });
}

} // namespace bench
