#include "model/plain_curve.hpp"

#include <algorithm>

namespace model
{
namespace
{

/// The smaller root of l^2 + l + 1 where j = 0, and of l^2 + 2 where j = 8000.
Int eigenvalue(const Element &a, const Element &d, const Int &r)
{
    const Field fr(r);
    const auto n = [&](int value) { return a.field->of(value); };
    if (a.is_zero()) {
        const Int root = ((fr.of(-3).sqrt().value() - fr.of(1)) / fr.of(2)).c[0];
        return std::min<Int>(root, r - 1 - root);
    }
    if (!d.is_zero() && n(16) * (a * a + n(14) * a * d + d * d).pow(3) == n(8000) * a * d * (a - d).pow(4)) {
        const Int root = fr.of(-2).sqrt().value().c[0];
        return std::min<Int>(root, r - root);
    }
    return 0;
}

Group group_of(const PlainDefinition &source, const Field &fp)
{
    const auto element = [&](const char *text) { return fp.of({mod(Int(text), fp.p)}); };
    const bool is_edwards = source.cofactor > 1;
    const Element a = element(source.a);
    const Element d = element(is_edwards ? source.b_or_d : "0");
    const Int r(source.r);
    return {a, element(source.b_or_d) - d, d, r, source.cofactor, eigenvalue(a, d, r)};
}

} // namespace

PlainCurve::PlainCurve(const PlainDefinition &source)
    : definition(source), fp(Int(source.p)), group(group_of(source, fp))
{
}

std::pair<Element, Element> montgomery_coefficients(const Group &edwards)
{
    const Element &a = edwards.a;
    const Element &d = edwards.d;
    return {a.field->of(2) * (a + d) / (a - d), a.field->of(4) / (a - d)};
}

// Division by zero gives zero, which is right for the points of order 2.
Point PlainCurve::to_montgomery(const Point &p) const
{
    const Element u = (fp.of(1) + p.y) / (fp.of(1) - p.y);
    return {u, u / p.x};
}

Point PlainCurve::to_weierstrass(const Point &p) const
{
    if (p.is_identity()) {
        return {fp.of(0), fp.of(0)};
    }
    const auto [a, b] = montgomery_coefficients(group);
    const Element s = fp.of({Int(definition.weierstrass_scale)});
    const Point m = to_montgomery(p);
    return {s.pow(2) * (m.x + a / fp.of(3)) / b, s.pow(3) * m.y / b};
}

} // namespace model
