// What a constant-time function leaves of its scalar on the stack, and that it never asks for the heap.
#include "support/fixtures.hpp"
#include "support/stack.hpp"
#include "support/watch.hpp"

struct Secrets : CurveTest {
    const Int secret = rng().below(r);
    const Bytes k = fr.of(secret);

    void SetUp() override
    {
        if (sanitized || subject().is_toy()) {
            GTEST_SKIP() << "this takes a stack of our own, and a scalar too long to appear by chance";
        }
    }

    /// Whether the whole scalar is left behind, as limbs in or out of Montgomery form or as bytes.
    [[nodiscard]] bool leaves_scalar(const std::function<void()> &call) const
    {
        Stack stack(small_stack);
        stack.run([&] {
            const Watch watch;
            call_far_down(call);
            EXPECT_EQ(Watch::usage().allocations, 0U);
        });
        const Bytes plain = fr.of(secret * model::inverse(two_to(8 * fr.size), r));
        return stack.holds(k) || stack.holds(plain) || stack.holds(to_bytes(secret, fr.size));
    }

    /// Keeps the call's frames below those that end the thread, which would overwrite them.
    [[gnu::noinline]] static void call_far_down(const std::function<void()> &call)
    {
        std::array<volatile uint8_t, 16384> padding{};
        call();
        padding[0] = padding[1];
    }
};

TEST_F(Secrets, APlantedCopyIsFound)
{
    EXPECT_TRUE(leaves_scalar([&] {
        std::array<volatile uint8_t, 256> copy{};
        std::copy(k.begin(), k.end(), copy.begin());
    }));
}

TEST_F(Secrets, ScalarsAreWiped)
{
    for (const Group *g : {&g1, &g2}) {
        const Bytes affine = to_memory(g->multiple(2));
        const Bytes x = g->projective(g->multiple(2));
        const Bytes bytes = to_bytes(secret, fr.size);
        Bytes out = blank(g->size);
        EXPECT_FALSE(leaves_scalar([&] { g->mul(out, x, k); }));
        EXPECT_FALSE(leaves_scalar([&] { g->mul_generator(out, k); }));
        EXPECT_FALSE(leaves_scalar([&] { g->mul_bytes(out, x, bytes, bytes.size()); }));
        EXPECT_FALSE(leaves_scalar([&] { require_ok(g->msm(out, affine, k, 1, nullptr)); }));
    }
    Bytes power = gt.of(subject().gt_power(1));
    EXPECT_FALSE(leaves_scalar([&] { gt.pow(power, power, k); }));
}
