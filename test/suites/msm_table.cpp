// Prepared bases with a table of multiples, and with many vectors of scalars. tuning.cpp forces each table.
#include "support/fixtures.hpp"
#include "support/many.hpp"

struct MsmTable : GroupTest {
    const Terms terms{g, 64, "holes"};
    const Handle bases = g.prepare(terms.points, THIMBLE_BASES_DEFAULT);
    const thimble_exec exec = with_threads(1);

    void expect_sums() const
    {
        for (const size_t n : {64, 0, 1, 37}) {
            EXPECT_EQ(outcome(g.size, g.bases_msm_vartime, bases.get(), terms.scalars, n, nullptr),
                      success(g.projective(terms.sum(n))))
                << n;
        }
        EXPECT_EQ(g.bases_count(bases.get()), terms.size());
    }
};
FOR_EACH_GROUP(MsmTable);

TEST_P(MsmTable, KeepsToItsBudgetAndReplacesTheOneBefore)
{
    const size_t copy = terms.points.size();
    EXPECT_EQ(g.bases_table_bytes(bases.get()), 0U);
    const Watch watch;
    for (const size_t budget : {SIZE_MAX, copy - 1, (5 * copy) - 1, copy, size_t{0}}) {
        SCOPED_TRACE(budget);
        ASSERT_EQ(g.bases_precompute(bases.get(), budget, &exec), THIMBLE_OK);
        const size_t taken = g.bases_table_bytes(bases.get());
        EXPECT_LE(taken, budget);
        EXPECT_EQ(Watch::usage().live_bytes, taken);
        EXPECT_TRUE(taken > 0 || budget < SIZE_MAX || subject().is_toy());
        expect_sums();
    }
}

TEST_P(MsmTable, AFailureLeavesTheTableBefore)
{
    require_ok(g.bases_precompute_tuned(bases.get(), 2, nullptr));
    thimble_exec cancelling = exec;
    cancelling.progress = [](void *, uint64_t, uint64_t) { return false; };
    thimble_exec malformed = exec;
    malformed.size = 1;
    for (const size_t budget : {size_t{0}, SIZE_MAX}) {
        EXPECT_EQ(g.bases_precompute(bases.get(), budget, &cancelling), THIMBLE_ERR_CANCELLED);
        EXPECT_EQ(g.bases_precompute(bases.get(), budget, &malformed), THIMBLE_ERR_ARGUMENT);
    }
    if (!subject().is_toy()) {
        const Watch watch({refuse_all, {}});
        EXPECT_EQ(g.bases_precompute(bases.get(), SIZE_MAX, &exec), THIMBLE_ERR_MEMORY);
    }
    EXPECT_EQ(g.bases_table_bytes(bases.get()), terms.points.size());
    expect_sums();
}

TEST_P(MsmTable, BasesThatTakeNone)
{
    EXPECT_EQ(g.bases_precompute(nullptr, SIZE_MAX, nullptr), THIMBLE_ERR_ARGUMENT);
    EXPECT_EQ(g.bases_table_bytes(nullptr), 0U);

    const Handle empty = g.prepare({}, THIMBLE_BASES_AFFINE);
    EXPECT_EQ(g.bases_precompute(empty.get(), SIZE_MAX, nullptr), THIMBLE_OK);
    EXPECT_EQ(g.bases_table_bytes(empty.get()), 0U);

    if (g.forms().back() == THIMBLE_BASES_EDWARDS) {
        const Handle edwards = g.prepare(terms.points, THIMBLE_BASES_EDWARDS);
        EXPECT_EQ(g.bases_precompute(edwards.get(), SIZE_MAX, nullptr), THIMBLE_ERR_UNSUPPORTED);
        EXPECT_EQ(g.bases_table_bytes(edwards.get()), 0U);
        EXPECT_EQ(g.sum(g.bases_msm_vartime, edwards.get(), terms.scalars, 64), success(terms.sum()));
    }
}

struct MsmVectors : GroupTest {
    static constexpr size_t capacity = 40;
    const Bytes points = Terms(g, capacity).points;
    const Handle bases = g.prepare(points, THIMBLE_BASES_DEFAULT);

    /// Vectors for those points, and their sums.
    struct Vectors {
        std::vector<Bytes> scalars;
        std::vector<const void *> pointers;
        std::vector<size_t> lengths;
        Bytes sums;
    };

    [[nodiscard]] Vectors draw(const std::vector<size_t> &lengths) const
    {
        Vectors v{{}, {}, lengths, {}};
        for (const size_t n : lengths) {
            const std::vector<std::string> shapes = {"random", "bits", "short scalars", "minus one"};
            const Terms terms(g, n, shapes[v.scalars.size() % shapes.size()]);
            v.scalars.push_back(terms.scalars);
            v.pointers.push_back(n > 0 ? v.scalars.back().data() : nullptr);
            v.sums += g.projective(terms.sum());
        }
        return v;
    }

    [[nodiscard]] Outcome sums(In from, const Vectors &v, Exec exec = nullptr) const
    {
        return outcome(v.sums.size(), g.bases_msm_many_vartime, from, v.pointers.data(), v.lengths.data(),
                       v.lengths.size(), exec);
    }
};
FOR_EACH_GROUP(MsmVectors);

// Threads take whole MSMs when the lengths are even, and otherwise share each.
TEST_P(MsmVectors, EvenAndUnevenLengths)
{
    for (const std::vector<size_t> &lengths :
         {std::vector<size_t>{}, {0}, {0, 0}, {capacity}, {1, capacity, 0, 7}, std::vector<size_t>(12, 9)}) {
        const Vectors v = draw(lengths);
        for (const uint32_t threads : {1, 3}) {
            const thimble_exec exec = with_threads(threads);
            ASSERT_EQ(sums(bases.get(), v, &exec), success(v.sums)) << lengths.size() << ", " << threads;
        }
    }
}

TEST_P(MsmVectors, OnEveryFormAndOnATable)
{
    const Vectors v = draw({capacity, capacity, 31, 2});
    EXPECT_EQ(sums(g.prepare(points, g.forms().back()).get(), v), success(v.sums));
    require_ok(g.bases_precompute_tuned(bases.get(), 8, nullptr));
    for (const uint32_t threads : {1, 2}) {
        const thimble_exec exec = with_threads(threads);
        EXPECT_EQ(sums(bases.get(), v, &exec), success(v.sums));
    }
}

TEST_P(MsmVectors, EverySumOfAFailureIsTheIdentity)
{
    Vectors v = draw({3, 4});
    const Bytes nothing = g.projective(identity).repeated(2);
    const Outcome bad_argument = failure(THIMBLE_ERR_ARGUMENT, nothing);
    const auto call = [&](In pointers, In lengths, size_t count) {
        return outcome(nothing.size(), g.bases_msm_many_vartime, bases.get(), pointers, lengths, count,
                       nullptr);
    };

    EXPECT_EQ(sums(nullptr, v), bad_argument);
    EXPECT_EQ(call(nullptr, v.lengths.data(), 2), bad_argument);
    EXPECT_EQ(call(v.pointers.data(), nullptr, 2), bad_argument);
    EXPECT_EQ(g.bases_msm_many_vartime(nullptr, bases.get(), v.pointers.data(), v.lengths.data(), 2, nullptr),
              THIMBLE_ERR_ARGUMENT);
    for (const size_t count : impossible_counts(g.size)) {
        EXPECT_EQ(call(v.pointers.data(), v.lengths.data(), count).status, THIMBLE_ERR_LENGTH);
    }
    for (const size_t n : {capacity + 1, SIZE_MAX}) {
        v.lengths[1] = n;
        EXPECT_EQ(sums(bases.get(), v), failure(THIMBLE_ERR_LENGTH, nothing));
    }
    v.lengths[1] = 4;
    v.pointers[1] = nullptr;
    EXPECT_EQ(sums(bases.get(), v), bad_argument);
}
