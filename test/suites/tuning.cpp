// Every choice of the MSM's planner, forced, at sizes where it would choose otherwise.
#include "support/fixtures.hpp"
#include "support/terms.hpp"
#include "support/tuning.h"
#include "support/watch.hpp"

struct MsmTuning : GroupTest {
    /// A way to sum buckets: on plain points, or on prepared ones with a table or in the Edwards form.
    struct Engine {
        enum method method;
        enum images images;
        bool edwards = false;
        unsigned parts = 3; ///< Of the table.
    };

    /// What can be seen of a run from outside.
    struct Trace {
        size_t tasks;
        size_t bytes;
    };

    const size_t n = &g == &g1 ? 90 : 40;
    const size_t bits = model::bit_length(r);

    /// The parts that the endomorphism makes, if there is one.
    const size_t split = &g != &g1 ? subject().pairing_curve().fpk.degree / 3 : g.model.lambda != 0 ? 2 : 1;
    std::vector<Engine> engines = {{AFFINE, ENDOMORPHISM},     {AFFINE, PLAIN},     {AFFINE, TABLE},
                                   {PROJECTIVE, ENDOMORPHISM}, {PROJECTIVE, PLAIN}, {PROJECTIVE, TABLE}};
    Trace trace{};

    void SetUp() override
    {
        if (split == 1) {
            engines = {{AFFINE, PLAIN}, {AFFINE, TABLE}, {PROJECTIVE, PLAIN}, {PROJECTIVE, TABLE}};
        }
        if (g.forms().back() == THIMBLE_BASES_EDWARDS) {
            engines.push_back({PROJECTIVE, PLAIN, true});
        }
    }

    [[nodiscard]] enum images images_in_turn(unsigned turn) const
    {
        const auto images = static_cast<enum images>(turn % 3);
        return images == ENDOMORPHISM && split == 1 ? PLAIN : images;
    }

    /// Scalars of this many bits with their sign, from both ends of that range.
    [[nodiscard]] Terms short_terms(size_t length) const
    {
        const Int bound = two_to(length - 1);
        std::vector<Int> scalars = {bound - 1, -bound, bound / 2, bound / 2 - 1, 1 - bound, -1};
        while (scalars.size() < 12) {
            scalars.push_back(rng().below(bound));
        }
        return {g, scalars};
    }

    [[nodiscard]] Handle prepare(const Bytes &points, const Engine &engine) const
    {
        Handle bases = g.prepare(points, engine.edwards ? THIMBLE_BASES_EDWARDS : THIMBLE_BASES_AFFINE);
        if (engine.images == TABLE) {
            const thimble_exec exec = with_threads(1);
            require_ok(g.bases_precompute_tuned(bases.get(), engine.parts, &exec));
            EXPECT_EQ(g.bases_table_bytes(bases.get()), (engine.parts - 1) * points.size());
        }
        return bases;
    }

    /// Tables are slow to make, so each is kept until the test ends.
    [[nodiscard]] const void *bases_for(const Bytes &points, const Engine &engine)
    {
        const auto key = std::tuple(points, engine.edwards, engine.images == TABLE ? engine.parts : 0);
        if (kept.count(key) == 0) {
            kept.emplace(key, prepare(points, engine));
        }
        return kept.at(key).get();
    }

    void check(const Terms &terms, const Engine &engine, choices tuning, uint32_t threads = 1)
    {
        tuning.method = engine.method;
        tuning.images = engine.images;
        SCOPED_TRACE(testing::Message()
                     << terms.size() << " terms, method " << tuning.method << ", images " << tuning.images
                     << ", parts " << engine.parts << ", edwards " << engine.edwards << ", chunk "
                     << tuning.chunk << ", width " << tuning.width << ", slices " << tuning.slices
                     << ", grouped " << tuning.grouped << ", batch " << tuning.batch << ", threads "
                     << threads);
        thimble_exec exec = with_threads(threads);
        exec.memory_limit = size_t{1} << 30U;
        exec.progress_context = &trace.tasks;
        exec.progress = [](void *tasks, uint64_t, uint64_t) { return ++*static_cast<size_t *>(tasks) > 0; };
        trace = {};

        const bool prepared = engine.edwards || engine.images == TABLE;
        const In points = prepared ? In(bases_for(terms.points, engine)) : In(terms.points);
        const Watch watch;
        ASSERT_EQ(outcome(g.size, prepared ? g.bases_msm_tuned_vartime : g.msm_tuned_vartime, points,
                          terms.scalars, terms.size(), &exec, force(&tuning)),
                  success(g.projective(terms.sum())));
        trace.bytes = Watch::usage().peak_bytes;

        // Buckets take a block for the terms and another for themselves. The fallback must not stand in for
        // them.
        const size_t blocks = Watch::usage().allocations;
        ASSERT_TRUE(tuning.method == STRAUS ? blocks == 0 : blocks >= 2 || terms.sum().is_identity())
            << blocks;
    }

    /// A task for each window, and so a report of progress for each, if there are as many terms.
    static choices window_by_window(unsigned width)
    {
        choices tuning{};
        tuning.width = width;
        tuning.slices = tuning.grouped = 1;
        tuning.batch = 8;
        return tuning;
    }

    /// An affine bucket has two coordinates and a little more, and a projective one has four.
    void expect_buckets(const Engine &engine, unsigned width) const
    {
        const size_t least = (engine.method == AFFINE ? 1 : 2) * g.affine_size << (width - 1);
        EXPECT_GE(trace.bytes, least) << width;
        EXPECT_LT(trace.bytes, least + (least / 2) + (200 * g.affine_size)) << width;
    }

    std::map<std::tuple<Bytes, bool, unsigned>, Handle> kept;
};
FOR_EACH_GROUP(MsmTuning);

TEST_P(MsmTuning, Straus)
{
    for (const std::string &shape : thinned(Terms::shapes())) {
        CHECK(check(Terms(g, 19, shape), {STRAUS, PLAIN}, {}));
    }
}

// A width that divides the scalars' length leaves no room for the last carry.
TEST_P(MsmTuning, NarrowWindowsOnEdgeScalars)
{
    for (unsigned width = 1; width <= (subject().is_toy() ? largest_width : 9); width++) {
        for (const Engine &engine : thinned(engines)) {
            choices tuning{};
            tuning.width = width;
            CHECK(check(Terms(g, 12, "edge scalars"), engine, tuning));
        }
    }
}

// Scalars that fill whole windows, so that the count of tasks and the memory tell the width that ran. Wide
// projective windows are slow to sum, so they take one window, and their images in turn.
TEST_P(MsmTuning, EveryWidthIsTheOneThatRuns)
{
    if (subject().is_toy()) {
        GTEST_SKIP() << "the scalars of a toy curve are too short";
    }
    for (unsigned width = 1; width <= (effort() < 100 ? 12 : largest_width); width++) {
        for (const Engine &engine : engines) {
            const bool is_slow = engine.method == PROJECTIVE && width > 10;
            if (is_slow && !engine.edwards && images_in_turn(width) != engine.images && effort() <= 100) {
                continue;
            }
            const size_t windows = is_slow ? 1 : std::min<size_t>(3, (bits / split - 2) / width);
            CHECK(check(short_terms(windows * width), engine, window_by_window(width)));
            ASSERT_EQ(trace.tasks, windows) << width;
            expect_buckets(engine, width);
        }
    }
}

TEST_P(MsmTuning, WideAffineWindowsOnLongScalars)
{
    for (unsigned width = 10; width <= (effort() < 100 ? 12 : largest_width); width++) {
        const Engine engine = {AFFINE, images_in_turn(width)};
        CHECK(
            check(Terms(g, 12, width % 2 == 0 ? "edge scalars" : "random"), engine, window_by_window(width)));
    }
}

// Images shorten the scalars, which shows in the count of windows.
TEST_P(MsmTuning, TheImagesAreTheOnesThatRun)
{
    if (subject().is_toy()) {
        GTEST_SKIP() << "the scalars of a toy curve are too short";
    }
    constexpr unsigned width = 7;
    const Terms terms(g, (bits / width) + 2);
    for (const Engine &engine : engines) {
        const size_t parts = engine.images == TABLE          ? engine.parts
                             : engine.images == ENDOMORPHISM ? split
                                                             : 1;
        CHECK(check(terms, engine, window_by_window(width)));
        // A part may be two bits over its share, and has a sign; the last window is rounded up.
        EXPECT_NEAR(static_cast<double>(trace.tasks),
                    static_cast<double>(bits) / static_cast<double>(parts * width), 1.0 + (3.0 / width));
    }
}

TEST_P(MsmTuning, TablesOfEveryNumberOfParts)
{
    const Terms terms(g, {rng().below(r), (r - 1) / 2, (r + 1) / 2, rng().pick(edge_scalars())});
    for (unsigned parts = 2; parts <= most_parts; parts += effort() < 100 ? 5 : 1) {
        for (const enum method method : {AFFINE, PROJECTIVE}) {
            choices tuning{};
            tuning.width = rng().index(9);
            tuning.chunk = rng().pick<size_t>({0, 0, 3});
            CHECK(check(terms, {method, TABLE, false, parts}, tuning));
        }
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
        tuning.batch = rng().pick<size_t>({0, 1, 9, 64, 4096});
        Engine engine = rng().pick(engines);
        engine.parts = 2 + rng().index(subject().is_toy() ? most_parts - 1 : 4);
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
