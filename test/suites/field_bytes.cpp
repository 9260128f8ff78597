// Fp and Fr to and from bytes, in both orders.
#include "support/fixtures.hpp"

struct FieldBytes : FieldTest {
    struct Order : ByteOrderApi {
        bool little;

        [[nodiscard]] Bytes write(const Int &value, size_t length) const
        {
            const Bytes bytes = model::to_bytes(value, length);
            return little ? bytes.reversed() : bytes;
        }
    };

    const std::array<Order, 2> orders = {Order{f.big_endian, false}, Order{f.little_endian, true}};
    const Int limit = two_to(8 * f.size);
};
FOR_EACH_FIELD(FieldBytes);

TEST_P(FieldBytes, DeclaredSizes)
{
    EXPECT_EQ(f.size, model::limb_bytes(modulus));
    EXPECT_EQ(f.declared_bytes, f.size);
    EXPECT_EQ(f.declared_bits, model::bit_length(modulus));
}

TEST_P(FieldBytes, BothWaysAndInPlace)
{
    for (const Order &order : orders) {
        for (const Int &a : edge_values(modulus)) {
            const Bytes bytes = order.write(a, f.size);
            ASSERT_EQ(outcome(f.size, order.from_bytes, bytes, f.size), success(f.of(a)));
            ASSERT_EQ(result(f.size, order.to_bytes, f.of(a)), bytes);

            Bytes place = bytes;
            ASSERT_EQ(order.from_bytes(place, place, f.size), THIMBLE_OK);
            order.to_bytes(place, place);
            ASSERT_EQ(place, bytes);
        }
    }
}

TEST_P(FieldBytes, NothingIsSilentlyReduced)
{
    std::vector<Int> too_large = {modulus, limit - 1};
    for (Int bit = 1; modulus + bit < limit; bit *= 2) {
        too_large.emplace_back(modulus + bit);
        too_large.emplace_back((modulus / bit + 1) * bit);
    }
    for (const Order &order : orders) {
        for (const Int &a : too_large) {
            ASSERT_EQ(outcome(f.size, order.from_bytes, order.write(a, f.size), f.size),
                      failure(THIMBLE_ERR_ENCODING, f.of(0)))
                << a;
        }
    }
}

TEST_P(FieldBytes, WrongLengths)
{
    for (const Order &order : orders) {
        for (const size_t length : wrong_lengths(f.size)) {
            EXPECT_EQ(outcome(f.size, order.from_bytes, Bytes(length), length),
                      failure(THIMBLE_ERR_LENGTH, f.of(0)));
        }
    }
}

TEST_P(FieldBytes, ReductionOfAnyLength)
{
    for (const Order &order : orders) {
        for (size_t length = 0; length <= 4 * f.size + 1; length++) {
            const Int top = two_to(8 * length);
            for (const Int &a : {Int(top - 1), rng().below(top), Int((top - 1) / modulus * modulus)}) {
                ASSERT_EQ(result(f.size, order.from_bytes_reduce, order.write(a, length), length), f.of(a))
                    << a;
            }
        }
        Bytes place = order.write(limit - 1, f.size);
        order.from_bytes_reduce(place, place, f.size);
        EXPECT_EQ(place, f.of(limit - 1));
    }
}

TEST_P(FieldBytes, Arrays)
{
    for (const Order &order : orders) {
        for (const size_t n : {0, 1, 2, 7, 8, 9, 100}) {
            const std::vector<Int> values = random_values(modulus, n);
            const Bytes memory = f.array(values);
            Bytes bytes;
            for (const Int &a : values) {
                bytes += order.write(a, f.size);
            }
            ASSERT_EQ(outcome(bytes.size(), order.from_bytes_array, n, bytes, bytes.size()), success(memory));
            ASSERT_EQ(result(bytes.size(), order.to_bytes_array, memory, n), bytes);

            Bytes place = bytes;
            ASSERT_EQ(order.from_bytes_array(place, n, place, place.size()), THIMBLE_OK);
            ASSERT_EQ(place, memory);
            order.to_bytes_array(place, place, n);
            ASSERT_EQ(place, bytes);
        }
    }
}

TEST_P(FieldBytes, OneBadElementZeroesTheArray)
{
    constexpr size_t n = 9;
    for (const Order &order : orders) {
        for (size_t i = 0; i < n; i++) {
            const Bytes bytes =
                order.write(5, f.size).repeated(n).replaced(i * f.size, order.write(modulus, f.size));
            ASSERT_EQ(outcome(bytes.size(), order.from_bytes_array, n, bytes, bytes.size()),
                      failure(THIMBLE_ERR_ENCODING, Bytes(bytes.size())));
        }
    }
}

TEST_P(FieldBytes, BadArgumentsLeaveTheArrayUntouched)
{
    const size_t size = 2 * f.size;
    const Bytes bytes(2 * size);
    for (const Order &order : orders) {
        for (const size_t length : wrong_lengths(size)) {
            EXPECT_EQ(outcome(size, order.from_bytes_array, 2, bytes, length),
                      failure(THIMBLE_ERR_LENGTH, blank(size)));
        }
        for (const size_t n : impossible_counts(f.size)) {
            EXPECT_EQ(outcome(size, order.from_bytes_array, n, bytes, n * f.size),
                      failure(THIMBLE_ERR_LENGTH, blank(size)));
        }
        EXPECT_EQ(outcome(size, order.from_bytes_array, 2, nullptr, size),
                  failure(THIMBLE_ERR_ARGUMENT, blank(size)));
        EXPECT_EQ(order.from_bytes_array(nullptr, 2, bytes, size), THIMBLE_ERR_ARGUMENT);
    }
}
