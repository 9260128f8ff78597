#include "support/checks.hpp"

#include "support/fixtures.hpp"
#include "support/point_arrays.hpp"

namespace
{

/// The outputs of a function: into fresh memory, and in place of each input.
std::vector<Bytes> outputs(Unary function, const Bytes &a)
{
    Bytes in_a = a;
    function(in_a, in_a);
    return {result(a.size(), function, a), in_a};
}

std::vector<Bytes> outputs(Binary function, const Bytes &a, const Bytes &b)
{
    Bytes in_a = a;
    function(in_a, in_a, b);
    std::vector<Bytes> all = {result(a.size(), function, a, b), in_a};
    if (a.size() == b.size()) {
        Bytes &in_b = all.emplace_back(b);
        function(in_b, a, in_b);
    }
    if (a == b) {
        Bytes &in_both = all.emplace_back(a);
        function(in_both, in_both, in_both);
    }
    return all;
}

testing::AssertionResult all_are(const Field &f, const std::vector<Bytes> &outputs, const Int &expected)
{
    const Bytes memory = f.of(expected);
    for (size_t i = 0; i < outputs.size(); i++) {
        if (outputs[i] != memory) {
            return testing::AssertionFailure()
                   << "output " << i << " is " << outputs[i] << ", not " << memory;
        }
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult all_are(const Group &g, const std::vector<Bytes> &outputs, const Point &expected)
{
    const Bytes memory = to_memory(expected);
    for (size_t i = 0; i < outputs.size(); i++) {
        // The second test catches (0 : 0 : 0), which becomes the identity in affine form but equals anything.
        if (result(g.affine_size, g.to_affine, outputs[i]) != memory || !g.is_consistent(outputs[i]) ||
            g.equal(outputs[i], g.projective(g.multiple(1))) != (expected == g.multiple(1))) {
            return testing::AssertionFailure()
                   << "output " << i << " is " << g.read(outputs[i]) << ", not " << expected;
        }
    }
    return testing::AssertionSuccess();
}

void check_root(const Field &f, const Int &a, bool is_square)
{
    const Outcome root = outcome(f.size, f.sqrt, f.of(a));
    Bytes in_place = f.of(a);
    ASSERT_EQ(f.sqrt(in_place, in_place), root.status);
    ASSERT_EQ(in_place, root.out);
    if (!is_square) {
        ASSERT_EQ(root, failure(THIMBLE_ERR_ARGUMENT, f.of(0)));
        return;
    }
    const Int value = from_memory(model::Field(f.modulus), root.out).c[0];
    ASSERT_EQ(root.status, THIMBLE_OK);
    ASSERT_EQ(mod(value * value, f.modulus), a);
    ASSERT_EQ(mod(value, 2), 0);
}

Outcome point_or_invalid(const Group &g, Status status, const Point &a)
{
    return {status, status == THIMBLE_OK ? to_memory(a) : g.invalid()};
}

void check_gt_bytes(const Bytes &bytes, Encoding encoding, const Element &a)
{
    const Gt &gt = subject().gt;
    const Outcome decoded = outcome(gt.size, gt.decode, bytes, bytes.size(), encoding);
    const bool member = subject().pairing_curve().in_gt(a);
    ASSERT_EQ(decoded.status, member ? THIMBLE_OK : THIMBLE_ERR_NOT_IN_SUBGROUP) << a;
    ASSERT_EQ(gt.read(decoded.out), member ? a : a.field->of(0));
    if (member) {
        ASSERT_EQ(outcome(bytes.size(), gt.encode, bytes.size(), decoded.out, encoding), success(bytes));
    }
}

} // namespace

void check_value(const Field &f, const Int &a)
{
    SCOPED_TRACE(a);
    const Bytes x = f.of(a);
    const int symbol = mpz_legendre(a.get_mpz_t(), f.modulus.get_mpz_t());
    ASSERT_TRUE(all_are(f, outputs(f.neg, x), -a));
    ASSERT_TRUE(all_are(f, outputs(f.sqr, x), a * a));
    ASSERT_TRUE(all_are(f, outputs(f.inv, x), model::inverse(a, f.modulus)));
    ASSERT_EQ(f.legendre(x), symbol);
    ASSERT_EQ(f.is_square(x), symbol >= 0);
    ASSERT_EQ(f.is_zero(x), a == 0);
    ASSERT_EQ(f.is_odd(x), a % 2 == 1);
    check_root(f, a, symbol >= 0);
}

void check_values(const Field &f, const Int &a, const Int &b)
{
    const Bytes x = f.of(a);
    const Bytes y = f.of(b);
    ASSERT_TRUE(all_are(f, outputs(f.add, x, y), a + b)) << a << " + " << b;
    ASSERT_TRUE(all_are(f, outputs(f.sub, x, y), a - b)) << a << " - " << b;
    ASSERT_TRUE(all_are(f, outputs(f.mul, x, y), a * b)) << a << " * " << b;
    ASSERT_EQ(f.equal(x, y), a == b) << a << " == " << b;
}

void check_point(const Group &g, const Point &a)
{
    SCOPED_TRACE(a);
    const Point cleared = subject().cleared(g, a);
    const bool is_summand = g.model.is_complete() || g.model.in_subgroup(a);
    ASSERT_TRUE(g.model.in_subgroup(cleared));
    for (const Bytes &x : {g.projective(a), g.scaled(a)}) {
        ASSERT_TRUE(all_are(g, {x}, a));
        ASSERT_EQ(g.is_identity(x), a.is_identity());
        ASSERT_TRUE(all_are(g, outputs(g.clear_cofactor, x), cleared));
        ASSERT_TRUE(all_are(g, outputs(g.neg, x), -a));
        if (!is_summand) {
            continue;
        }
        ASSERT_TRUE(all_are(g, outputs(g.twice, x), a + a));
        ASSERT_TRUE(all_are(g, outputs(g.add, x, x), a + a));
        ASSERT_TRUE(all_are(g, outputs(g.sub, x, x), g.model.identity()));
    }
}

void check_points(const Group &g, const Point &a, const Point &b)
{
    const Bytes x = g.scaled(a);
    const Bytes y = g.scaled(b);
    const Point sum = a + b;
    ASSERT_TRUE(all_are(g, outputs(g.add, x, y), sum)) << a << " + " << b;
    ASSERT_TRUE(all_are(g, outputs(g.add_affine, x, to_memory(b)), sum)) << a << " + " << b;
    ASSERT_TRUE(all_are(g, outputs(g.sub, x, y), a - b)) << a << " - " << b;
    ASSERT_EQ(g.equal(x, y), a == b) << a << " == " << b;
}

void check_membership(const Group &g, const Point &a)
{
    const bool on_curve = g.model.on_curve(a);
    const bool member = g.model.in_subgroup(a);
    const Status refusal = on_curve ? THIMBLE_ERR_NOT_IN_SUBGROUP : THIMBLE_ERR_NOT_ON_CURVE;
    ASSERT_EQ(g.is_on_curve(to_memory(a)), on_curve) << a;
    ASSERT_EQ(g.in_subgroup(to_memory(a)), member) << a;
    ASSERT_EQ(outcome(g.affine_size, g.from_coordinates, to_memory(a.x), to_memory(a.y)),
              point_or_invalid(g, member ? THIMBLE_OK : refusal, a))
        << a;
}

void check_refusal(const Group &g, const Point &stray)
{
    SCOPED_TRACE(stray);
    const Outcome refused = failure(THIMBLE_ERR_NOT_IN_SUBGROUP, g.invalid());
    ASSERT_FALSE(g.in_subgroup(to_memory(stray)));
    ASSERT_EQ(outcome(g.affine_size, g.from_coordinates, to_memory(stray.x), to_memory(stray.y)), refused);
    for (const Encoding encoding : all_encodings) {
        const Bytes bytes = g.codec(encoding).encode(stray);
        ASSERT_EQ(outcome(g.affine_size, g.decode, bytes, bytes.size(), encoding), refused) << encoding;
    }

    const Bytes points = to_memory(g.multiple(1)) + to_memory(stray) + to_memory(g.multiple(2));
    const Bytes bytes = encode_points(g, points, THIMBLE_COMPRESSED);
    const Bytes seed = rng().bytes(THIMBLE_SEED_BYTES);
    for (const Check check : {Check::exact, Check::seeded}) {
        ASSERT_EQ(check_points_in_memory(g, check, points, seed), verdict(refused.status, 1));
        ASSERT_EQ(decode_points(g, check, bytes, THIMBLE_COMPRESSED, seed),
                  verdict(refused.status, 1, g.invalid().repeated(3)));
    }
}

void check_multiple(const Group &g, const Int &log, const Int &k)
{
    const Field &fr = subject().fr;
    const Bytes x = g.scaled(g.multiple(log));
    const Point &product = g.multiple(log * k);
    ASSERT_TRUE(all_are(g, outputs(g.mul, x, fr.of(k)), product)) << k << " * " << log;
    ASSERT_TRUE(all_are(g, outputs(g.mul_vartime, x, fr.of(k)), product)) << k << " * " << log;
    ASSERT_TRUE(all_are(g, {result(g.size, g.mul_bytes, x, to_bytes(k, fr.size), fr.size)}, product))
        << k << " * " << log;
    ASSERT_TRUE(all_are(g, {result(g.size, g.mul_generator, fr.of(log * k))}, product)) << k << " * " << log;
}

void check_decoding(const Group &g, Encoding encoding, const Bytes &bytes)
{
    const model::Codec codec = g.codec(encoding);
    auto [status, point] = codec.decode(bytes);
    const Outcome unchecked = outcome(g.affine_size, g.decode_unchecked, bytes, bytes.size(), encoding);

    // Zero coordinates that are not the format's infinity may earn either of two statuses.
    if (status == THIMBLE_ERR_ENCODING && unchecked.status == THIMBLE_ERR_NOT_ON_CURVE) {
        Bytes coordinates = bytes;
        coordinates[codec.flag_byte()] &= static_cast<uint8_t>(~(codec.flag_mask() | 0xE0U));
        status = to_int(coordinates) == 0 ? unchecked.status : status;
    }
    ASSERT_EQ(unchecked, point_or_invalid(g, status, point)) << bytes << " in encoding " << encoding;

    if (status == THIMBLE_OK && !g.model.in_subgroup(point)) {
        status = THIMBLE_ERR_NOT_IN_SUBGROUP;
    }
    ASSERT_EQ(outcome(g.affine_size, g.decode, bytes, bytes.size(), encoding),
              point_or_invalid(g, status, point))
        << bytes << " in encoding " << encoding;

    if (bytes.size() != codec.size()) {
        return;
    }

    // Two copies, since one point alone would not go through the lanes.
    ASSERT_EQ(
        decode_points(g, Check::exact, bytes + bytes, encoding, {}),
        verdict(status, status == THIMBLE_OK ? 2 : 0, point_or_invalid(g, status, point).out.repeated(2)))
        << bytes << " in encoding " << encoding;
}

void check_encodings(const Group &g, const Point &a)
{
    const Status verdict = g.model.in_subgroup(a) ? THIMBLE_OK : THIMBLE_ERR_NOT_IN_SUBGROUP;
    const Bytes memory = to_memory(a);
    for (const Encoding encoding : all_encodings) {
        const Bytes bytes = g.codec(encoding).encode(a);
        const size_t size = bytes.size();
        ASSERT_EQ(g.encoded_size(memory, encoding), size);
        ASSERT_EQ(outcome(size, g.encode, size, memory, encoding), success(bytes)) << a;
        ASSERT_EQ(outcome(g.affine_size, g.decode_unchecked, bytes, size, encoding), success(memory))
            << bytes;
        ASSERT_EQ(outcome(g.affine_size, g.decode, bytes, size, encoding), point_or_invalid(g, verdict, a))
            << bytes;
    }
}

Outcome converted(FormsApi::Conversion convert, const Bytes &point)
{
    Bytes first = blank(subject().fp.size);
    Bytes second = first;
    const Status status = convert(first, second, point);
    return {status, first + second};
}

void check_forms(const Group &g, const Point &a)
{
    SCOPED_TRACE(a);
    const model::PlainCurve &curve = subject().plain_curve();
    const FormsApi &api = subject().forms;
    const Outcome back =
        point_or_invalid(g, g.model.in_subgroup(a) ? THIMBLE_OK : THIMBLE_ERR_NOT_IN_SUBGROUP, a);
    const auto check = [&](FormsApi::Conversion to, FormsApi::Return from, const Point &image) {
        if (!a.is_far()) {
            ASSERT_EQ(converted(to, to_memory(a)), success(image));
        }
        ASSERT_EQ(outcome(g.affine_size, from, to_memory(image.x), to_memory(image.y)), back);
    };
    check(api.to_weierstrass, api.from_weierstrass, curve.to_weierstrass(a));
    if (!a.is_identity()) {
        check(api.to_montgomery, api.from_montgomery, curve.to_montgomery(a));
    }
}

void check_gt_decoding(const Element &a)
{
    check_gt_bytes(gt_bytes(a), THIMBLE_UNCOMPRESSED, a);
}

void check_gt_decompression(const Element &compressed)
{
    const model::Field &fpk = subject().pairing_curve().fpk;
    const Element c = fpk.of(compressed.c);
    const Element a = c.is_zero() ? fpk.of(1) : (c + fpk.root()) / (c - fpk.root());
    check_gt_bytes(gt_bytes(compressed), THIMBLE_COMPRESSED, a);
}

void check_selection(Selection select, const Bytes &a, const Bytes &b)
{
    for (const bool choose_b : {false, true}) {
        const Bytes &chosen = choose_b ? b : a;
        Bytes in_a = a;
        Bytes in_b = b;
        select(in_a, in_a, b, choose_b);
        select(in_b, a, in_b, choose_b);
        ASSERT_EQ(result(a.size(), select, a, b, choose_b), chosen);
        ASSERT_EQ(in_a, chosen);
        ASSERT_EQ(in_b, chosen);
    }
}

void check_product(const Pairs &pairs)
{
    const Subject &s = subject();
    const size_t n = pairs.size();
    SCOPED_TRACE(std::to_string(n) + " pairs");
    const Element expected = pairs.product();
    ASSERT_EQ(outcome(s.gt.size, s.pairing.pairing_product, pairs.p, pairs.q, n, nullptr),
              success(s.gt.of(expected)));
    ASSERT_EQ(s.pairing.pairing_check(pairs.p, pairs.q, n, nullptr),
              pairs.log % s.r == 0 ? THIMBLE_OK : THIMBLE_ERR_VERIFY);

    const Lines lines(pairs.q);
    for (const Outcome &miller :
         {outcome(s.pairing.miller_size, s.pairing.miller_loop, pairs.p, pairs.q, n, nullptr),
          outcome(s.pairing.miller_size, s.pairing.miller_loop_lines, pairs.p, lines.pointers.data(), n,
                  nullptr)}) {
        ASSERT_EQ(miller.status, THIMBLE_OK);
        ASSERT_EQ(s.finish(miller.out), expected);
    }
}

void check_sum(const Group &g, const Terms &terms)
{
    const size_t n = terms.size();
    const Outcome expected = success(terms.sum());
    ASSERT_EQ(g.sum(g.msm_vartime, terms.points, terms.scalars, n), expected) << n << " terms";
    for (const thimble_bases_form form : g.forms()) {
        if (form != THIMBLE_BASES_DEFAULT) {
            ASSERT_EQ(g.sum(g.bases_msm_vartime, g.prepare(terms.points, form).get(), terms.scalars, n),
                      expected)
                << n << " terms in form " << form;
        }
    }
}
