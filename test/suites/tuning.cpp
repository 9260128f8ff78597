// Every choice of the MSM's planner, forced, at sizes where it would choose otherwise.
#include "support/fixtures.hpp"
#include "support/terms.hpp"
#include "support/tuning.h"
#include "support/watch.hpp"

struct MsmTuning : GroupTest {
    /// A way to sum buckets: on plain points, or on prepared ones in the Edwards form.
    struct Engine {
        enum method method;
        bool endomorphism;
        bool edwards;
    };

    const size_t n = &g == &g1 ? 90 : 40;
    std::vector<Engine> engines = {
        {AFFINE, true, false}, {AFFINE, false, false}, {PROJECTIVE, true, false}, {PROJECTIVE, false, false}};

    void SetUp() override
    {
        if (g.forms().back() == THIMBLE_BASES_EDWARDS) {
            engines.push_back({PROJECTIVE, false, true});
        }
    }

    /// Scalars below a bound, so that few windows of a great width hold them.
    [[nodiscard]] Terms short_terms(const Int &bound) const
    {
        std::vector<Int> scalars = {bound - 1, bound / 2, bound / 2 - 1, bound / 2 + 1, 1 - bound, 1};
        while (scalars.size() < 20) {
            scalars.push_back(rng().below(bound));
        }
        return {g, scalars};
    }

    void check(const Terms &terms, const Engine &engine, choices tuning, uint32_t threads = 1) const
    {
        tuning.method = engine.method;
        tuning.endomorphism = engine.endomorphism;
        SCOPED_TRACE(testing::Message()
                     << terms.size() << " terms, method " << tuning.method << ", endomorphism "
                     << tuning.endomorphism << ", edwards " << engine.edwards << ", chunk " << tuning.chunk
                     << ", width " << tuning.width << ", slices " << tuning.slices << ", grouped "
                     << tuning.grouped << ", batch " << tuning.batch << ", threads " << threads);
        thimble_exec exec = with_threads(threads);
        exec.memory_limit = size_t{1} << 30U;
        const Handle bases =
            g.prepare(terms.points, engine.edwards ? THIMBLE_BASES_EDWARDS : THIMBLE_BASES_AFFINE);
        const Watch watch;
        const Outcome sum = engine.edwards ? outcome(g.size, g.bases_msm_tuned_vartime, bases.get(),
                                                     terms.scalars, terms.size(), &exec, force(&tuning))
                                           : outcome(g.size, g.msm_tuned_vartime, terms.points, terms.scalars,
                                                     terms.size(), &exec, force(&tuning));
        ASSERT_EQ(sum, success(g.projective(terms.sum())));

        // Buckets take a block for the terms and another for themselves. The fallback must not stand in for
        // them.
        const size_t blocks = Watch::usage().allocations;
        ASSERT_TRUE(tuning.method == STRAUS ? blocks == 0 : blocks >= 2 || terms.sum().is_infinity())
            << blocks;
    }
};
FOR_EACH_GROUP(MsmTuning);

TEST_P(MsmTuning, Straus)
{
    for (const std::string &shape : thinned(Terms::shapes())) {
        CHECK(check(Terms(g, 19, shape), {STRAUS, false, false}, {}));
    }
}

// A width that divides the scalars' length leaves no room for the last carry.
TEST_P(MsmTuning, NarrowWindowsOnEdgeScalars)
{
    for (unsigned width = 1; width <= 9; width++) {
        for (const Engine &engine : thinned(engines)) {
            choices tuning{};
            tuning.width = width;
            CHECK(check(Terms(g, 12, "edge scalars"), engine, tuning));
        }
    }
}

// Wide windows are slow to sum, so each takes one engine, and the widest run only at high effort.
TEST_P(MsmTuning, WideWindows)
{
    const unsigned widest = effort() > 100 ? largest_width : effort() < 100 ? 12 : 16;
    for (unsigned width = 10; width <= widest; width++) {
        choices tuning{};
        tuning.width = width;
        CHECK(check(short_terms(two_to(2 * width - 1)), rng().pick(engines), tuning));
    }
}

TEST_P(MsmTuning, CollisionsInEveryKindOfBucket)
{
    for (const std::string &shape : thinned(Terms::shapes())) {
        SCOPED_TRACE(shape);
        const Terms terms(g, n, shape);
        for (const Engine &engine : engines) {
            CHECK(check(terms, engine, {}));
        }
    }
}

TEST_P(MsmTuning, RandomChoicesTogether)
{
    for (size_t i = 0; i < rounds(subject().is_toy() ? 600 : 24); i++) {
        const std::string shape = rng().pick(Terms::shapes());
        SCOPED_TRACE(shape);
        const Terms terms(g, 1 + rng().index(subject().is_toy() ? 300 : n), shape);
        choices tuning{};
        tuning.chunk =
            rng().pick<size_t>({0, 0, 1 + (terms.size() / 2), 1 + (terms.size() / 3), largest_chunk});
        tuning.width = rng().pick<unsigned>({0, 2, 3, 4, 5, 6});
        tuning.slices = rng().pick<unsigned>({0, 1, 2, 3, 7});
        tuning.grouped = rng().pick<unsigned>({0, 1, 2, 5, 1000});
        tuning.batch = rng().pick<size_t>({0, 1, 9, 64, largest_batch});
        const Engine &engine = rng().pick(engines);
        CHECK(check(terms, engine, tuning, 1 + rng().index(4)));
    }
}

TEST_P(MsmTuning, ChunksOfOnePointAndEmptySlices)
{
    const Terms terms(g, 3);
    for (const Engine &engine : engines) {
        choices tuning{};
        tuning.chunk = 1;
        tuning.slices = 2;
        CHECK(check(terms, engine, tuning));
    }
}
