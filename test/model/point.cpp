#include "model/point.hpp"

#include <tuple>

namespace model
{
namespace
{

bool on_edwards(const Point &p)
{
    return p.group != nullptr && p.group->is_edwards();
}

Point identity_beside(const Point &p)
{
    return {p.x.field->of(0), p.x.field->of(on_edwards(p) ? 1 : 0), p.group};
}

Point weierstrass_sum(const Point &p, const Point &q)
{
    if (p.is_identity() || q.is_identity()) {
        return p.is_identity() ? q : p;
    }
    const std::optional<Element> m = slope(p, q);
    if (!m) {
        return identity_beside(p);
    }
    const Element x = *m * *m - p.x - q.x;
    return {x, *m * (p.x - x) - p.y, p.group};
}

// Bernstein and Lange, "A complete set of addition laws for incomplete Edwards curves": where the usual law
// gives 0/0, the dual one holds. Division by zero gives zero, which is how a Point writes an infinite x.
Point edwards_sum(const Point &p, const Point &q)
{
    const Group &curve = *p.group;
    if (p.is_far() || q.is_far()) {
        const auto &[far, other] = p.is_far() ? std::tie(p, q) : std::tie(q, p);
        return curve.at((curve.d * far.y * other.x).inverse(), far.y / other.y);
    }
    const Element one = curve.field().of(1);
    const Element xx = p.x * q.x;
    const Element yy = p.y * q.y;
    const Element t = curve.d * xx * yy;
    return curve.at((one + t).is_zero() ? (p.x * p.y + q.x * q.y) / (yy + curve.a * xx)
                                        : (p.x * q.y + p.y * q.x) / (one + t),
                    t == one ? (p.x * p.y - q.x * q.y) / (p.x * q.y - p.y * q.x)
                             : (yy - curve.a * xx) / (one - t));
}

} // namespace

bool Point::is_identity() const
{
    return x.is_zero() && *this == identity_beside(*this);
}

bool Point::is_far() const
{
    return x.is_zero() && on_edwards(*this) && group->d * y * y == group->a;
}

std::optional<Element> slope(const Point &a, const Point &b)
{
    if (a.x != b.x) {
        return (b.y - a.y) / (b.x - a.x);
    }
    if ((a.y + b.y).is_zero()) {
        return std::nullopt;
    }
    const Element rise = a.x.field->of(3) * a.x * a.x;
    return (a.group != nullptr ? rise + a.group->a : rise) / (a.y + a.y);
}

bool operator==(const Point &a, const Point &b)
{
    return a.x == b.x && a.y == b.y;
}

Point operator+(const Point &a, const Point &b)
{
    return on_edwards(a) ? edwards_sum(a, b) : weierstrass_sum(a, b);
}

Point operator-(const Point &a, const Point &b)
{
    return a + -b;
}

Point operator-(const Point &a)
{
    return on_edwards(a) ? Point{-a.x, a.y, a.group} : Point{a.x, -a.y, a.group};
}

Point operator*(const Int &k, const Point &a)
{
    const Int magnitude = abs(k);
    Point sum = identity_beside(a);
    for (size_t i = bit_length(magnitude); i-- > 0;) {
        sum = sum + sum;
        if (bit(magnitude, i)) {
            sum = sum + a;
        }
    }
    return k < 0 ? -sum : sum;
}

std::ostream &operator<<(std::ostream &out, const Point &a)
{
    return out << "(" << a.x << ", " << a.y << ")";
}

const Field &Group::field() const
{
    return *a.field;
}

bool Group::is_edwards() const
{
    return !d.is_zero();
}

bool Group::is_complete() const
{
    return !is_edwards() || !(a * d).is_square();
}

Point Group::at(const Element &x, const Element &y) const
{
    return {x, y, this};
}

Point Group::identity() const
{
    return identity_beside(at(a, a));
}

bool Group::on_curve(const Point &p) const
{
    const Element xx = p.x * p.x;
    const Element yy = p.y * p.y;
    return is_edwards() ? a * xx + yy == field().of(1) + d * xx * yy
                        : p == identity() || yy == (xx + a) * p.x + b;
}

bool Group::in_subgroup(const Point &p) const
{
    return on_curve(p) && (r * at(p.x, p.y)).is_identity();
}

std::optional<Point> Group::lift(const Element &kept) const
{
    const Element square = kept * kept;
    const std::optional<Element> other =
        (is_edwards() ? (field().of(1) - square) / (a - d * square) : (square + a) * kept + b).sqrt();
    if (!other) {
        return std::nullopt;
    }
    const Point p = is_edwards() ? at(*other, kept) : at(kept, *other);
    return p.is_far() ? std::nullopt : std::optional(p);
}

} // namespace model
