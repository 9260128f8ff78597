// KZG. The number in a row's name is log2 of the polynomial's coefficients.
#include <map>
#include <memory>

#include "micro/rows.hpp"

namespace bench
{

// A polynomial, with a setup that fits it and a true claim about it.
template <class C> class Claim
{
    using Kzg = typename C::Kzg;
    using Fr = typename C::Fr;

    std::unique_ptr<typename Kzg::Setup, decltype(Kzg::free)> setup{nullptr, Kzg::free};
    std::vector<typename Fr::Element> polynomial;
    typename Fr::Element z, value;
    typename C::G1::Affine commitment, proof;

  public:
    explicit Claim(size_t n) : polynomial(random_elements<Fr>(n)), z(random_elements<Fr>(1, 4)[0])
    {
        typename Kzg::Setup *made;
        require(Kzg::new_insecure_vartime(&made, random_elements<Fr>(1, 5).data(), n, nullptr));
        setup.reset(made);
        commit();
        open();
        verify();
    }

    void commit()
    {
        require(
            Kzg::commit_vartime(&commitment, setup.get(), polynomial.data(), polynomial.size(), &one_thread));
    }

    void open()
    {
        require(Kzg::open_vartime(&proof, &value, setup.get(), polynomial.data(), polynomial.size(), &z,
                                  &one_thread));
    }

    void verify()
    {
        require(Kzg::verify(setup.get(), &commitment, &z, &value, &proof));
    }
};

template <class C> static Claim<C> *cached_claim(unsigned log_n)
{
    static std::map<unsigned, Claim<C>> cache;
    return &cache.try_emplace(log_n, size_t{1} << log_n).first->second;
}

template <class C> static void add_kzg()
{
    const auto add = [](const std::string &name, unsigned log_n, void (Claim<C>::*step)()) {
        rows_of<C>(benchmark::kMillisecond).add(name, [=] {
            return [step, claim = cached_claim<C>(log_n)](size_t) { (claim->*step)(); };
        });
    };
    for (unsigned log_n : {12, 16}) {
        add(sized("kzg_commit_vartime", log_n), log_n, &Claim<C>::commit);
        add(sized("kzg_open_vartime", log_n), log_n, &Claim<C>::open);
    }
    add("kzg_verify", 4, &Claim<C>::verify);
}

void add_kzg_rows()
{
    each_curve([]<class C>(C) {
        if constexpr (HasPairing<C>)
            add_kzg<C>();
    });
}

} // namespace bench
