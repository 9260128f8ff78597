// Every element of a toy field, and every pair.
#include "support/checks.hpp"
#include "support/fixtures.hpp"

using ExhaustiveField = FieldTest;
FOR_EACH_FIELD(ExhaustiveField);

TEST_P(ExhaustiveField, EveryElement)
{
    for (Int a = 0; a < modulus; a++) {
        CHECK(check_value(f, a));
    }
}

// Machine integers stand in for the model. The largest field takes every pair only at high effort.
TEST_P(ExhaustiveField, EveryPair)
{
    const size_t p = modulus.get_ui();
    std::vector<Bytes> memory;
    for (size_t a = 0; a < p; a++) {
        memory.push_back(f.of(a));
    }
    const size_t stride = 1 + (p * p / rounds(4000000));
    Bytes out = blank(f.size);
    const auto gives = [&](Binary function, size_t a, size_t b, size_t expected) {
        function(out, memory[a], memory[b]);
        return out == memory[expected % p];
    };
    for (size_t a = 0; a < p; a++) {
        for (size_t b = rng().index(stride); b < p; b += stride) {
            ASSERT_TRUE(gives(f.add, a, b, a + b) && gives(f.sub, a, b, a + p - b) &&
                        gives(f.mul, a, b, a * b))
                << a << ", " << b;
        }
    }
}
