// Tables of multiples of a caller's own base.
#include "support/fixtures.hpp"
#include "support/guarded.hpp"
#include "support/watch.hpp"

struct GroupTables : GroupTest {
    static constexpr size_t columns = 16;
    const Int log = 1 + rng().below(r - 1);
    const Bytes base = to_memory(g.multiple(log));
    const Bytes of_the_identity = to_memory(identity).repeated(g.table_rows * columns);

    [[nodiscard]] Outcome table_of(const Bytes &point) const
    {
        return outcome(g.table_size, g.table_init, point);
    }
};
FOR_EACH_GROUP(GroupTables);

TEST_P(GroupTables, HaveTheDocumentedLayout)
{
    Bytes expected;
    Point first = g.multiple(log);
    for (size_t row = 0; row < g.table_rows; row++, first = two_to(20) * first) {
        Point entry = first;
        for (size_t column = 0; column < columns; column++, entry = entry + first) {
            expected += to_memory(entry);
        }
    }
    for (const Place place : {Place::before_guard, Place::after_guard}) {
        const Guarded table(blank(g.table_size), place);
        const Guarded point(base, place);
        const Watch watch;
        ASSERT_EQ(g.table_init(table.out(), point.in()), THIMBLE_OK);
        ASSERT_EQ(Watch::usage().allocations, 0U);
        ASSERT_EQ(table.contents(), expected);
    }
}

TEST_P(GroupTables, ServeFromReadOnlyMemory)
{
    const Bytes table = table_of(base).out;
    const std::array<Guarded, 2> copies = {{{table, Place::before_guard}, {table, Place::after_guard}}};
    std::vector<Int> scalars = thinned(edge_scalars());
    for (size_t i = 0; i < rounds(40); i++) {
        scalars.push_back(random_value(r));
    }

    // The library's other multiplication, which is checked against the model, is much the faster.
    const Bytes x = g.projective(g.multiple(log));
    for (size_t i = 0; i < scalars.size(); i++) {
        const Bytes k = fr.of(scalars[i]);
        ASSERT_EQ(g.read(result(g.size, g.mul_table, copies.at(i % 2).in(), k)),
                  g.read(result(g.size, g.mul_vartime, x, k)))
            << scalars[i];
    }
    EXPECT_EQ(g.read(result(g.size, g.mul_table, table, fr.of(scalars.back()))),
              g.multiple(log * scalars.back()));
}

TEST_P(GroupTables, TheBaseMayLieInTheTable)
{
    const size_t start = rng().pick<size_t>({0, 1, columns - 1}) * g.affine_size;
    Bytes table = blank(g.table_size).replaced(start, base);
    ASSERT_EQ(g.table_init(table, &table[start]), THIMBLE_OK);
    EXPECT_EQ(table, table_of(base).out);
}

TEST_P(GroupTables, OfTheIdentity)
{
    ASSERT_EQ(table_of(to_memory(identity)), success(of_the_identity));
    for (const Int &k : {Int(0), Int(1), Int(r - 1), rng().below(r)}) {
        const Bytes product = result(g.size, g.mul_table, of_the_identity, fr.of(k));
        EXPECT_EQ(g.read(product), identity) << k;
        EXPECT_FALSE(g.equal(product, g.projective(g.multiple(1)))) << k;
    }
}

TEST_P(GroupTables, ARefusalLeavesThatOfTheIdentity)
{
    for (const Outcome &bad : spoiled(g, base)) {
        EXPECT_EQ(table_of(bad.out), failure(bad.status, of_the_identity)) << bad.out;
    }
}
