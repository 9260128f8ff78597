// What a constant-time function leaves of its secret on the stack, and that it never asks for the heap.
#include "support/fixtures.hpp"
#include "support/stack.hpp"
#include "support/watch.hpp"

#include <numeric>

struct Secrets : CurveTest {
    const Int secret = rng().below(r);
    const Bytes k = fr.of(secret);

    void SetUp() override
    {
        if (sanitized || subject().is_toy()) {
            GTEST_SKIP() << "this takes a stack of our own, and a scalar too long to appear by chance";
        }
    }

    /// A value as limbs in and out of Montgomery form, and as bytes.
    static Bytes forms_of(const Field &field, const Int &value)
    {
        return field.of(value) + field.of(value * model::inverse(two_to(8 * field.size), field.modulus)) +
               to_bytes(value, field.size);
    }

    /// The numbers of those 64-bit words that the call leaves behind.
    [[nodiscard]] static std::vector<size_t> words_left(const Bytes &words, const std::function<void()> &call)
    {
        Stack stack(small_stack);
        stack.run([&] {
            const Watch watch;
            call_far_down(call);
            EXPECT_EQ(Watch::usage().allocations, 0U);
        });
        std::vector<size_t> found;
        for (size_t i = 0; i < words.size() / 8; i++) {
            if (stack.holds(words.slice(8 * i, 8))) {
                found.push_back(i);
            }
        }
        return found;
    }

    /// Whether any word of the scalar is left behind, in any form.
    [[nodiscard]] testing::AssertionResult leaves_scalar(const std::function<void()> &call) const
    {
        const std::vector<size_t> found = words_left(forms_of(fr, secret), call);
        return testing::AssertionResult(!found.empty()) << "words " << testing::PrintToString(found);
    }

    /// Keeps the call's frames below those that end the thread, which would overwrite them.
    [[gnu::noinline]] static void call_far_down(const std::function<void()> &call)
    {
        std::array<volatile uint8_t, 16384> padding{};
        call();
        padding[0] = padding[1];
    }
};

TEST_F(Secrets, APlantedWordIsFound)
{
    EXPECT_TRUE(leaves_scalar([&] {
        std::array<volatile uint8_t, 256> copy{};
        std::copy_n(k.begin() + 8, 8, copy.begin());
    }));
}

TEST_F(Secrets, ScalarsAreWiped)
{
    for (const Group &g : subject().groups) {
        const Bytes affine = to_memory(g.multiple(2));
        const Bytes x = g.projective(g.multiple(2));
        const Bytes bytes = to_bytes(secret, fr.size);
        const Bytes table = outcome(g.table_size, g.table_init, affine).out;
        Bytes out = blank(g.size);
        EXPECT_FALSE(leaves_scalar([&] { g.mul(out, x, k); }));
        EXPECT_FALSE(leaves_scalar([&] { g.mul_blinded(out, x, k, table); }));
        EXPECT_FALSE(leaves_scalar([&] { g.mul_generator(out, k); }));
        EXPECT_FALSE(leaves_scalar([&] { g.mul_table(out, table, k); }));
        EXPECT_FALSE(leaves_scalar([&] { g.mul_bytes(out, x, bytes, bytes.size()); }));
        EXPECT_FALSE(leaves_scalar([&] { require_ok(g.msm(out, affine, k, 1, nullptr)); }));
    }
    if (subject().has_pairing()) {
        Bytes power = subject().gt.of(subject().gt_power(1));
        EXPECT_FALSE(leaves_scalar([&] { subject().gt.pow(power, power, k); }));
    }
}

TEST_F(Secrets, RootsAreWiped)
{
    for (const Field *f : {&fp, &fr}) {
        const Int root = rng().below(f->modulus);
        const Bytes square = f->of(root * root);
        const Bytes roots = forms_of(*f, root) + forms_of(*f, f->modulus - root);
        Bytes out = blank(f->size);
        EXPECT_EQ(words_left(roots, [&] { require_ok(f->sqrt(out, square)); }), std::vector<size_t>());
    }
}

/// Intermediate values cannot be searched for, but they would make two runs on different secrets differ.
TEST_F(Secrets, LittleDependsOnThem)
{
    const Subject &s = subject();
    const Group &last = s.groups.back();
    const Bytes q = to_memory(last.multiple(2));
    Bytes p = to_memory(g1.multiple(2));
    Bytes scalar = k;
    Bytes element = blank(s.gt.size);
    const Bytes first = g1.projective(g1.multiple(2));
    const Bytes second = last.projective(last.multiple(2));
    const Bytes table = outcome(last.table_size, last.table_init, q).out;
    Bytes point = blank(last.size);
    std::vector<std::function<void()>> calls = {
        [&] { require_ok(last.msm(point, q, scalar, 1, nullptr)); },
        [&] { g1.mul(point, first, scalar); },
        [&] { last.mul(point, second, scalar); },
        [&] { last.mul_blinded(point, second, scalar, table); },
        [&] { last.mul_generator(point, scalar); },
        [&] { last.mul_table(point, table, scalar); },
        [&] { last.mul_bytes(point, second, scalar, scalar.size()); },
        [&] { require_ok(last.hash(point, scalar, scalar.size(), q, 16)); },
    };
    if (s.has_pairing()) {
        calls.emplace_back([&] { s.pairing.pairing(element, p, q); });
        calls.emplace_back([&] { s.gt.pow(element, element, scalar); });
        calls.emplace_back([&] { require_ok(s.pairing.pairing_product(element, p, q, 1, nullptr)); });
    }
    for (const auto &call : calls) {
        Stack stack(small_stack);
        std::vector<Bytes> left;
        for (const int multiple : {3, 4, 5}) { // The first run also binds symbols.
            p = to_memory(g1.multiple(multiple));
            scalar = fr.of(secret * multiple);
            stack.run([&] { call_far_down(call); });
            left.push_back(stack.contents());
        }
        const size_t differing = std::inner_product(left[1].begin(), left[1].end(), left[2].begin(),
                                                    size_t{0}, std::plus<>(), std::not_equal_to<>());
        EXPECT_LT(differing, s.has_pairing() ? s.gt.size : g1.size) << "call " << &call - calls.data();
    }
}
