// Affine points of y^2 = x^3 + b over any field, by chords and tangents.
#pragma once

#include "model/field.hpp"

namespace model
{

/// (0, 0), which lies on no such curve, stands for the point at infinity.
struct Point {
    Element x, y;

    static Point infinity(const Field &field);
    [[nodiscard]] bool is_infinity() const;
};

/// The slope of the chord or tangent through two finite points, unless it is vertical.
std::optional<Element> slope(const Point &a, const Point &b);

bool operator==(const Point &a, const Point &b);
Point operator+(const Point &a, const Point &b);
Point operator-(const Point &a, const Point &b);
Point operator-(const Point &a);
Point operator*(const Int &k, const Point &a);
std::ostream &operator<<(std::ostream &out, const Point &a);

/// The curve y^2 = x^3 + b over the field of b, which has cofactor * r points.
struct Group {
    Element b;
    Int r;
    Int cofactor;

    [[nodiscard]] const Field &field() const;
    [[nodiscard]] Point identity() const;
    [[nodiscard]] bool on_curve(const Point &a) const;
    [[nodiscard]] bool in_subgroup(const Point &a) const;

    /// One of the points with this x, if there are any.
    [[nodiscard]] std::optional<Point> lift(const Element &x) const;
};

} // namespace model
