// Multi-scalar multiplication. The number in a row's name is log2 of its points.
#include "micro/rows.hpp"

namespace bench
{

// Small MSMs take turns among several sets of scalars, for the reason that `variety` gives.
template <class G> class ScalarSets
{
    size_t n, sets;
    std::vector<typename G::Scalars::Element> scalars;

  public:
    explicit ScalarSets(size_t n)
        : n(n), sets(std::clamp<size_t>(4096 / n, 1, variety)),
          scalars(random_elements<typename G::Scalars>(n * sets))
    {
    }

    auto operator[](size_t turn) const
    {
        return &scalars[turn % sets * n];
    }
};

template <class G>
static void add_plain(const Rows &rows, const char *name, auto msm, unsigned log_n, uint32_t threads)
{
    rows.add(sized(name, log_n, threads), [=] {
        const size_t n = size_t{1} << log_n;
        return [=, points = cached_points<G>(n), scalars = ScalarSets<G>(n),
                exec = on_threads(threads)](size_t i) {
            typename G::Point sum;
            require(msm(&sum, points.data(), scalars[i], n, &exec));
        };
    });
}

template <class G> static bool has_form(thimble_bases_form form)
{
    typename G::Affine generator;
    typename G::Bases *bases;
    G::generator(&generator);
    const thimble_status status = G::bases_new(&bases, &generator, 1, form, &one_thread);
    G::bases_free(bases);
    return status != THIMBLE_ERR_UNSUPPORTED;
}

template <class G>
static void add_prepared(const Rows &rows, const std::string &form_name, thimble_bases_form form)
{
    if (!has_form<G>(form))
        return;
    rows.add(sized("bases_new/" + form_name, 16), [=] {
        return [=, points = cached_points<G>(size_t{1} << 16)](size_t) { prepared<G>(points, form); };
    });
    for (unsigned log_n = 8; log_n <= 20; log_n += 4) {
        rows.add(sized("bases_msm_vartime/" + form_name, log_n), [=] {
            const size_t n = size_t{1} << log_n;
            return [n, bases = prepared<G>(cached_points<G>(n), form), scalars = ScalarSets<G>(n)](size_t i) {
                typename G::Point sum;
                require(G::bases_msm_vartime(&sum, bases.get(), scalars[i], n, &one_thread));
            };
        });
    }
}

template <class C, class G> static void add_group()
{
    const Rows rows = rows_of<C, G>(benchmark::kMillisecond);
    for (unsigned log_n : {1, 4, 8})
        add_plain<G>(rows, "msm", G::msm, log_n, 1);
    for (unsigned log_n : {1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20})
        add_plain<G>(rows, "msm_vartime", G::msm_vartime, log_n, 1);
    for (unsigned log_n : {8, 12, 16, 18, 20})
        add_plain<G>(rows, "msm_vartime", G::msm_vartime, log_n, 2);
    add_prepared<G>(rows, "affine", THIMBLE_BASES_AFFINE);
    add_prepared<G>(rows, "edwards", THIMBLE_BASES_EDWARDS);
}

void add_msm_rows()
{
    each_curve([]<class C>(C) {
        add_group<C, typename C::G1>();
        add_group<C, typename C::G2>();
    });
}

} // namespace bench
