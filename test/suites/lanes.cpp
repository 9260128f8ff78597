// Each function of src/fp/lanes/lanes.h on the back end's engine, at the edges of its bounds.
#include "lanes/probe.h"
#include "support/fixtures.hpp"
#include "support/guarded.hpp"

#include <list>

/// Fr is probed where it has vectors, which use the most of its lanes.
static std::vector<std::string> fields_with_lanes()
{
    if (subject().has_pairing()) {
        return {"fp", "fq", "fr"};
    }
    return subject().vectors.fft != nullptr ? std::vector<std::string>{"fp", "fr"}
                                            : std::vector<std::string>{"fp"};
}

struct Lanes : CurveTest, testing::WithParamInterface<std::string> {
    /// The integers that a lane holds. Those past the degree of the field are zero.
    using Value = std::array<Int, 4>;
    using Values = std::vector<Value>;
    using V = const Value &;

    /// The most that a coefficient may be: p - 1, 2p - 1 or 4p. The scalar engine keeps all below p.
    enum Bound : uint8_t { reduced, tight, loose };

    const lanes_probe &probe = find_probe();
    const Field &field = GetParam() == "fr" ? fr : fp;
    const Int &p = field.modulus;
    const model::Field prime_field{p};
    const model::Field &whole = GetParam() == "fq" ? subject().pairing_curve().fq : prime_field;
    const size_t degree = whole.degree;
    const size_t words = field.size / 8;
    const Int s = two_to(probe.scale_bits);
    const Int radix = s * s * two_to(64 * words);
    const Int over_radix = model::inverse(radix % p, p);
    const size_t trials = rounds(probe.lanes > 1 ? 40 : 20);

    [[nodiscard]] const lanes_probe &find_probe() const
    {
        const std::string backend = thimble_backend();
        const std::string engine = backend == "x86_64-ifma"      ? "IFMA"
                                   : backend == "portable-lanes" ? "TWIN"
                                                                 : "SCALAR";
        for (const lanes_probe *const *each = lanes_probes; *each != nullptr; each++) {
            if (subject().name == (*each)->curve && GetParam() == (*each)->field &&
                engine == (*each)->engine) {
                return **each;
            }
        }
        throw std::runtime_error("no probe for this engine");
    }

    [[nodiscard]] Int most(Bound bound) const
    {
        return probe.lanes == 1 || bound == reduced ? Int(p - 1)
               : bound == tight                     ? Int(2 * p - 1)
                                                    : Int(4 * p);
    }

    [[nodiscard]] Int draw_coefficient(Bound bound) const
    {
        const Int top = most(bound);
        const Int digits = two_to(52 * rng().index((model::bit_length(top) / 52) + 1));
        const std::vector<Int> choices = {0,
                                          top,
                                          top,
                                          p * rng().index(5) + rng().index(3) - 1,
                                          top / digits * digits - rng().index(2),
                                          digits - rng().index(2),
                                          rng().streaky(model::bit_length(top)),
                                          rng().below(top + 1)};
        return mod(rng().pick(choices), top + 1);
    }

    /// Every lane of the first trial is at its bound.
    [[nodiscard]] Values draw(Bound bound, size_t trial) const
    {
        Values values(probe.lanes);
        for (Value &value : values) {
            for (size_t i = 0; i < degree; i++) {
                value[i] = trial == 0 ? most(bound) : draw_coefficient(bound);
            }
        }
        return values;
    }

    [[nodiscard]] Element element(const Value &a) const
    {
        return whole.of({a.begin(), a.end()});
    }

    static Value value_of(const Element &a)
    {
        Value value;
        std::copy(a.c.begin(), a.c.end(), value.begin());
        return value;
    }

    [[nodiscard]] Value residue(Value a, const Int &factor = 1) const
    {
        for (Int &coefficient : a) {
            coefficient = mod(coefficient * factor, p);
        }
        return a;
    }

    [[nodiscard]] Value product(const Value &a, const Value &b, const Int &factor = 1) const
    {
        return residue(value_of(element(a) * element(b)), factor * over_radix);
    }

    [[nodiscard]] std::vector<uint64_t> pack(const Values &values) const
    {
        std::vector<uint64_t> packed(probe.lanes * degree * (words + 1));
        for (size_t i = 0; i < values.size() * degree; i++) {
            mpz_export(&packed[i * (words + 1)], nullptr, -1, 8, 0, 0,
                       values[i / degree][i % degree].get_mpz_t());
        }
        return packed;
    }

    /// Reduced values as elements in memory.
    [[nodiscard]] Bytes stored(const Value &value) const
    {
        const Int over_r = model::inverse(two_to(64 * words) % p, p);
        return to_memory(element(residue(value, over_r)));
    }

    /// The output and the mask of a call, whose operands are filled in here.
    [[nodiscard]] std::pair<Values, unsigned> run(lanes_call call, const Values &a = {},
                                                  const Values &b = {}) const
    {
        const std::vector<uint64_t> first = pack(a);
        const std::vector<uint64_t> second = pack(b);
        std::vector<uint64_t> out(first.size());
        call.r = out.data();
        call.a = first.data();
        call.b = second.data();
        const unsigned mask = probe.run(&call);
        Values values(probe.lanes);
        for (size_t i = 0; i < probe.lanes * degree; i++) {
            mpz_import(values[i / degree][i % degree].get_mpz_t(), words + 1, -1, 8, 0, 0,
                       &out[i * (words + 1)]);
        }
        return {values, mask};
    }

    static lanes_call call_of(lanes_function function, unsigned mask = 0, void *const *places = nullptr,
                              size_t number = 0)
    {
        return {function, ALIAS_NONE, nullptr, nullptr, nullptr, mask, places, number};
    }

    /// What a lane must hold modulo p, given its operands and its bit of the mask.
    using Rule = std::function<Value(V a, V b, bool on)>;

    void check(lanes_function function, Bound of_r, Bound of_a, Bound of_b, const Rule &rule) const
    {
        for (size_t trial = 0; trial < trials + 2; trial++) {
            // Differences are largest and smallest against zero.
            const Values a = trial == 1 ? Values(probe.lanes) : draw(of_a, trial == 2 ? 0 : trial);
            const Values b = trial == 2 ? Values(probe.lanes) : draw(of_b, trial == 1 ? 0 : trial);
            lanes_call call = call_of(function, rng().index(size_t{1} << probe.lanes));
            call.alias = static_cast<lanes_alias>(trial % 3);
            const Values out = run(call, a, b).first;
            for (size_t i = 0; i < probe.lanes; i++) {
                ASSERT_TRUE(residue(out[i]) == residue(rule(a[i], b[i], (call.mask >> i & 1U) != 0)) &&
                            *std::max_element(out[i].begin(), out[i].end()) <= most(of_r))
                    << "function " << function << " gives " << testing::PrintToString(out[i]) << " for "
                    << testing::PrintToString(a[i]) << " and " << testing::PrintToString(b[i]);
            }
        }
    }
};
FOR_EACH(Lanes, testing::ValuesIn(fields_with_lanes()));

TEST_P(Lanes, Sums)
{
    const Rule sum = [&](V a, V b, bool) { return value_of(element(a) + element(b)); };
    const Rule difference = [&](V a, V b, bool) { return value_of(element(a) - element(b)); };
    check(PROBE_ADD, tight, tight, tight, sum);
    check(PROBE_SUB, tight, tight, tight, difference);
    check(PROBE_BUTTERFLY_SUM, tight, tight, tight, sum);
    check(PROBE_BUTTERFLY_DIFFERENCE, tight, tight, tight, difference);
    check(PROBE_ADD_LOOSE, loose, tight, tight, sum);
    check(PROBE_SUB_LOOSE, loose, tight, tight, difference);
    check(PROBE_SIGNED_SUB_LOOSE, loose, tight, tight,
          [&](V a, V b, bool negate) { return difference(residue(a, negate ? -1 : 1), b, false); });
    check(PROBE_REDUCE, reduced, tight, tight, [](V a, V, bool) { return a; });
}

TEST_P(Lanes, Products)
{
    check(PROBE_MUL, tight, loose, loose, [&](V a, V b, bool) { return product(a, b); });
    check(PROBE_SQR, tight, loose, loose, [&](V a, V, bool) { return product(a, a); });
    check(PROBE_MUL_SCALED_UP, tight, tight, loose, [&](V a, V b, bool) { return product(a, b, s); });
    if (degree == 1) {
        check(PROBE_MUL_STORED, tight, reduced, reduced,
              [&](V a, V b, bool) { return product(a, b, s * s); });
    }
}

TEST_P(Lanes, ChangesOfRadix)
{
    const Int over_s = model::inverse(s % p, p);
    check(PROBE_ENTER, tight, tight, tight, [&](V a, V, bool) { return residue(a, s * s); });
    check(PROBE_LEAVE, tight, tight, tight, [&](V a, V, bool) { return residue(a, over_s * over_s); });
    check(PROBE_SCALE_DOWN, tight, tight, tight, [&](V a, V, bool) { return residue(a, over_s); });
    check(PROBE_SET_ZERO, reduced, tight, tight, [](V, V, bool) { return Value{}; });
    check(PROBE_SET_ONE, tight, tight, tight, [&](V, V, bool) { return Value{radix}; });
}

TEST_P(Lanes, InversesWithZerosAmongThem)
{
    check(PROBE_INV, tight, tight, tight,
          [&](V a, V, bool) { return residue(value_of(element(a).inverse()), radix * radix); });
}

TEST_P(Lanes, Masks)
{
    check(PROBE_SELECT, loose, loose, loose, [](V a, V b, bool on) { return on ? b : a; });
    for (unsigned mask = 0; mask < 1U << probe.lanes; mask++) {
        ASSERT_EQ(run(call_of(PROBE_MASK_OF, mask)).second, mask);
    }
    for (size_t trial = 0; trial < 2 * trials; trial++) {
        // The lanes of b equal those of a, or miss by one bit of one coefficient; both are then lifted by p.
        Values a = draw(reduced, trial);
        Values b = a;
        Values differences(probe.lanes);
        Values lifted(probe.lanes);
        const auto lift = [&](const Int &x) {
            return Int(x + (probe.lanes > 1 ? p * rng().index(2) : Int(0)));
        };
        unsigned equal = 0;
        for (size_t i = 0; i < probe.lanes; i++) {
            Int &changed = b[i][rng().index(degree)];
            changed = mod(changed + rng().index(2) * two_to(rng().index(model::bit_length(p))), p);
            equal |= static_cast<unsigned>(a[i] == b[i]) << i;
            for (size_t k = 0; k < degree; k++) {
                differences[i][k] = lift(mod(b[i][k] - a[i][k], p));
                lifted[i][k] = lift(b[i][k]);
            }
        }
        ASSERT_EQ(run(call_of(PROBE_SAME), a, b).second, equal);
        ASSERT_EQ(run(call_of(PROBE_EQUAL), a, lifted).second, equal);
        ASSERT_EQ(run(call_of(PROBE_EQUAL), lifted, a).second, equal);
        ASSERT_EQ(run(call_of(PROBE_IS_ZERO), differences).second, equal);
    }
}

TEST_P(Lanes, LoadsAndStoresTouchOnlyTheirElements)
{
    for (size_t trial = 0; trial < 12; trial++) {
        const Values values = draw(tight, trial);
        const size_t offset = trial % 2 == 0 ? 0 : 1 + rng().index(100);
        std::list<Guarded> elements;
        std::vector<void *> places;
        while (places.size() < probe.lanes) {
            const Bytes room = blank(offset + (degree * field.size));
            places.push_back(elements.emplace_back(room, byte_places.at((trial + places.size()) % 3)).out());
        }
        (void)run(call_of(PROBE_STORE, 0, places.data(), offset), values);
        Values expected;
        for (const Guarded &element : elements) {
            expected.push_back(residue(values[expected.size()]));
            ASSERT_EQ(element.contents(), blank(offset) + stored(expected.back()));
        }
        places.front() = places.back();
        expected.front() = expected.back();
        ASSERT_EQ(run(call_of(PROBE_LOAD, 0, places.data(), offset)).first, expected);
    }
}

TEST_P(Lanes, ArraysOfEveryLength)
{
    for (size_t count = 1; count <= probe.lanes; count++) {
        const Values values = draw(tight, count);
        const Guarded array(blank(count * degree * field.size), Place::before_guard);
        void *const place = array.out();
        Bytes contents;
        Values expected;
        for (size_t i = 0; i < probe.lanes; i++) {
            expected.push_back(residue(values[std::min(i, count - 1)]));
            contents += i < count ? stored(expected.back()) : Bytes();
        }
        (void)run(call_of(PROBE_STORE_ARRAY, 0, &place, count), values);
        ASSERT_EQ(array.contents(), contents);
        ASSERT_EQ(run(call_of(PROBE_LOAD_ARRAY, 0, &place, count)).first, expected);
        ASSERT_EQ(run(call_of(PROBE_BROADCAST, 0, &place)).first, Values(probe.lanes, expected[0]));
    }
}

struct LanesRoots : Lanes {
};
FOR_EACH(LanesRoots, testing::Values("fp"));

TEST_P(LanesRoots, InverseRootsOfEveryCount)
{
    const Element over_r = whole.of({two_to(64 * words) % p}).inverse();
    std::optional<Element> twist; // r^2 a, for every a that is not a square
    for (size_t count = 1; count <= 8; count++) {
        const size_t zero_at = rng().index(2 * count);
        std::vector<Element> inputs;
        Bytes bytes;
        for (size_t i = 0; i < count; i++) {
            inputs.push_back(whole.of({i == zero_at ? Int(0) : rng().below(p)}));
            bytes += to_memory(inputs.back());
        }
        const Guarded array(bytes, Place::before_guard);
        void *const place = array.out();
        const unsigned squares = run(call_of(PROBE_INVERSE_ROOTS, 0, &place, count)).second;
        for (size_t i = 0; i < count; i++) {
            const Element &a = inputs[i];
            void *const at = static_cast<uint8_t *>(place) + (i * field.size);
            const Element r = element(run(call_of(PROBE_BROADCAST, 0, &at)).first[0]) * over_r;
            if (!a.is_square() && !twist) {
                twist = r * r * a;
                ASSERT_FALSE(twist->is_square());
            }
            ASSERT_EQ((squares >> i & 1U) != 0, a.is_square());
            ASSERT_EQ(r * r * a * a, a.is_square() ? a : a * *twist);
        }
    }
}
