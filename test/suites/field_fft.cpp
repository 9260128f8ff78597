// The FFT over Fr, and its domains.
#include "model/polynomial.hpp"
#include "support/fixtures.hpp"
#include "support/guarded.hpp"
#include "support/transform.hpp"
#include "support/watch.hpp"

struct FieldFft : CurveTest {
    const VectorApi &api = subject().vectors;
    const unsigned adicity = api.two_adicity;

    /// The largest size to try: this one, less at low effort, and no more than the field has.
    [[nodiscard]] unsigned at_most(unsigned log_n) const
    {
        return std::min(adicity, effort() < 100 ? log_n - 3 : log_n);
    }

    void check_domain(const Transform &t, In domain, Exec exec = nullptr) const
    {
        for (const auto &[order, values] : t.values) {
            const Guarded data(t.coefficients, order == 0 ? Place::before_guard : Place::after_guard);
            ASSERT_EQ(api.domain_fft(data.out(), domain, order, exec), THIMBLE_OK);
            ASSERT_TRUE(data.contents() == values) << "forward, in order " << order;
            ASSERT_EQ(api.domain_ifft(data.out(), domain, order, exec), THIMBLE_OK);
            ASSERT_TRUE(data.contents() == t.coefficients) << "inverse, in order " << order;
        }
    }

    [[nodiscard]] Outcome try_domain(unsigned log_n, In root, In shift) const
    {
        return outcome(sizeof(void *), api.domain_new, log_n, root, shift);
    }
};

TEST_F(FieldFft, RootsOfUnity)
{
    EXPECT_EQ(without(r - 1, 2) << adicity, r - 1);
    for (unsigned log_n = 0; log_n <= adicity; log_n++) {
        ASSERT_EQ(outcome(fr.size, api.root_of_unity, log_n), success(fr.of(usual_root(log_n)))) << log_n;
    }
}

TEST_F(FieldFft, TheModelFollowsTheDefinition)
{
    const std::vector<Int> f = random_values(r, 8);
    const std::vector<Int> values = model::values_on(f, usual_root(3), 3, r);
    for (size_t i = 0; i < f.size(); i++) {
        ASSERT_EQ(values[i], model::value_at(f, 3 * model::power(usual_root(3), i, r), r));
    }
    EXPECT_EQ(model::bit_reversed({0, 1, 2, 3, 4, 5, 6, 7}), std::vector<Int>({0, 4, 2, 6, 1, 5, 3, 7}));
}

TEST_F(FieldFft, EverySize)
{
    for (unsigned log_n = 0; log_n <= at_most(14); log_n++) {
        const Transform t(log_n);
        const Bytes &values = t.values.at(THIMBLE_NATURAL_ORDER);
        ASSERT_TRUE(in_place(api.fft, t.coefficients, log_n, nullptr) == success(values)) << log_n;
        ASSERT_TRUE(in_place(api.ifft, values, log_n, nullptr) == success(t.coefficients)) << log_n;
    }
}

TEST_F(FieldFft, OtherRootsAndCosets)
{
    for (unsigned log_n = 0; log_n <= at_most(10); log_n++) {
        SCOPED_TRACE(log_n);
        const std::vector<Int> f = random_values(r, size_t{1} << log_n);
        const Int usual = usual_root(log_n);
        const Int root = model::power(usual, 2 * rng().below(r) + 1, r);
        CHECK(check_domain(Transform(f, usual, 1), new_domain(log_n, nullptr, nullptr).get()));
        CHECK(check_domain(Transform(f, root, 1), new_domain(log_n, fr.of(root), fr.of(1)).get()));
        CHECK(check_domain(Transform(f, usual, r - 1), new_domain(log_n, nullptr, fr.of(r - 1)).get()));

        const Int shift = 1 + rng().below(r - 1);
        CHECK(check_domain(Transform(f, root, shift), new_domain(log_n, fr.of(root), fr.of(shift)).get()));
    }
}

// Equal coefficients make the sums as large as they can be, and the differences zero.
TEST_F(FieldFft, EdgeValues)
{
    const unsigned log_n = at_most(7);
    const Handle domain = new_domain(log_n, nullptr, nullptr);
    const std::vector<Int> edges = edge_values(r);
    for (const Int &edge : thinned(edges)) {
        std::vector<Int> f(size_t{1} << log_n, edge);
        for (size_t changes = rng().index(2) * f.size(); changes > 0; changes--) {
            f[rng().index(f.size())] = rng().pick(edges);
        }
        CHECK(check_domain(Transform(f, usual_root(log_n), 1), domain.get()));
    }
}

// Each ceiling leaves room for tiles of another depth, on one engine or the other.
TEST_F(FieldFft, EveryDepthOfTile)
{
    const unsigned log_n = at_most(13);
    const Transform t(random_values(r, size_t{1} << log_n), usual_root(log_n), 5);
    const Handle domain = new_domain(log_n, nullptr, fr.of(5));
    for (const size_t limit : thinned<size_t>({1, 3000, 12000, 25000, 50000, 200000})) {
        thimble_exec exec = with_threads(1 + rng().index(2));
        exec.memory_limit = limit * exec.threads;
        SCOPED_TRACE(limit);
        CHECK(check_domain(t, domain.get(), &exec));
    }
}

// Too long for the model's whole transform, so a few values stand for the rest.
TEST_F(FieldFft, ThreePassesOnThreads)
{
    const unsigned log_n = at_most(17);
    const std::vector<Int> f = random_values(r, size_t{1} << log_n);
    const Bytes coefficients = fr.array(f);
    const thimble_exec exec = with_threads(3);
    const Outcome values = in_place(api.fft, coefficients, log_n, &exec);
    for (size_t round = 0; round < 4; round++) {
        const size_t i = rng().index(f.size());
        const Int expected = model::value_at(f, model::power(usual_root(log_n), i, r), r);
        ASSERT_EQ(values.out.slice(i * fr.size, fr.size), fr.of(expected)) << i;
    }
    EXPECT_TRUE(in_place(api.ifft, values.out, log_n, &exec) == success(coefficients));
}

TEST_F(FieldFft, ADomainOutlivesItsBackEnd)
{
    const std::string current = thimble_backend();
    const Transform t(at_most(8));
    const Handle domain = new_domain(at_most(8), nullptr, nullptr);
    for (const char *name : {"portable", "portable-lanes", "x86_64-ifma"}) {
        if (thimble_backend_select(name) == THIMBLE_OK) {
            check_domain(t, domain.get());
        }
    }
    require_ok(thimble_backend_select(current.c_str()));
}

TEST_F(FieldFft, SizesPastTheTwoAdicity)
{
    const Bytes values = blank(fr.size);
    for (const unsigned log_n : {adicity + 1, 64U, 256U, UINT32_MAX}) {
        EXPECT_EQ(outcome(fr.size, api.root_of_unity, log_n), failure(THIMBLE_ERR_ARGUMENT, fr.of(0)));
        EXPECT_EQ(in_place(api.fft, values, log_n, nullptr), failure(THIMBLE_ERR_ARGUMENT, values));
        EXPECT_EQ(in_place(api.ifft, values, log_n, nullptr), failure(THIMBLE_ERR_ARGUMENT, values));
        EXPECT_EQ(try_domain(log_n, nullptr, nullptr), no_object(THIMBLE_ERR_ARGUMENT));
    }
    if (two_to(adicity) * fr.size > PTRDIFF_MAX) {
        EXPECT_EQ(try_domain(adicity, nullptr, nullptr), no_object(THIMBLE_ERR_LENGTH));
    } else {
        EXPECT_TRUE(new_domain(adicity, fr.of(usual_root(adicity)), nullptr));
    }
}

TEST_F(FieldFft, BadRootsAndShifts)
{
    for (unsigned log_n = 0; log_n < 3; log_n++) {
        const Bytes root = fr.of(usual_root(log_n));
        for (const Bytes &bad : {fr.of(0), fr.of(usual_root(log_n + 1)), fr.plus_modulus(root),
                                 fr.of(log_n > 0 ? usual_root(log_n - 1) : Int(2))}) {
            EXPECT_EQ(try_domain(log_n, bad, nullptr), no_object(THIMBLE_ERR_ARGUMENT)) << log_n << bad;
        }
        for (const Bytes &bad : {fr.of(0), fr.plus_modulus(fr.of(0)), fr.plus_modulus(fr.of(2))}) {
            EXPECT_EQ(try_domain(log_n, root, bad), no_object(THIMBLE_ERR_ARGUMENT)) << log_n << bad;
        }
    }
}

TEST_F(FieldFft, MissingArgumentsAndUnknownOrders)
{
    const Bytes values = Transform(2).coefficients;
    const Outcome refused = failure(THIMBLE_ERR_ARGUMENT, values);
    const Handle domain = new_domain(2, nullptr, nullptr);
    EXPECT_EQ(api.fft(nullptr, 0, nullptr), THIMBLE_ERR_ARGUMENT);
    EXPECT_EQ(api.ifft(nullptr, 2, nullptr), THIMBLE_ERR_ARGUMENT);
    for (const auto function : {api.domain_fft, api.domain_ifft}) {
        EXPECT_EQ(function(nullptr, domain.get(), THIMBLE_NATURAL_ORDER, nullptr), THIMBLE_ERR_ARGUMENT);
        EXPECT_EQ(in_place(function, values, nullptr, THIMBLE_NATURAL_ORDER, nullptr), refused);
        for (const thimble_order order : {-1, 2, 256}) {
            EXPECT_EQ(in_place(function, values, domain.get(), order, nullptr), refused);
        }
    }
    api.domain_free(nullptr);
}

TEST_F(FieldFft, ADomainNeedsMemory)
{
    const Watch watch({refuse_all, {}});
    EXPECT_EQ(try_domain(2, nullptr, nullptr), no_object(THIMBLE_ERR_MEMORY));
}

TEST_F(FieldFft, UnreducedValuesCauseNoMemoryError)
{
    const Guarded data(Bytes(fr.size << at_most(9), 0xFF), Place::before_guard);
    EXPECT_EQ(api.fft(data.out(), at_most(9), nullptr), THIMBLE_OK);
}
