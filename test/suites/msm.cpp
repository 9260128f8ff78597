// Multi-scalar multiplication, as the library chooses to tune it.
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/watch.hpp"

struct Msm : GroupTest {
    /// G2 costs three times as much, and runs the same template.
    const size_t scale = &g == &g1 ? 3 : 1;
    const Outcome refused = failure(THIMBLE_ERR_ARGUMENT, to_memory(identity));
};
FOR_EACH_GROUP(Msm);

TEST_P(Msm, EverySmallSize)
{
    const Terms terms(g, 50 * scale);
    const Handle bases = g.prepare(terms.points, THIMBLE_BASES_DEFAULT);
    for (size_t n = 0; n <= terms.size(); n += n < 18 ? 1 : 1 + rng().index(1 + (600 / effort()))) {
        const Outcome expected = success(terms.sum(n));
        ASSERT_EQ(g.sum(g.msm_vartime, terms.points, terms.scalars, n), expected) << n;
        ASSERT_EQ(g.sum(g.bases_msm_vartime, bases.get(), terms.scalars, n), expected) << n;
        if (n < 40) {
            ASSERT_EQ(g.sum(g.msm, terms.points, terms.scalars, n), expected) << n;
        }
    }
}

TEST_P(Msm, SkewedTermsWhenFew)
{
    for (const std::string &shape : thinned(Terms::shapes())) {
        SCOPED_TRACE(shape);
        for (const size_t n : {size_t{2}, 3 + rng().index(20)}) {
            const Terms terms(g, n, shape);
            ASSERT_EQ(g.sum(g.msm, terms.points, terms.scalars, n), success(terms.sum())) << n;
            CHECK(check_sum(g, terms));
        }
    }
}

TEST_P(Msm, SkewedTermsWhenMany)
{
    for (const std::string &shape : thinned(Terms::shapes())) {
        SCOPED_TRACE(shape);
        CHECK(check_sum(g, Terms(g, 300 * scale + rng().index(100), shape)));
    }
}

TEST_P(Msm, EdgeScalars)
{
    CHECK(check_sum(g, Terms(g, edge_scalars())));
}

TEST_P(Msm, Large)
{
    CHECK(check_sum(g, Terms(g, rounds(3000 * scale) + rng().index(100))));
}

TEST_P(Msm, BytesDoNotDependOnThreadsOrMemory)
{
    for (const auto &[sum, n] : {std::pair(g.msm, size_t{19}), std::pair(g.msm_vartime, 100 * scale)}) {
        const Terms terms(g, n);
        const Outcome first = outcome(g.size, sum, terms.points, terms.scalars, n, nullptr);
        for (const uint32_t threads : {1, 2, 3, 7, 300}) {
            thimble_exec exec = with_threads(threads);
            exec.memory_limit = threads % 2 == 0 ? 0 : size_t{20000} * threads;
            ASSERT_EQ(outcome(g.size, sum, terms.points, terms.scalars, n, &exec), first) << threads;
        }
    }
}

TEST_P(Msm, SkewedTermsKeepToTheCeiling)
{
    thimble_exec exec = with_threads(1);
    exec.memory_limit = 200 * g.affine_size;
    for (const char *shape : {"one scalar", "one term", "bits", "opposite points"}) {
        const Terms terms(g, 200, shape);
        const Watch watch;
        EXPECT_EQ(g.sum(g.msm_vartime, terms.points, terms.scalars, terms.size(), &exec),
                  success(terms.sum()));
        EXPECT_LE(Watch::usage().peak_bytes, exec.memory_limit) << shape;
    }
}

TEST_P(Msm, AnInvalidPointIsRefusedEvenWithAZeroScalar)
{
    for (const size_t n : {1, 5, 300}) {
        const Terms terms(g, n, "bits");
        for (const size_t i : {size_t{0}, n / 2, n - 1}) {
            const Bytes points = terms.points.replaced(i * g.affine_size, g.invalid());
            const Bytes scalars = terms.scalars.replaced(i * fr.size, fr.of(0));
            EXPECT_EQ(g.sum(g.msm_vartime, points, scalars, n), refused) << i << " of " << n;
            if (n < 10) {
                EXPECT_EQ(g.sum(g.msm, points, scalars, n), refused) << i << " of " << n;
            }
        }
    }
}

TEST_P(Msm, MissingAndImpossibleArrays)
{
    const Terms terms(g, 2);
    for (const Sum sum : {g.msm, g.msm_vartime}) {
        EXPECT_EQ(g.sum(sum, nullptr, nullptr, 0), success(identity));
        EXPECT_EQ(g.sum(sum, nullptr, terms.scalars, 2), refused);
        EXPECT_EQ(g.sum(sum, terms.points, nullptr, 2), refused);
        for (const size_t n : impossible_counts(g.affine_size)) {
            EXPECT_EQ(g.sum(sum, terms.points, terms.scalars, n), failure(THIMBLE_ERR_LENGTH, refused.out));
        }
    }
}
