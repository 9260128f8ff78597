// Fixtures that name the parts of the curve, and repeat a suite for each field or group.
#pragma once

#include "support/samples.hpp"
#include "support/settings.hpp"
#include "support/subject.hpp"

#include <gtest/gtest.h>

#include <array>

using model::mod;
using model::to_bytes;
using model::two_to;

inline constexpr std::array<Encoding, 4> all_encodings = {THIMBLE_COMPRESSED, THIMBLE_UNCOMPRESSED,
                                                          THIMBLE_ARK_COMPRESSED, THIMBLE_ARK_UNCOMPRESSED};
inline constexpr std::array<Encoding, 4> unknown_encodings = {-1, 4, 256, INT32_MIN};

/// Counts whose arrays of elements this large cannot exist, the second because its size wraps around.
inline std::array<size_t, 2> impossible_counts(size_t element_size)
{
    return {SIZE_MAX, (SIZE_MAX / element_size) + 2};
}

/// A length of bytes that is not size, beside it or far from it.
inline std::array<size_t, 5> wrong_lengths(size_t size)
{
    return {0, size - 1, size + 1, size / 2, 2 * size};
}

/// The last four bytes of the lowest coefficients of x and of y, which is how known answers are written.
inline std::string ends_of(const Point &p)
{
    return (to_bytes(mod(p.x.c[0], two_to(32)), 4) + to_bytes(mod(p.y.c[0], two_to(32)), 4)).hex();
}

inline thimble_exec with_threads(uint32_t threads)
{
    thimble_exec exec{};
    exec.size = sizeof exec;
    exec.threads = threads;
    return exec;
}

struct CurveTest : testing::Test {
    const Int &r = subject().r;
    const Field &fp = subject().fp;
    const Field &fr = subject().fr;
    const Group &g1 = subject().g1; ///< On a plain curve, its only group.
};

/// main.cpp lists the suites that need a pairing, and leaves them out on plain curves.
struct PairingTest : CurveTest {
    const model::Curve &curve = subject().pairing_curve();
    const Group &g2 = subject().g2;
    const Gt &gt = subject().gt;
    const PairingApi &pairing = subject().pairing;
    const KzgApi &kzg = subject().kzg;
};

struct FieldTest : CurveTest, testing::WithParamInterface<std::string> {
    const Field &f = GetParam() == "fp" ? fp : fr;
    const Int &modulus = f.modulus;
};

struct GroupTest : CurveTest, testing::WithParamInterface<std::string> {
    const Group &g = subject().group(GetParam());
    const Point identity = g.model.identity();
};

#define FOR_EACH(suite, values) \
    INSTANTIATE_TEST_SUITE_P(, suite, values, [](const auto &instance) { return instance.param; })
#define FOR_EACH_FIELD(suite) FOR_EACH(suite, testing::Values("fp", "fr"))
#define FOR_EACH_GROUP(suite) FOR_EACH(suite, testing::ValuesIn(subject().group_names()))

/// Stops the test at the first failure inside a helper, so that a loop reports one case and not thousands.
#define CHECK(call) ASSERT_NO_FATAL_FAILURE(call)

/// For tests of soundness, which fails with probability 1/r.
#define SKIP_ON_TOY_CURVES() \
    if (subject().is_toy())  \
    GTEST_SKIP() << "forgeries succeed by chance on a toy curve"
