#include "model/curve.hpp"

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

/// The order of whichever sextic twist over Fp2 has points of order r.
Int twist_order(const Int &p, const Int &trace, const Int &r)
{
    const Int q = p * p;
    const Int t = trace * trace - 2 * p;
    const Int f = sqrt((4 * q - t * t) / 3);
    const Int first = q + 1 - (t + 3 * f) / 2;
    return first % r == 0 ? first : first + 3 * f;
}

/// The line through a and b, at p. The final power sends every vertical line to 1.
Element line(const Point &a, const Point &b, const Point &p)
{
    const std::optional<Element> m = a.is_infinity() ? std::nullopt : slope(a, b);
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

Curve::Curve(const Definition &source)
    : definition(source), is_bn(source.family == Family::bn), x(source.seed),
      trace(is_bn ? evaluate({6, 0, 1}, x) : evaluate({1, 1}, x)),
      r(is_bn ? evaluate({36, 36, 18, 6, 1}, x) : evaluate({1, 0, -1, 0, 1}, x)),
      lambda(is_bn ? evaluate({36, 18, 6, 1}, x) : evaluate({1, 0, -1}, x)),
      fp(is_bn ? evaluate({36, 36, 24, 6, 1}, x) : Int((x - 1) * (x - 1) * r / 3 + x)),
      fp2(2, fp.of(source.u2)), xi(fp2.of({source.xi[0], source.xi[1]})), fp6(3, xi), fp12(2, fp6.root()),
      g1{fp.of(source.b), r, (fp.p + 1 - trace) / r},
      g2{fp2.of(source.b) * xi.pow(source.twist == Twist::m ? 1 : -1), r, twist_order(fp.p, trace, r) / r}
{
}

Element Curve::pairing(const Point &p, const Point &q) const
{
    if (p.is_infinity() || q.is_infinity()) {
        return fp12.of(1);
    }
    const Element w = fp12.root().pow(definition.twist == Twist::d ? 1 : -1);
    const Point at{fp12.of(p.x.c), fp12.of(p.y.c)};
    const Point untwisted{fp12.of(q.x.c) * w.pow(2), fp12.of(q.y.c) * w.pow(3)};
    const Int exponent = (fp12.order - 1) / r;
    if (!is_bn) {
        return miller(x, untwisted, at).pow(3 * exponent);
    }
    const Int n = 6 * x + 2;
    const Point t = n * untwisted;
    const Point image = frobenius(untwisted);
    const Element f = miller(n, untwisted, at) * line(t, image, at) * line(t + image, -frobenius(image), at);
    return f.pow(2 * x * evaluate({6, 3, 1}, x) * exponent);
}

bool Curve::in_gt(const Element &a) const
{
    return a.pow(r) == fp12.of(1);
}

Point Curve::clear_cofactor(const Point &a) const
{
    if (a.x.field == &fp) {
        return is_bn ? a : (1 - x) * a;
    }
    if (is_bn) {
        const Point xa = x * a;
        return xa + psi(3 * xa + psi(xa + psi(a)));
    }
    return (x * x - x - 1) * a + psi((x - 1) * a + psi(2 * a));
}

Point Curve::psi(const Point &q) const
{
    const Element g = xi.pow(definition.twist == Twist::d ? 1 : -1);
    const Point image = frobenius(q);
    return {g.pow((fp.p - 1) / 3) * image.x, g.pow((fp.p - 1) / 2) * image.y};
}

} // namespace model
