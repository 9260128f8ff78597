// Prepared bases as objects. msm.cpp checks their sums on every kind of input.
#include "support/fixtures.hpp"
#include "support/terms.hpp"

struct MsmBases : GroupTest {
    [[nodiscard]] Outcome make(In points, size_t n, thimble_bases_form form) const
    {
        return outcome(sizeof(void *), g.bases_new, points, n, form, nullptr);
    }
};
FOR_EACH_GROUP(MsmBases);

TEST_P(MsmBases, HoldACopyAndServeAnyPrefix)
{
    const Terms terms(g, 70, "holes");
    for (const thimble_bases_form form : g.forms()) {
        Bytes points = terms.points;
        const Handle bases = g.prepare(points, form);
        std::fill(points.begin(), points.end(), 0xFF);
        EXPECT_EQ(g.bases_count(bases.get()), terms.size());
        for (const size_t n : {70, 0, 1, 2, 33, 69}) {
            EXPECT_EQ(g.sum(g.bases_msm_vartime, bases.get(), terms.scalars, n), success(terms.sum(n))) << n;
        }
    }
}

TEST_P(MsmBases, BytesDoNotDependOnTheForm)
{
    const Terms terms(g, 100);
    const Outcome plain = outcome(g.size, g.msm_vartime, terms.points, terms.scalars, terms.size(), nullptr);
    for (const thimble_bases_form form : g.forms()) {
        EXPECT_EQ(outcome(g.size, g.bases_msm_vartime, g.prepare(terms.points, form).get(), terms.scalars,
                          terms.size(), nullptr),
                  plain)
            << form;
    }
}

TEST_P(MsmBases, MayBeEmptyOrNull)
{
    for (const thimble_bases_form form : g.forms()) {
        const Handle bases = g.prepare({}, form);
        EXPECT_EQ(g.bases_count(bases.get()), 0U);
        EXPECT_EQ(g.sum(g.bases_msm_vartime, bases.get(), nullptr, 0), success(identity));
    }
    EXPECT_EQ(g.bases_count(nullptr), 0U);
    g.bases_free(nullptr);
}

TEST_P(MsmBases, BadPointsAndCounts)
{
    const Terms terms(g, 150);
    for (const thimble_bases_form form : g.forms()) {
        for (const size_t i : {0, 77, 149}) {
            EXPECT_EQ(make(terms.points.replaced(i * g.affine_size, g.invalid()), 150, form),
                      no_object(THIMBLE_ERR_ARGUMENT));
        }
        EXPECT_EQ(make(nullptr, 1, form), no_object(THIMBLE_ERR_ARGUMENT));
        for (const size_t n : impossible_counts(g.affine_size)) {
            EXPECT_EQ(make(terms.points, n, form), no_object(THIMBLE_ERR_LENGTH));
        }
    }
}

TEST_P(MsmBases, UnknownAndMissingForms)
{
    const Terms terms(g, 1);
    for (const thimble_bases_form form : {-1, 3, INT32_MAX}) {
        EXPECT_EQ(make(terms.points, 1, form), no_object(THIMBLE_ERR_ARGUMENT));
    }
    if (g.forms().back() != THIMBLE_BASES_EDWARDS) {
        EXPECT_EQ(make(terms.points, 1, THIMBLE_BASES_EDWARDS), no_object(THIMBLE_ERR_UNSUPPORTED));
    }
}

TEST_P(MsmBases, BadSums)
{
    const Terms terms(g, 4);
    const Handle bases = g.prepare(terms.points.slice(0, 3 * g.affine_size), THIMBLE_BASES_DEFAULT);
    const Bytes nothing = to_memory(identity);
    for (const size_t n : {size_t{4}, SIZE_MAX}) {
        EXPECT_EQ(g.sum(g.bases_msm_vartime, bases.get(), terms.scalars, n),
                  failure(THIMBLE_ERR_LENGTH, nothing));
    }
    EXPECT_EQ(g.sum(g.bases_msm_vartime, bases.get(), nullptr, 3), failure(THIMBLE_ERR_ARGUMENT, nothing));
    EXPECT_EQ(g.sum(g.bases_msm_vartime, nullptr, terms.scalars, 3), failure(THIMBLE_ERR_ARGUMENT, nothing));
    EXPECT_EQ(g.sum(g.bases_msm_vartime, nullptr, nullptr, 0), failure(THIMBLE_ERR_ARGUMENT, nothing));
}
