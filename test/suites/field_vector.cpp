// Vectors and polynomials over Fr. Every array ends, or starts, at a page that is not mapped.
#include "model/polynomial.hpp"
#include "support/fixtures.hpp"
#include "support/guarded.hpp"

struct FieldVector : CurveTest {
    const VectorApi &api = subject().vectors;

    /// Every tail length, and both sides of each size at which the work is cut differently.
    static std::vector<size_t> lengths()
    {
        std::vector<size_t> all = thinned<size_t>({4081, 575, 576, 577, 4079, 4080, 4144, 4145, 8300});
        for (size_t n = 0; n <= 82; n++) {
            all.push_back(n);
        }
        return all;
    }

    static Place either_side()
    {
        return rng().index(4) == 0 ? Place::after_guard : Place::before_guard;
    }

    /// Random values, with many edges among them.
    [[nodiscard]] std::vector<Int> draw(size_t n) const
    {
        std::vector<Int> values = random_values(r, n);
        for (Int &value : values) {
            value = rng().index(3) == 0 ? rng().pick(edges) : value;
        }
        return values;
    }

    template <class Model> void check_elementwise(Combination function, Model model) const
    {
        for (const size_t n : lengths()) {
            const std::vector<Int> a = draw(n);
            const std::vector<Int> b = draw(n);
            Bytes expected;
            Bytes with_itself;
            for (size_t i = 0; i < n; i++) {
                expected += fr.of(model(a[i], b[i]));
                with_itself += fr.of(model(a[i], a[i]));
            }
            const Place place = either_side();
            const Guarded x(fr.array(a), place);
            const Guarded y(fr.array(b), place);
            const Guarded out(blank(n * fr.size), place);
            function(out.out(), x.in(), y.in(), n);
            ASSERT_EQ(out.contents(), expected) << n;
            function(y.out(), x.in(), y.out(), n);
            ASSERT_EQ(y.contents(), expected) << n;
            function(x.out(), x.out(), x.out(), n);
            ASSERT_EQ(x.contents(), with_itself) << n;
        }
        function(nullptr, nullptr, nullptr, 0);
    }

    const std::vector<Int> edges = edge_values(r);
};

TEST_F(FieldVector, SumsDifferencesAndProducts)
{
    CHECK(check_elementwise(api.add_array, [](const Int &a, const Int &b) { return Int(a + b); }));
    CHECK(check_elementwise(api.sub_array, [](const Int &a, const Int &b) { return Int(a - b); }));
    CHECK(check_elementwise(api.mul_array, [](const Int &a, const Int &b) { return Int(a * b); }));
}

TEST_F(FieldVector, ScalingByAnElementOfTheSameArray)
{
    for (const size_t n : lengths()) {
        const std::vector<Int> a = draw(n);
        Bytes expected;
        for (const Int &value : a) {
            expected += fr.of(value * a[0]);
        }
        const Guarded x(fr.array(a), either_side());
        const Guarded out(blank(n * fr.size), either_side());
        api.scale_array(out.out(), x.in(), fr.of(n > 0 ? a[0] : Int(1)), n);
        ASSERT_EQ(out.contents(), expected) << n;
        if (n > 0) {
            api.scale_array(x.out(), x.out(), x.out(), n);
            ASSERT_EQ(x.contents(), expected) << n;
        }
    }
}

TEST_F(FieldVector, InnerProducts)
{
    for (const size_t n : lengths()) {
        const std::vector<Int> a = draw(n);
        const std::vector<Int> b = draw(n);
        Int sum = 0;
        for (size_t i = 0; i < n; i++) {
            sum += a[i] * b[i];
        }
        const Guarded x(fr.array(a), either_side());
        const Guarded y(fr.array(b), either_side());
        ASSERT_EQ(result(fr.size, api.inner_product, x.in(), y.in(), n), fr.of(sum)) << n;
    }
    EXPECT_EQ(result(fr.size, api.inner_product, nullptr, nullptr, 0), fr.of(0));
}

TEST_F(FieldVector, Inverses)
{
    for (const size_t n : lengths()) {
        const std::vector<Int> a = draw(n);
        Bytes expected;
        for (const Int &value : a) {
            expected += fr.of(model::inverse(value, r));
        }
        const Guarded x(fr.array(a), either_side());
        const Guarded out(blank(n * fr.size), either_side());
        fr.inv_array(out.out(), x.in(), n);
        ASSERT_EQ(out.contents(), expected) << n;
    }
}

TEST_F(FieldVector, Evaluation)
{
    for (const size_t n : lengths()) {
        const std::vector<Int> f = draw(n);
        const Guarded coefficients(fr.array(f), either_side());
        for (const Int &z : {Int(0), Int(1), Int(r - 1), rng().below(r)}) {
            Bytes point = fr.of(z);
            api.poly_evaluate(point, coefficients.in(), n, point);
            ASSERT_EQ(point, fr.of(model::value_at(f, z, r))) << n << " at " << z;
        }
    }
    EXPECT_EQ(result(fr.size, api.poly_evaluate, nullptr, 0, fr.of(1)), fr.of(0));
}

TEST_F(FieldVector, DivisionUndoesAProduct)
{
    for (const size_t n : lengths()) {
        const std::vector<Int> quotient = draw(n);
        const Int z = draw(1)[0];
        const Int remainder = draw(1)[0];
        std::vector<Int> f = {remainder};
        for (const Int &coefficient : quotient) {
            f.back() -= z * coefficient;
            f.push_back(coefficient);
        }
        const Guarded dividend(fr.array(f), either_side());
        const Guarded out(blank(n * fr.size), either_side());
        Bytes left = blank(fr.size);
        api.poly_divide_linear(out.out(), left, dividend.in(), n + 1, fr.of(z));
        ASSERT_EQ(out.contents() + left, fr.array(quotient) + fr.of(remainder)) << n;

        left = fr.of(z);
        api.poly_divide_linear(dividend.out(), left, dividend.out(), n + 1, left);
        ASSERT_EQ(dividend.contents() + left, fr.array(quotient) + fr.of(f.back()) + fr.of(remainder)) << n;
    }
}

TEST_F(FieldVector, DivisionOfNothing)
{
    Bytes remainder = blank(fr.size);
    api.poly_divide_linear(nullptr, remainder, nullptr, 0, fr.of(1));
    EXPECT_EQ(remainder, fr.of(0));
}
