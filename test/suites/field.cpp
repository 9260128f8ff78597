// Arithmetic in Fp and Fr.
#include "support/checks.hpp"
#include "support/fixtures.hpp"

using FieldArithmetic = FieldTest;
FOR_EACH_FIELD(FieldArithmetic);

TEST_P(FieldArithmetic, EdgeValues)
{
    const std::vector<Int> edges = edge_values(modulus);
    for (const Int &a : edges) {
        CHECK(check_value(f, a));
    }
    for (const Int &a : thinned(edges)) {
        for (const Int &b : edges) {
            CHECK(check_values(f, a, b));
        }
    }
}

TEST_P(FieldArithmetic, RandomValues)
{
    for (size_t i = 0; i < rounds(500); i++) {
        CHECK(check_value(f, random_value(modulus)));
    }
    for (size_t i = 0; i < rounds(10000); i++) {
        const Int a = random_value(modulus);
        CHECK(check_values(f, a, random_value(modulus)));
    }
}

// Whatever the operands, a result at an edge makes the last subtraction a close call.
TEST_P(FieldArithmetic, ResultsAtTheEdges)
{
    for (const Int &edge : edge_values(modulus)) {
        const Int a = random_value(modulus);
        CHECK(check_values(f, a, mod(edge - a, modulus)));
        CHECK(check_values(f, a, mod(a - edge, modulus)));
        CHECK(check_values(f, a, mod(edge * model::inverse(a, modulus), modulus)));
    }
}

// A binary GCD meets its longest runs on powers of two and on values that begin as the modulus does.
TEST_P(FieldArithmetic, InversionOfStructuredLimbs)
{
    const Int unit = model::inverse(two_to(8 * f.size), modulus);
    for (size_t bits = 0; bits < f.declared_bits; bits++) {
        for (const Int &limbs :
             {two_to(bits), Int(two_to(bits) - 1), Int(modulus - two_to(bits)), Int(modulus >> bits)}) {
            for (const Int &a : {limbs, mod(limbs * unit, modulus)}) {
                ASSERT_EQ(result(f.size, f.inv, f.of(a)), f.of(model::inverse(a, modulus))) << a;
                ASSERT_EQ(f.legendre(f.of(a)), mpz_legendre(a.get_mpz_t(), modulus.get_mpz_t())) << a;
            }
        }
    }
}

TEST_P(FieldArithmetic, RootsOfUnityOfEveryEvenOrder)
{
    const Int odd = without(modulus - 1, 2);
    Int base = 2;
    while (mpz_legendre(base.get_mpz_t(), modulus.get_mpz_t()) != -1) {
        base++;
    }
    for (Int root = model::power(base, odd, modulus); root != 1; root = mod(root * root, modulus)) {
        CHECK(check_value(f, root));
        CHECK(check_value(
            f, mod(root * model::power(random_value(modulus), (modulus - 1) / odd, modulus), modulus)));
    }
}

TEST_P(FieldArithmetic, BatchInversionAllowsZerosAnywhere)
{
    for (const size_t n :
         {0, 1, 2, 3, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 5000}) {
        for (const size_t one_zero_in : {SIZE_MAX, size_t{20}, size_t{2}, size_t{1}}) {
            Bytes values;
            Bytes inverses;
            for (size_t i = 0; i < (one_zero_in == 20 ? n : n % 1000); i++) {
                const Int a = rng().index(one_zero_in) == 0 ? Int(0) : rng().below(modulus);
                values += f.of(a);
                inverses += f.of(model::inverse(a, modulus));
            }
            const size_t count = values.size() / f.size;
            ASSERT_EQ(result(values.size(), f.inv_array, values, count), inverses) << count;
            f.inv_array(values, values, count);
            ASSERT_EQ(values, inverses) << count << " in place";
        }
    }
}

TEST_P(FieldArithmetic, PowersWithExponentsOfAnyLength)
{
    std::vector<Bytes> exponents = {{},
                                    {0},
                                    {1},
                                    {0, 0, 2},
                                    Bytes(70, 0xFF),
                                    to_bytes(modulus - 1, f.size),
                                    to_bytes(modulus, f.size + 9)};
    for (size_t length = 1; length <= 2 * f.size + 1; length += 1 + length / 9) {
        exponents.push_back(rng().bytes(length));
    }
    for (const Bytes &exponent : exponents) {
        for (const Int &a : {Int(0), Int(1), Int(modulus - 1), random_value(modulus)}) {
            const Bytes expected = f.of(model::power(a, to_int(exponent), modulus));
            Bytes x = f.of(a);
            ASSERT_EQ(result(f.size, f.pow, x, exponent, exponent.size()), expected)
                << a << " ^ " << exponent;
            f.pow(x, x, exponent, exponent.size());
            ASSERT_EQ(x, expected);
        }
    }
}

TEST_P(FieldArithmetic, SmallIntegers)
{
    for (const uint64_t value :
         {UINT64_C(0), UINT64_C(1), UINT64_C(1) << 32U, UINT64_C(1) << 63U, UINT64_MAX}) {
        EXPECT_EQ(result(f.size, f.from_u64, value), f.of(Int(std::to_string(value))));
    }
}

TEST_P(FieldArithmetic, EveryBitCountsInComparisons)
{
    const Int unit = model::inverse(two_to(8 * f.size), modulus);
    for (size_t bit = 0; bit < f.declared_bits; bit++) {
        const Bytes one_bit = f.of(two_to(bit) * unit);
        ASSERT_FALSE(f.is_zero(one_bit)) << bit;
        ASSERT_FALSE(f.equal(one_bit, f.of(0))) << bit;
    }
}

TEST_P(FieldArithmetic, Select)
{
    const Bytes a = f.of(random_value(modulus));
    CHECK(check_selection(f.select, a, result(f.size, f.sub, f.of(-1), a)));
}
