#include "model/point.hpp"

namespace model
{

Point Point::infinity(const Field &field)
{
    return {field.of(0), field.of(0)};
}

bool Point::is_infinity() const
{
    return x.is_zero() && y.is_zero();
}

std::optional<Element> slope(const Point &a, const Point &b)
{
    if (a.x != b.x) {
        return (b.y - a.y) / (b.x - a.x);
    }
    if ((a.y + b.y).is_zero()) {
        return std::nullopt;
    }
    return a.x.field->of(3) * a.x * a.x / (a.y + a.y);
}

bool operator==(const Point &a, const Point &b)
{
    return a.x == b.x && a.y == b.y;
}

Point operator+(const Point &a, const Point &b)
{
    if (a.is_infinity() || b.is_infinity()) {
        return a.is_infinity() ? b : a;
    }
    const std::optional<Element> m = slope(a, b);
    if (!m) {
        return Point::infinity(*a.x.field);
    }
    const Element x = *m * *m - a.x - b.x;
    return {x, *m * (a.x - x) - a.y};
}

Point operator-(const Point &a, const Point &b)
{
    return a + -b;
}

Point operator-(const Point &a)
{
    return {a.x, -a.y};
}

Point operator*(const Int &k, const Point &a)
{
    const Int magnitude = abs(k);
    Point sum = Point::infinity(*a.x.field);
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
    return *b.field;
}

Point Group::identity() const
{
    return Point::infinity(field());
}

bool Group::on_curve(const Point &a) const
{
    return a.is_infinity() || a.y * a.y == a.x * a.x * a.x + b;
}

bool Group::in_subgroup(const Point &a) const
{
    return on_curve(a) && (r * a).is_infinity();
}

std::optional<Point> Group::lift(const Element &x) const
{
    const std::optional<Element> y = (x * x * x + b).sqrt();
    if (!y) {
        return std::nullopt;
    }
    return Point{x, *y};
}

} // namespace model
