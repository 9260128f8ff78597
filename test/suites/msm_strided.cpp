// MSMs on memory that has another library's layout, at once and through a stream.
#include "support/fixtures.hpp"
#include "support/guarded.hpp"
#include "support/many.hpp"

struct MsmStrided : GroupTest {
    static constexpr std::array<thimble_scalar_form, 2> forms = {THIMBLE_SCALARS_MONTGOMERY,
                                                                 THIMBLE_SCALARS_LITTLE_ENDIAN};
    const Handle stream = new_stream(g);

    /// The sum in affine form, on which both functions must agree.
    [[nodiscard]] Outcome sum(In points, size_t point_stride, In scalars, size_t scalar_stride,
                              thimble_scalar_form form, size_t n) const
    {
        const Outcome raw = outcome(g.size, g.msm_strided_vartime, points, point_stride, scalars,
                                    scalar_stride, form, n, nullptr);
        const Outcome at_once = {raw.status, result(g.affine_size, g.to_affine, raw.out)};
        EXPECT_EQ(g.stream_feed_strided_vartime(stream.get(), points, point_stride, scalars, scalar_stride,
                                                form, n, nullptr),
                  raw.status);
        EXPECT_EQ(finish_stream(g, stream.get()), at_once);
        return at_once;
    }

    [[nodiscard]] Outcome refused(Status status) const
    {
        return failure(status, to_memory(identity));
    }
};
FOR_EACH_GROUP(MsmStrided);

TEST_P(MsmStrided, AnyStrideAndAlignmentStaysWithinTheItems)
{
    for (const size_t n : {size_t{1}, 2 + rng().index(6), 40 + rng().index(30)}) {
        for (const Place place : byte_places) {
            const Terms terms(g, n, n > 1 && place == Place::misaligned ? "holes" : "random");
            const thimble_scalar_form form = forms.at((n + static_cast<size_t>(place)) % 2);
            const size_t point_stride = g.affine_size + rng().pick<size_t>({0, 1, 3, 8, 13, 4099});
            const size_t scalar_stride = fr.size + rng().pick<size_t>({0, 1, 5, 8, 4097});
            const Guarded points(spread_out(terms.points, g.affine_size, point_stride), place);
            const Guarded scalars(spread_out(scalars_in(form, terms.scalars), fr.size, scalar_stride), place);
            ASSERT_EQ(sum(points.in(), point_stride, scalars.in(), scalar_stride, form, n),
                      success(terms.sum()))
                << n << " terms in form " << form << ", strides " << point_stride << ", " << scalar_stride;
        }
    }
}

TEST_P(MsmStrided, PointsAndScalarsMayShareRecords)
{
    const Terms terms(g, 30, "edge scalars");
    const size_t stride = 1 + fr.size + g.affine_size;
    for (const thimble_scalar_form form : forms) {
        const Bytes scalars = scalars_in(form, terms.scalars);
        Bytes records;
        for (size_t i = 0; i < terms.size(); i++) {
            records += Bytes{0xFF} + scalars.slice(i * fr.size, fr.size) +
                       terms.points.slice(i * g.affine_size, g.affine_size);
        }
        const Guarded guarded(records, Place::before_guard);
        const auto *first = static_cast<const uint8_t *>(guarded.in());
        EXPECT_EQ(sum(first + 1 + fr.size, stride, first + 1, stride, form, terms.size()),
                  success(terms.sum()));
    }
}

TEST_P(MsmStrided, APlainScalarMustBeBelowR)
{
    const thimble_scalar_form form = THIMBLE_SCALARS_LITTLE_ENDIAN;
    for (const size_t n : {1, 5, 300}) {
        // The first of the holes is the identity, whose scalar counts too.
        const Terms terms(g, n, n < 10 ? "holes" : "bits");
        for (const size_t i : {size_t{0}, n / 2, n - 1}) {
            for (const Int &value : {r, Int(r + 1), Int(two_to(8 * fr.size) - 1)}) {
                const Bytes scalars = scalars_in(form, terms.scalars)
                                          .replaced(i * fr.size, to_bytes(value, fr.size).reversed());
                ASSERT_EQ(sum(terms.points, g.affine_size, scalars, fr.size, form, n),
                          refused(THIMBLE_ERR_ENCODING))
                    << i << " of " << n;
            }
        }
    }
}

TEST_P(MsmStrided, AnInvalidPointIsRefused)
{
    for (const size_t n : {1, 300}) {
        const Terms terms(g, n, "bits");
        const Bytes points = terms.points.replaced((n - 1) * g.affine_size, g.invalid());
        EXPECT_EQ(sum(spread_out(points, g.affine_size, g.affine_size + 1), g.affine_size + 1, terms.scalars,
                      fr.size, THIMBLE_SCALARS_MONTGOMERY, n),
                  refused(THIMBLE_ERR_ARGUMENT));
    }
}

TEST_P(MsmStrided, BadDescriptions)
{
    const Terms terms(g, 2);
    const Bytes &p = terms.points;
    const Bytes &k = terms.scalars;
    const thimble_scalar_form form = THIMBLE_SCALARS_MONTGOMERY;
    const Outcome bad_argument = refused(THIMBLE_ERR_ARGUMENT);
    const Outcome bad_length = refused(THIMBLE_ERR_LENGTH);

    EXPECT_EQ(sum(nullptr, g.affine_size, nullptr, fr.size, form, 0), success(identity));
    EXPECT_EQ(sum(nullptr, g.affine_size, k, fr.size, form, 2), bad_argument);
    EXPECT_EQ(sum(p, g.affine_size, nullptr, fr.size, form, 2), bad_argument);
    for (const thimble_scalar_form unknown : {-1, 2, INT32_MAX}) {
        EXPECT_EQ(sum(p, g.affine_size, k, fr.size, unknown, 2), bad_argument);
    }
    EXPECT_EQ(sum(p, 0, k, fr.size, form, 2), bad_argument);
    EXPECT_EQ(sum(p, g.affine_size, k, 0, form, 2), bad_argument);
    EXPECT_EQ(sum(p, g.affine_size - 1, k, fr.size, form, 2), bad_argument);
    EXPECT_EQ(sum(p, g.affine_size, k, fr.size - 1, form, 2), bad_argument);
    for (const size_t n : impossible_counts(g.affine_size)) {
        EXPECT_EQ(sum(p, g.affine_size, k, fr.size, form, n), bad_length);
    }
    EXPECT_EQ(sum(p, (SIZE_MAX / 2) + 1, k, fr.size, form, 2), bad_length);
    EXPECT_EQ(sum(p, g.affine_size, k, SIZE_MAX, form, 2), bad_length);
}
