// Fp and Fr. The quick operations feed each result to the next call, so their times are latencies.
#include "micro/rows.hpp"

namespace bench
{

template <class C, class F> static void add_field()
{
    using Element = typename F::Element;
    const auto add = [](const char *name, auto step) {
        rows_of<C, F>(benchmark::kNanosecond).add(name, [step] {
            const auto inputs = random_elements<F>(variety);
            return [step, inputs, x = inputs.back()](size_t i) mutable { step(&x, &inputs[i]); };
        });
    };
    add("add", [](Element *x, const Element *a) { F::add(x, x, a); });
    add("mul", [](Element *x, const Element *a) { F::mul(x, x, a); });
    add("sqr", [](Element *x, const Element *) { F::sqr(x, x); });
    add("inv", [](Element *x, const Element *) { F::inv(x, x); });
    // The squaring ensures that there is a root, and is under 1% of the time.
    add("sqrt", [](Element *x, const Element *a) {
        F::sqr(x, a);
        require(F::sqrt(x, x));
    });
    if constexpr (requires { F::fake_glv_split_vartime; }) {
        add("fake_glv_split_vartime", [](Element *u, const Element *s) {
            Element v;
            bool is_negative;
            F::fake_glv_split_vartime(u, &v, &is_negative, s);
        });
    }
}

void add_field_rows()
{
    each_curve([]<class C>(C) {
        add_field<C, typename C::Fp>();
        add_field<C, typename C::Fr>();
    });
}

} // namespace bench
