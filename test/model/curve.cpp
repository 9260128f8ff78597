#include "model/curve.hpp"

#include <array>

namespace model
{
namespace
{

/// Coefficients come highest first.
Int evaluate(std::initializer_list<int> polynomial, const Int &x)
{
    Int value = 0;
    for (const int coefficient : polynomial) {
        value = value * x + coefficient;
    }
    return value;
}

/// x^2 for BLS12 and x^4 for BLS24: in both, r = m^2 - m + 1.
Int half_degree_power(Family family, const Int &x)
{
    return family == Family::bls12 ? Int(x * x) : Int(x * x * x * x);
}

Parameters bn_parameters(const Int &x)
{
    return {x, evaluate({36, 36, 24, 6, 1}, x), evaluate({36, 36, 18, 6, 1}, x), evaluate({6, 0, 1}, x),
            evaluate({36, 18, 6, 1}, x)};
}

Parameters bls_parameters(Family family, const Int &x)
{
    const Int m = half_degree_power(family, x);
    const Int r = m * m - m + 1;
    return {x, (x - 1) * (x - 1) * r / 3 + x, r, x + 1, m - 1};
}

Parameters bw6_parameters(const Lift &lift, const Int &x)
{
    const Int r = bls_parameters(lift.inner, x).p;
    const Int t0 = lift.inner == Family::bls12 ? evaluate({-1, 3, -3, 0, 1, 0}, x)
                                               : evaluate({-1, 3, -4, 4, -3, 0, 2, -2, 1, 0}, x);
    const Int t3 = 3 - t0;
    const Int trace = (lift.trace_case == 0 ? t0 : t3) + lift.h_t * r;
    const Int y = (lift.trace_case == 0 ? Int(-t0) : t3) / 3 + lift.h_y * r;
    return {x, (trace * trace + 3 * y * y) / 4, r, trace, mod(t3 - 2, r)};
}

Parameters parameters_of(const Definition &source)
{
    const Int x(source.seed);
    if (source.lift) {
        return bw6_parameters(*source.lift, x);
    }
    return source.family == Family::bn ? bn_parameters(x) : bls_parameters(source.family, x);
}

std::deque<Field> stack_fields(const Int &p, const std::vector<std::vector<int>> &non_residues)
{
    std::deque<Field> floors;
    floors.emplace_back(p);
    for (const std::vector<int> &c : non_residues) {
        floors.emplace_back(&c == &non_residues.back() ? 3 : 2, floors.back().of({c.begin(), c.end()}));
    }
    floors.emplace_back(2, floors.back().root());
    return floors;
}

/// The order of whichever sextic twist over Fq has points of order r.
Int twist_order(const Parameters &curve, const Field &fq)
{
    Int q = curve.p;
    Int t = curve.trace;
    for (; q < fq.order; q *= q) {
        t = t * t - 2 * q;
    }
    const Int f = sqrt((4 * q - t * t) / 3);
    const Int first = q + 1 - (t + 3 * f) / 2;
    return first % curve.r == 0 ? first : first + 3 * f;
}

/// The cube root of unity beta for which (beta x, y) = [lambda](x, y) on the group.
Element matching_root(const Group &group, const Int &lambda)
{
    for (int x = 1;; x++) {
        const Point a = group.cofactor * group.lift(group.field().of(x)).value_or(group.identity());
        if (!a.is_identity()) {
            return (lambda * a).x / a.x;
        }
    }
}

Point psi_scale(const Element &xi, Twist twist)
{
    const Element g = xi.pow(twist == Twist::d ? 1 : -1);
    return {g.pow((xi.field->p - 1) / 3), g.pow((xi.field->p - 1) / 2)};
}

/// (l0, l1) such that l0 + l1 phi clears a cofactor of a BW6 curve. El Housni, "The Arithmetic of
/// Pairing-Based Proof Systems", Table 4.8: the rows that go with our phi.
std::array<Int, 2> bw6_clearing(const Lift &lift, const Int &x, bool on_twist)
{
    const Int t = lift.h_t;
    const Int y = lift.h_y;
    const Int h = (t * t + 3 * y * y) / 4;
    const Int plus = (t + 3 * y) / 2;
    const Int minus = (t - 3 * y) / 2;
    const Int m = half_degree_power(lift.inner, x);
    const Int a = (x - 1) * m;
    const Int q = (x - 1) * (m - 1) / (x + 1);
    if (lift.trace_case == 0 && on_twist) {
        return {-h * (x + 1) - plus * q + minus, h * (a - x) - t * q - plus};
    }
    if (lift.trace_case == 0) {
        return {h * (a + 1) - t * q - minus, h * (x + 1) - plus * q - t};
    }
    if (on_twist) {
        return {h * (a + 1) + t * q + plus, h * (x + 1) + minus * q + t};
    }
    return {h * (a + 1) + plus * q + t, h * (x + 1) - minus * q + plus};
}

/// The line through a and b, at p. The final power sends every vertical line to 1.
Element line(const Point &a, const Point &b, const Point &p)
{
    const std::optional<Element> m = a.is_identity() ? std::nullopt : slope(a, b);
    return m ? p.y - a.y - *m * (p.x - a.x) : p.x.field->of(1);
}

/// f_{n,q}(p), by Miller's algorithm.
Element miller(const Int &n, const Point &q, const Point &p)
{
    const Int magnitude = abs(n);
    Element f = p.x.field->of(1);
    Point t = q;
    for (size_t i = bit_length(magnitude) - 1; i-- > 0;) {
        f = f * f * line(t, t, p);
        t = t + t;
        if (bit(magnitude, i)) {
            f = f * line(t, q, p);
            t = t + q;
        }
    }
    return n < 0 ? f.inverse() : f;
}

Point frobenius(const Point &a)
{
    const Int &p = a.x.field->p;
    return {a.x.pow(p), a.y.pow(p)};
}

} // namespace

Tower::Tower(const Int &p, const std::vector<std::vector<int>> &non_residues)
    : floors_(stack_fields(p, non_residues))
{
}

Curve::Curve(const Definition &source)
    : Parameters(parameters_of(source)), Tower(p, source.tower), definition(source),
      g1{fp.of(0), fp.of(source.b), fp.of(0), r, (p + 1 - trace) / r, lambda},
      g2{fq.of(0),
         fq.of(source.b) * xi.pow(source.twist == Twist::m ? 1 : -1),
         fq.of(0),
         r,
         twist_order(*this, fq) / r,
         lambda},
      beta_(matching_root(g1, lambda)), psi_scale_(psi_scale(xi, source.twist))
{
}

Element Curve::pairing(const Point &a, const Point &b) const
{
    if (a.is_identity() || b.is_identity()) {
        return fpk.of(1);
    }
    const Element w = fpk.root().pow(definition.twist == Twist::d ? 1 : -1);
    const Point at{fpk.of(a.x.c), fpk.of(a.y.c)};
    const Point q{fpk.of(b.x.c) * w.pow(2), fpk.of(b.y.c) * w.pow(3)};
    const Int exponent = (fpk.order - 1) / r;
    if (definition.lift) {
        // a0 + a1 p is a multiple of r.
        Int a0 = x + 1;
        Int a1 = (x - 1) * half_degree_power(definition.lift->inner, x) - x;
        if (definition.lift->trace_case == 0) {
            std::swap(a0, a1);
        }
        return (miller(a0, q, at) * miller(a1, q, at).pow(p)).pow(a0 * exponent);
    }
    if (definition.family != Family::bn) {
        return miller(x, q, at).pow(3 * exponent);
    }
    const Int n = 6 * x + 2;
    const Point t = n * q;
    const Point image = frobenius(q);
    const Element f = miller(n, q, at) * line(t, image, at) * line(t + image, -frobenius(image), at);
    return f.pow(2 * x * evaluate({6, 3, 1}, x) * exponent);
}

bool Curve::in_gt(const Element &a) const
{
    return a.pow(r) == fpk.of(1);
}

Point Curve::clear_cofactor(const Group &group, const Point &a) const
{
    if (definition.lift) {
        const auto [l0, l1] = bw6_clearing(*definition.lift, x, &group == &g2);
        return l0 * a + l1 * phi(group, a);
    }
    if (&group == &g1) {
        return definition.family == Family::bn ? a : (1 - x) * a;
    }
    if (definition.family == Family::bn) {
        const Point xa = x * a;
        return xa + psi(3 * xa + psi(xa + psi(a)));
    }
    // For BLS12, (x^2 - x - 1) + (x - 1) psi + 2 psi^2; for BLS24, the same pattern up to 2 psi^4.
    Point sum = 2 * a;
    Point term = (x - 1) * a;
    for (size_t i = 0; i < fq.degree; i++, term = x * term) {
        sum = psi(sum) + term;
    }
    return sum - a;
}

Point Curve::phi(const Group &group, const Point &a) const
{
    return {group.field().of(beta_.pow(&group == &g1 ? 1 : 2).c) * a.x, a.y};
}

Point Curve::psi(const Point &q) const
{
    const Point image = frobenius(q);
    return {psi_scale_.x * image.x, psi_scale_.y * image.y};
}

} // namespace model
