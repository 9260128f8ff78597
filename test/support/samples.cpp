#include "support/samples.hpp"

#include "support/settings.hpp"

#include <algorithm>
#include <array>
#include <set>

using model::bit_length;
using model::mod;
using model::two_to;

namespace
{

/// The value whose Montgomery limbs are these.
Int with_limbs(const Int &limbs, const Int &modulus)
{
    return mod(limbs * model::inverse(two_to(8 * model::limb_bytes(modulus)), modulus), modulus);
}

/// Each centre and its negative, with their neighbours.
std::set<Int> around(const std::vector<Int> &centres, const Int &modulus)
{
    std::set<Int> values;
    for (const Int &centre : centres) {
        for (const int offset : {-1, 0, 1}) {
            values.insert(mod(centre + offset, modulus));
            values.insert(mod(offset - centre, modulus));
        }
    }
    return values;
}

/// The entries of the short vectors (a, b) with a + b lambda = 0 modulo r, by Euclid's algorithm.
std::vector<Int> lattice_entries(const Int &lambda, const Int &r)
{
    std::array<Int, 2> a = {r, mod(lambda, r)};
    std::array<Int, 2> b = {0, 1};
    while (a[0] * a[0] > r && a[1] != 0) {
        const Int quotient = a[0] / a[1];
        a = {a[1], a[0] - quotient * a[1]};
        b = {b[1], b[0] - quotient * b[1]};
    }
    return {a[0], a[1], abs(b[0]), abs(b[1])};
}

/// Where k entry / r crosses an integer or a half, so that a rounded quotient changes.
void add_rounding_boundaries(std::vector<Int> &centres, const model::Group &curve)
{
    for (const Int &entry : lattice_entries(curve.lambda, curve.r)) {
        for (const Int &halves : {Int(1), Int(2), entry}) {
            centres.emplace_back(halves * curve.r / (2 * std::max(entry, Int(1))));
        }
    }
}

/// Scalars whose digits in this base are zero, extreme, or at the turn of their sign.
void add_extreme_digits(std::vector<Int> &centres, const Int &base, size_t digits)
{
    for (const Int &digit : {Int(1), Int(base / 2), Int(base - 1)}) {
        Int place = 1;
        Int all = 0;
        for (size_t i = 0; i < digits; i++, place *= base) {
            all += digit * place;
            centres.emplace_back(digit * place);
        }
        centres.push_back(all);
    }
}

Point draw_point(const Group &g, Random &random)
{
    for (;;) {
        if (const std::optional<Point> point = g.model.lift(random.element(g.model.field()))) {
            return random.index(2) == 0 ? *point : -*point;
        }
    }
}

std::vector<Point> find_torsion(const Group &g)
{
    Random random("torsion");
    std::vector<Point> found;
    const auto keep = [&](const Point &point) {
        if (std::find(found.begin(), found.end(), point) == found.end()) {
            found.push_back(point);
        }
    };
    const Int order = g.model.cofactor * g.model.r;
    if (g.model.is_edwards()) {
        while (found.size() < g.model.cofactor - 1) {
            const Point point = g.model.r * draw_point(g, random);
            for (Point each = point; !each.is_identity(); each = each + point) {
                keep(each);
            }
        }
        return found;
    }
    for (const Int &factor : factors(g.model.cofactor)) {
        // The few points of order 2 and 3 have a zero coordinate, or differ by one that has: draw more.
        for (int wanted = factor <= 3 ? 6 : 1; wanted > 0;) {
            Point point = without(order, factor) * draw_point(g, random);
            if (point.is_identity()) {
                continue;
            }
            if (--wanted == 0) {
                keep(point);
            }
            while (!(factor * point).is_identity()) {
                point = factor * point;
            }
            keep(point);
        }
    }
    return found;
}

/// A test by an endomorphism may be wrong on one eigenspace of phi alone, which a random point would miss.
std::multimap<Int, Point> find_prime_torsion(const Group &g)
{
    std::multimap<Int, Point> found;
    for (const Int &prime : factors(g.model.cofactor)) {
        if (prime >= small_prime_bound) {
            continue;
        }
        const model::Field residues(prime);
        const std::optional<Element> root = prime % 3 == 1 ? residues.of(-3).sqrt() : std::nullopt;
        for (const Point &a : torsion(g)) {
            if (!(prime * a).is_identity()) {
                continue;
            }
            found.emplace(prime, a);
            for (const Element &s : root ? std::vector{*root, -*root} : std::vector<Element>{}) {
                const Element eigenvalue = (s - residues.of(1)) / residues.of(2);
                const Point b = subject().pairing_curve().phi(g.model, a) - eigenvalue.c[0] * a;
                if (!b.is_identity()) {
                    found.emplace(prime, b);
                }
            }
        }
    }
    return found;
}

std::map<Int, Element> find_gt_torsion()
{
    const model::Curve &curve = subject().pairing_curve();
    const Int &q = curve.fq.order;
    const Int order = q * q - q + 1;
    const std::vector<Int> wanted = factors(order / curve.r);
    Random random("torsion of GT");
    std::map<Int, Element> found;
    while (found.size() < wanted.size()) {
        const Element any = to_unitary(random.element(curve.fpk)).pow(q + 1);
        for (const Int &factor : wanted) {
            const Element a = found.count(factor) == 0 ? any.pow(order / factor) : curve.fpk.of(1);
            if (a != curve.fpk.of(1)) {
                found.emplace(factor, a);
            }
        }
    }
    return found;
}

} // namespace

std::vector<Int> edge_values(const Int &modulus)
{
    std::vector<Int> centres = {1, modulus / 2, two_to(bit_length(modulus) - 1)};
    for (size_t bits = 32; bits < bit_length(modulus); bits += bits < 64 ? 32 : 64) {
        centres.push_back(two_to(bits));
    }
    std::set<Int> values = around(centres, modulus);
    for (const Int &limbs : around(centres, modulus)) {
        values.insert(with_limbs(limbs, modulus));
    }
    return {values.begin(), values.end()};
}

Int random_value(const Int &modulus)
{
    switch (rng().index(3)) {
    case 0:
        return rng().below(modulus);
    case 1:
        return rng().streaky(bit_length(modulus)) % modulus;
    default:
        return with_limbs(rng().streaky(bit_length(modulus)), modulus);
    }
}

std::vector<Int> random_values(const Int &modulus, size_t count)
{
    std::vector<Int> values(count);
    std::generate(values.begin(), values.end(), [&] { return rng().below(modulus); });
    return values;
}

const std::vector<Int> &edge_scalars()
{
    static const std::vector<Int> scalars = [] {
        const model::Group &curve = subject().g1.model;
        std::vector<Int> centres = {curve.r / 2, curve.r / 3};
        for (int small = 1; small < 36; small += 3) {
            centres.emplace_back(small);
        }
        for (size_t bits = 32; bits <= bit_length(curve.r) + 32; bits += 32) {
            centres.push_back(two_to(std::min(bits, bit_length(curve.r) - 1)));
            centres.push_back(two_to(bits - 1));
        }
        if (curve.lambda != 0) {
            add_extreme_digits(centres, curve.lambda, 2);
            add_rounding_boundaries(centres, curve);
        }
        if (subject().has_pairing()) {
            const model::Curve &whole = subject().pairing_curve();
            add_extreme_digits(centres, abs(whole.trace - 1), whole.fpk.degree / 3);
        }
        const std::set<Int> values = around(centres, curve.r);
        return std::vector<Int>(values.begin(), values.end());
    }();
    return scalars;
}

Point random_member(const Group &g)
{
    return g.multiple(1 + rng().below(g.model.r - 1));
}

Point random_point(const Group &g)
{
    return draw_point(g, rng());
}

// (4x, 8y), or (4x, y) for Edwards, has order r on an isomorphic curve, so a subgroup test without a curve
// test might accept it.
Point off_curve(const Group &g)
{
    const model::Field &field = g.model.field();
    for (;;) {
        const Point member = random_member(g);
        const Point moved =
            g.model.at(field.of(4) * member.x, field.of(g.model.is_edwards() ? 1 : 8) * member.y);
        if (!g.model.on_curve(moved)) {
            return moved;
        }
    }
}

Point random_summand(const Group &g)
{
    return g.model.is_complete() ? random_point(g) : random_member(g);
}

std::array<Point, 4> extreme_points(const Group &g)
{
    const model::Field &field = g.model.field();
    const auto first_by = [&](const Element &step) {
        Element kept = step + step;
        while (!g.model.lift(kept)) {
            kept = kept + step;
        }
        return *g.model.lift(kept);
    };
    const Element lowest_bit = field.of({with_limbs(1, field.p)});
    return {first_by(field.of(1)), first_by(field.of(-1)), first_by(lowest_bit), first_by(-lowest_bit)};
}

const std::vector<Point> &torsion(const Group &g)
{
    static std::map<const Group *, std::vector<Point>> known;
    if (known.count(&g) == 0) {
        known[&g] = find_torsion(g);
    }
    return known[&g];
}

std::vector<Point> strays(const Group &g)
{
    std::vector<Point> points;
    for (const Point &point : torsion(g)) {
        if (!point.is_far()) {
            points.push_back(point);
        }
        points.push_back(point + random_member(g));
    }
    return points;
}

std::vector<Point> stray_summands(const Group &g)
{
    return g.model.is_complete() ? strays(g) : std::vector<Point>();
}

const std::multimap<Int, Point> &prime_torsion(const Group &g)
{
    static std::map<const Group *, std::multimap<Int, Point>> known;
    if (known.count(&g) == 0) {
        known[&g] = find_prime_torsion(g);
    }
    return known[&g];
}

Element to_unitary(const Element &a)
{
    const Element even = a.field->of(a.part(0).c);
    return (even + even - a) / a;
}

const std::map<Int, Element> &gt_torsion()
{
    static const std::map<Int, Element> known = find_gt_torsion();
    return known;
}

std::vector<Outcome> spoiled(const Group &g, const Bytes &points, size_t index)
{
    const size_t start = index * g.affine_size;
    std::vector<Outcome> all = {{THIMBLE_ERR_ARGUMENT, points.replaced(start, g.invalid())},
                                {THIMBLE_ERR_NOT_ON_CURVE, points.replaced(start, to_memory(off_curve(g)))}};
    const Point member = g.read_affine(points.slice(start, g.affine_size));
    for (const Point &offset : torsion(g)) {
        if (const Point stray = member + offset; !stray.is_far()) {
            all.push_back({THIMBLE_ERR_NOT_IN_SUBGROUP, points.replaced(start, to_memory(stray))});
        }
    }
    return all;
}

std::vector<Int> factors(Int n)
{
    std::vector<Int> found;
    for (unsigned long d = 2; d < small_prime_bound && n > 1; d++) {
        if (mpz_divisible_ui_p(n.get_mpz_t(), d) != 0) {
            found.emplace_back(d);
            n = without(n, d);
        }
    }
    if (n > 1) {
        found.push_back(mpz_perfect_square_p(n.get_mpz_t()) != 0 ? Int(sqrt(n)) : n);
    }
    return found;
}

Int without(Int n, const Int &factor)
{
    mpz_remove(n.get_mpz_t(), n.get_mpz_t(), factor.get_mpz_t());
    return n;
}
