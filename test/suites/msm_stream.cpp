// Streams. The smallest one is used wherever it will do, since its buffer fills soonest.
#include "support/fixtures.hpp"
#include "support/guarded.hpp"
#include "support/many.hpp"

struct MsmStream : GroupTest {
    const Handle stream = new_stream(g);
    const size_t bufferful = overflowing(g, smallest_stream);

    template <class Source>
    Status feed(const Source &terms, size_t first, size_t n, Exec exec = nullptr) const
    {
        return g.stream_feed_vartime(stream.get(), terms.points.data() + (first * g.affine_size),
                                     terms.scalars.data() + (first * fr.size), n, exec);
    }

    [[nodiscard]] Outcome finish(Exec exec = nullptr) const
    {
        return finish_stream(g, stream.get(), exec);
    }

    [[nodiscard]] Outcome refused(Status status) const
    {
        return failure(status, to_memory(identity));
    }

    /// The stream is empty, and works.
    void expect_fresh() const
    {
        const Terms terms(g, 3);
        EXPECT_EQ(feed(terms, 0, 3), THIMBLE_OK);
        EXPECT_EQ(finish(), success(terms.sum()));
    }
};
FOR_EACH_GROUP(MsmStream);

TEST_P(MsmStream, NothingSumsToTheIdentity)
{
    EXPECT_EQ(finish(), success(identity));
    EXPECT_EQ(g.stream_feed_vartime(stream.get(), nullptr, nullptr, 0, nullptr), THIMBLE_OK);
    EXPECT_EQ(finish(), success(identity));
}

TEST_P(MsmStream, OneStreamServesEveryShapeInTurn)
{
    for (const std::string &shape : thinned(Terms::shapes())) {
        const Terms terms(g, 1 + rng().index(24), shape);
        const size_t cut = rng().index(terms.size());
        ASSERT_EQ(feed(terms, 0, cut), THIMBLE_OK);
        ASSERT_EQ(feed(terms, cut, terms.size() - cut), THIMBLE_OK);
        ASSERT_EQ(outcome(g.size, g.stream_finish_vartime, stream.get(), nullptr),
                  success(g.projective(terms.sum())))
            << shape;
    }
}

TEST_P(MsmStream, PiecesOfEveryKindAcrossSeveralBuffers)
{
    const RepeatedTerms terms(g, 3 * bufferful, "mostly bits");
    const Bytes plain = scalars_in(THIMBLE_SCALARS_LITTLE_ENDIAN, terms.scalars);
    const std::vector<size_t> sizes = {0, 1, 7, 64, bufferful / 9, bufferful / 2};
    size_t first = 0;
    for (size_t turn = 0; first < terms.size; turn++) {
        const size_t n = std::min(turn == 8 ? bufferful + 5 : rng().pick(sizes), terms.size - first);
        const thimble_exec exec = with_threads(1 + rng().index(3));

        // The copies are unmapped before the next call, so the stream cannot keep hold of them.
        const size_t stride = g.affine_size + (turn % 2);
        const Guarded points(
            spread_out(terms.points.slice(first * g.affine_size, n * g.affine_size), g.affine_size, stride),
            Place::before_guard);
        const Guarded scalars((turn % 2 == 0 ? terms.scalars : plain).slice(first * fr.size, n * fr.size),
                              Place::before_guard);
        ASSERT_EQ(turn % 2 == 0
                      ? g.stream_feed_vartime(stream.get(), points.in(), scalars.in(), n, &exec)
                      : g.stream_feed_strided_vartime(stream.get(), points.in(), stride, scalars.in(),
                                                      fr.size, THIMBLE_SCALARS_LITTLE_ENDIAN, n, &exec),
                  THIMBLE_OK);
        first += n;
    }
    EXPECT_EQ(finish(), success(terms.sum(terms.size)));
    expect_fresh();
}

TEST_P(MsmStream, OnePieceMayFillSeveralBuffers)
{
    const RepeatedTerms terms(g, 2 * bufferful, "bits");
    ASSERT_EQ(feed(terms, 0, terms.size), THIMBLE_OK);
    EXPECT_EQ(finish(), success(terms.sum(terms.size)));
}

// The buffer has seven eighths of the object.
TEST_P(MsmStream, MayEndAtTheEndOfABuffer)
{
    const size_t full = overflowing(g, smallest_stream - (smallest_stream / 8)) - 1;
    const RepeatedTerms terms(g, full + 1, "bits");
    for (const size_t n : {full - 1, full, full + 1}) {
        ASSERT_EQ(feed(terms, 0, n - 1), THIMBLE_OK);
        ASSERT_EQ(feed(terms, n - 1, 1), THIMBLE_OK);
        ASSERT_EQ(finish(), success(terms.sum(n))) << n;
    }
}

// Each buffer leaves its words under the next one's.
TEST_P(MsmStream, BuffersOfDifferentScalarsDoNotMix)
{
    Point sum = identity;
    for (const char *shape : {"minus one", "zero scalars", "mostly bits", "identities", "bits"}) {
        const RepeatedTerms terms(g, bufferful * 2 / 3, shape);
        ASSERT_EQ(feed(terms, 0, terms.size), THIMBLE_OK);
        sum = sum + terms.sum(terms.size);
    }
    EXPECT_EQ(finish(), success(sum));
}

TEST_P(MsmStream, AFailureStaysUntilTheFinish)
{
    const Terms terms(g, 4);
    const Bytes invalid = terms.points.replaced(2 * g.affine_size, g.invalid());
    thimble_exec cancelling = with_threads(1);
    cancelling.progress = [](void *, uint64_t, uint64_t) { return false; };
    void *const self = stream.get();
    const std::vector<std::pair<Status, std::function<Status()>>> failures = {
        {THIMBLE_ERR_ARGUMENT,
         [&] { return g.stream_feed_vartime(self, invalid, terms.scalars, 4, nullptr); }},
        {THIMBLE_ERR_ARGUMENT,
         [&] { return g.stream_feed_vartime(self, nullptr, terms.scalars, 4, nullptr); }},
        {THIMBLE_ERR_ARGUMENT,
         [&] { return g.stream_feed_vartime(self, terms.points, nullptr, 4, nullptr); }},
        {THIMBLE_ERR_LENGTH, [&] { return feed(terms, 0, SIZE_MAX); }},
        {THIMBLE_ERR_CANCELLED, [&] { return feed(terms, 0, 4, &cancelling); }},
    };
    for (const auto &[status, fail] : failures) {
        ASSERT_EQ(feed(terms, 0, 4), THIMBLE_OK);
        EXPECT_EQ(fail(), status);
        EXPECT_EQ(feed(terms, 0, 4), status);
        EXPECT_EQ(feed(terms, 0, 0), status);
        EXPECT_EQ(feed(terms, 0, SIZE_MAX), status);
        EXPECT_EQ(finish(), refused(status));
        expect_fresh();
    }
    ASSERT_EQ(feed(terms, 0, 4), THIMBLE_OK);
    EXPECT_EQ(finish(&cancelling), refused(THIMBLE_ERR_CANCELLED));
    expect_fresh();
}

TEST_P(MsmStream, AFailureDiscardsTheBuffersBeforeIt)
{
    const RepeatedTerms terms(g, bufferful, "bits");
    const Bytes points = terms.points.replaced((terms.size - 1) * g.affine_size, g.invalid());
    EXPECT_EQ(g.stream_feed_vartime(stream.get(), points, terms.scalars, terms.size, nullptr),
              THIMBLE_ERR_ARGUMENT);
    EXPECT_EQ(finish(), refused(THIMBLE_ERR_ARGUMENT));
    expect_fresh();
}

TEST_P(MsmStream, TheObjectKeepsToItsBound)
{
    for (const size_t bytes : {size_t{0}, smallest_stream, smallest_stream + 1 + rng().index(9999999)}) {
        const size_t bound = bytes > 0 ? bytes : size_t{248} << 20U;
        const Watch watch;
        new_stream(g, bytes).reset();
        EXPECT_LE(Watch::usage().peak_bytes, bound);
        EXPECT_GT(Watch::usage().peak_bytes, bound / 2);
        EXPECT_EQ(Watch::usage().live_bytes, 0U);
    }
}

TEST_P(MsmStream, TheObjectIsAllTheMemory)
{
    const RepeatedTerms terms(g, bufferful, "mostly bits");
    Bytes scratch = blank(100000);
    for (const bool has_scratch : {false, true}) {
        thimble_exec exec = with_threads(has_scratch ? 2 : 300);
        exec.scratch = has_scratch ? scratch.data() : nullptr;
        exec.scratch_size = has_scratch ? scratch.size() : 0;
        exec.memory_limit = has_scratch ? 0 : 1;
        const Watch watch;
        ASSERT_EQ(feed(terms, 0, terms.size, &exec), THIMBLE_OK);
        EXPECT_EQ(finish(&exec), success(terms.sum(terms.size)));
        EXPECT_EQ(Watch::usage().allocations, 0U);
    }
    EXPECT_EQ(scratch, blank(scratch.size()));
}

TEST_P(MsmStream, MissingObjects)
{
    for (const size_t bytes : {size_t{1}, smallest_stream - 1}) {
        EXPECT_EQ(outcome(sizeof(void *), g.stream_new, bytes), no_object(THIMBLE_ERR_ARGUMENT));
    }
    const Terms terms(g, 1);
    EXPECT_EQ(g.stream_feed_vartime(nullptr, terms.points, terms.scalars, 1, nullptr), THIMBLE_ERR_ARGUMENT);
    EXPECT_EQ(finish_stream(g, nullptr), refused(THIMBLE_ERR_ARGUMENT));
    g.stream_free(nullptr);

    const Watch watch({refuse_all, {}});
    for (const size_t bytes : {size_t{0}, smallest_stream, SIZE_MAX}) {
        EXPECT_EQ(outcome(sizeof(void *), g.stream_new, bytes), no_object(THIMBLE_ERR_MEMORY));
    }
}
