// Arrays of products, and the FFT over G1. From 24 points a thread, a vector engine takes them in step.
#include "model/polynomial.hpp"
#include "support/fixtures.hpp"
#include "support/guarded.hpp"
#include "support/many.hpp"
#include "support/setup.hpp"
#include "support/transform.hpp"

struct MsmProducts : GroupTest {
    thimble_exec exec = with_threads(1);

    /// The products, with every array against a page that is not mapped.
    [[nodiscard]] Outcome products(Sum function, const Bytes &points, const Bytes &scalars) const
    {
        const size_t n = scalars.size() / fr.size;
        const Place place = n % 2 == 0 ? Place::before_guard : Place::after_guard;
        const Guarded out(blank(n * g.affine_size), place);
        const Status status =
            function(out.out(), Guarded(points, place).in(), Guarded(scalars, place).in(), n, &exec);
        return {status, out.contents()};
    }

    [[nodiscard]] Outcome in_place(Bytes points, In scalars, size_t n) const
    {
        const Status status = g.mul_array_vartime(points, points, scalars, n, &exec);
        return {status, points};
    }
};
FOR_EACH_GROUP(MsmProducts);

TEST_P(MsmProducts, SizesAroundABlock)
{
    const Terms terms(g, 33);
    const Bytes expected = multiples(g, product_logs(terms));
    for (const size_t n : thinned<size_t>({33, 0, 1, 9, 23, 24})) {
        const size_t bytes = n * g.affine_size;
        ASSERT_EQ(
            products(g.mul_array_vartime, terms.points.slice(0, bytes), terms.scalars.slice(0, n * fr.size)),
            success(expected.slice(0, bytes)))
            << n;
    }
}

// Sums in step meet equal and opposite points, and the identity.
TEST_P(MsmProducts, EveryShapeInPlace)
{
    Bytes points;
    Bytes scalars;
    Bytes expected;
    for (const std::string &shape : thinned(Terms::shapes())) {
        const Terms terms(g, subject().is_toy() ? 150 : shape == "edge scalars" ? 24 : 3, shape);
        points += terms.points;
        scalars += terms.scalars;
        expected += multiples(g, product_logs(terms));
    }
    exec.threads = 2;
    EXPECT_EQ(in_place(points, scalars, scalars.size() / fr.size), success(expected));
}

TEST_P(MsmProducts, SeveralBlocksOnOneThread)
{
    const Terms terms(g, 13, "short scalars");
    const size_t copies = (26000 / terms.points.size()) + 1;
    EXPECT_EQ(products(g.mul_array_vartime, terms.points.repeated(copies), terms.scalars.repeated(copies)),
              success(multiples(g, product_logs(terms)).repeated(copies)));
}

TEST_P(MsmProducts, OfAFixedBaseWithAndWithoutATable)
{
    std::vector<Int> scalars = {0, 1, -1, (r - 1) / 2, (r + 1) / 2};
    while (scalars.size() < 27) {
        scalars.push_back(scalars.size() % 2 == 0 ? rng().below(r) : rng().pick(edge_scalars()));
    }
    const Bytes generator = to_memory(g.multiple(1));
    const Bytes expected = multiples(g, scalars);
    for (const auto &[copies, limit] :
         {std::pair(0, 0), std::pair(1, 1), std::pair(1, 0), std::pair(20, 0)}) {
        exec.memory_limit = limit;
        ASSERT_EQ(products(g.mul_fixed_array_vartime, generator, fr.array(scalars).repeated(copies)),
                  success(expected.repeated(copies)))
            << copies << " copies within " << limit;
    }
    EXPECT_EQ(products(g.mul_fixed_array_vartime, to_memory(identity), fr.array(scalars)),
              success(to_memory(identity).repeated(scalars.size())));
}

TEST_P(MsmProducts, TheFixedBaseMayLieInTheOutput)
{
    for (const size_t n : {1, 2, 20}) {
        const Terms terms(g, n, "one point");
        Bytes points = terms.points;
        EXPECT_EQ(g.mul_fixed_array_vartime(points, points, terms.scalars, n, &exec), THIMBLE_OK);
        EXPECT_EQ(points, multiples(g, product_logs(terms)));
    }
}

TEST_P(MsmProducts, AFailureLeavesInvalidPointsOrTheInput)
{
    constexpr size_t n = 30;
    const Terms terms(g, n);
    const Outcome refused = failure(THIMBLE_ERR_ARGUMENT, g.invalid().repeated(n));
    for (const size_t i : {size_t{0}, n - 1}) {
        const Bytes points = terms.points.replaced(i * g.affine_size, g.invalid());
        EXPECT_EQ(products(g.mul_array_vartime, points, terms.scalars), refused);
        EXPECT_EQ(in_place(points, terms.scalars, n), failure(THIMBLE_ERR_ARGUMENT, points));
    }
    EXPECT_EQ(products(g.mul_fixed_array_vartime, g.invalid(), terms.scalars), refused);
    EXPECT_EQ(outcome(refused.out.size(), g.mul_array_vartime, nullptr, terms.scalars, n, &exec), refused);
    EXPECT_EQ(in_place(terms.points, nullptr, n), failure(THIMBLE_ERR_ARGUMENT, terms.points));
    EXPECT_EQ(g.mul_array_vartime(nullptr, nullptr, nullptr, 0, &exec), THIMBLE_OK);
    for (const Sum function : {g.mul_array_vartime, g.mul_fixed_array_vartime}) {
        EXPECT_EQ(outcome(refused.out.size(), function, terms.points, nullptr, n, &exec), refused);
        EXPECT_EQ(function(nullptr, terms.points, terms.scalars, n, &exec), THIMBLE_ERR_ARGUMENT);
        for (const size_t count : impossible_counts(g.affine_size)) {
            EXPECT_EQ(outcome(g.affine_size, function, terms.points, terms.scalars, count, &exec),
                      failure(THIMBLE_ERR_LENGTH, blank(g.affine_size)));
        }
    }

    const Watch watch({refuse_all, {}});
    const Outcome starved = in_place(terms.points, terms.scalars, n);
    EXPECT_EQ(starved, Watch::usage().allocations > 0 ? failure(THIMBLE_ERR_MEMORY, terms.points)
                                                      : success(multiples(g, product_logs(terms))));
}

struct MsmPointFft : CurveTest {
    const unsigned two_adicity = subject().vectors.two_adicity;
    thimble_exec exec = with_threads(1);

    void check(const std::vector<Int> &logs, unsigned log_n, const Int &root, In given) const
    {
        const Bytes points = multiples(g1, logs);
        const Bytes values = multiples(g1, plain_dft(logs, root));
        const Guarded guarded(points, log_n % 2 == 0 ? Place::before_guard : Place::after_guard);
        ASSERT_EQ(g1.fft_vartime(guarded.out(), log_n, given, &exec), THIMBLE_OK);
        ASSERT_EQ(guarded.contents(), values) << log_n;
        ASSERT_EQ(g1.ifft_vartime(guarded.out(), log_n, given, &exec), THIMBLE_OK);
        ASSERT_EQ(guarded.contents(), points) << log_n;
    }
};

TEST_F(MsmPointFft, IsThePlainDft)
{
    for (unsigned log_n = 0; log_n <= std::min(two_adicity, 6U); log_n++) {
        CHECK(check(random_values(r, size_t{1} << log_n), log_n, usual_root(log_n), nullptr));
    }
}

// A block begins in the middle of a run of twiddles.
TEST_F(MsmPointFft, BlocksOnSeveralThreads)
{
    const unsigned log_n = std::min(two_adicity, effort() > 100 ? 10U : 7U);
    exec.threads = 2;
    CHECK(check(random_values(r, size_t{1} << log_n), log_n, usual_root(log_n), nullptr));
}

TEST_F(MsmPointFft, TakesAnyRootOfTheRightOrder)
{
    for (unsigned log_n = 0; log_n <= std::min(two_adicity, 3U); log_n++) {
        const Int root = model::power(usual_root(log_n), 3, r);
        CHECK(check(random_values(r, size_t{1} << log_n), log_n, root, fr.of(root)));
    }
}

TEST_F(MsmPointFft, IdentitiesAndEqualPoints)
{
    const unsigned log_n = std::min(two_adicity, 6U);
    const size_t n = size_t{1} << log_n;
    std::vector<Int> alternating;
    while (alternating.size() < n) {
        alternating.emplace_back(alternating.size() % 2 == 0 ? 5 : alternating.size() % 4 == 1 ? -5 : 0);
    }
    for (const std::vector<Int> &logs : {std::vector<Int>(n), std::vector<Int>(n, 7), alternating}) {
        CHECK(check(logs, log_n, usual_root(log_n), nullptr));
    }
}

TEST_F(MsmPointFft, TheInverseOfASetupIsItsLagrangeBasis)
{
    const unsigned log_n = std::min(two_adicity, 4U);
    const size_t n = size_t{1} << log_n;
    const Trapdoor trapdoor(1);
    std::vector<Int> domain;
    while (domain.size() < n) {
        domain.push_back(model::power(usual_root(log_n), domain.size(), r));
    }
    std::vector<Int> basis(n, 1);
    for (size_t i = 0; i < n; i++) {
        for (size_t k = 0; k < n; k++) {
            if (k != i) {
                const Int run = mod(domain[i] - domain[k], r);
                basis[i] = mod(basis[i] * (trapdoor.tau - domain[k]) * model::inverse(run, r), r);
            }
        }
    }
    EXPECT_EQ(in_place(g1.ifft_vartime, trapdoor.g1_powers(n), log_n, nullptr, &exec),
              success(multiples(g1, basis)));
}

TEST_F(MsmPointFft, RefusalsLeaveThePoints)
{
    const unsigned log_n = std::min(two_adicity, 2U);
    const Bytes points = Terms(g1, size_t{1} << log_n).points;
    const Bytes invalid = points.replaced(points.size() - g1.affine_size, g1.invalid());
    const Outcome refused = failure(THIMBLE_ERR_ARGUMENT, points);
    std::vector<Bytes> wrong_roots = {fr.of(0), fr.of(1), fr.of(usual_root(log_n - 1)),
                                      fr.plus_modulus(fr.of(usual_root(log_n)))};
    if (log_n < two_adicity) {
        wrong_roots.push_back(fr.of(usual_root(log_n + 1)));
    }
    for (const auto transform : {g1.fft_vartime, g1.ifft_vartime}) {
        for (const Bytes &root : wrong_roots) {
            EXPECT_EQ(in_place(transform, points, log_n, root, &exec), refused) << root;
        }
        EXPECT_EQ(in_place(transform, points, 0U, fr.of(-1), &exec), refused);
        for (const unsigned too_large : {two_adicity + 1, 62U, 63U, 64U, 65U, UINT32_MAX}) {
            EXPECT_EQ(in_place(transform, points, too_large, nullptr, &exec), refused) << too_large;
            EXPECT_EQ(in_place(transform, points, too_large, fr.of(1), &exec), refused) << too_large;
        }
        EXPECT_EQ(in_place(transform, invalid, log_n, nullptr, &exec),
                  failure(THIMBLE_ERR_ARGUMENT, invalid));
        EXPECT_EQ(transform(nullptr, log_n, nullptr, &exec), THIMBLE_ERR_ARGUMENT);
    }
}

struct MsmStrays : GroupTest {
};
FOR_EACH_GROUP(MsmStrays);

// The values are unspecified, but each call must end, and keep to its memory.
TEST_P(MsmStrays, PointsOutsideTheSubgroupDoNoHarm)
{
    constexpr size_t n = 32;
    std::vector<Point> bad = strays(g);
    bad.push_back(off_curve(g));
    Bytes points;
    for (size_t i = 0; i < n; i++) {
        points += to_memory(bad[i % bad.size()]);
    }
    const Bytes scalars = Terms(g, n).scalars;
    const thimble_exec exec = with_threads(1);
    const Guarded out(blank(points.size()), Place::before_guard);
    EXPECT_EQ(g.mul_array_vartime(out.out(), points, scalars, n, &exec), THIMBLE_OK);
    EXPECT_EQ(g.mul_fixed_array_vartime(out.out(), points, scalars, n, &exec), THIMBLE_OK);

    const Handle bases = g.prepare(points, THIMBLE_BASES_AFFINE);
    EXPECT_EQ(g.bases_precompute_tuned(bases.get(), 8, &exec), THIMBLE_OK);
    EXPECT_EQ(outcome(g.size, g.bases_msm_vartime, bases.get(), scalars, n, &exec).status, THIMBLE_OK);

    const Handle stream = new_stream(g);
    EXPECT_EQ(g.stream_feed_vartime(stream.get(), points, scalars, n, &exec), THIMBLE_OK);
    EXPECT_EQ(finish_stream(g, stream.get(), &exec).status, THIMBLE_OK);
    if (g.fft_vartime != nullptr) {
        EXPECT_EQ(g.fft_vartime(points, std::min(subject().vectors.two_adicity, 3U), nullptr, &exec),
                  THIMBLE_OK);
    }
}
