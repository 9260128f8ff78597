// Affine points over any field: of y^2 = x^3 + a x + b by chords and tangents, and of the twisted Edwards
// curve a x^2 + y^2 = 1 + d x^2 y^2 by its addition laws.
#pragma once

#include "model/field.hpp"

namespace model
{

struct Group;

/// Coordinates off the curve stand for the points that have none: (0, 0) for the Weierstrass identity, and
/// (0, y) with d y^2 = a for the two Edwards points of order 2 whose x is infinite.
struct Point {
    Element x, y;
    const Group *group = nullptr; ///< May be left out on y^2 = x^3 + b, whose law needs no constant.

    [[nodiscard]] bool is_identity() const;

    /// Whether this is an Edwards point whose x is infinite.
    [[nodiscard]] bool is_far() const;
};

/// The slope of the chord or tangent through two finite Weierstrass points, unless it is vertical.
std::optional<Element> slope(const Point &a, const Point &b);

bool operator==(const Point &a, const Point &b);
Point operator+(const Point &a, const Point &b);
Point operator-(const Point &a, const Point &b);
Point operator-(const Point &a);
Point operator*(const Int &k, const Point &a);
std::ostream &operator<<(std::ostream &out, const Point &a);

/// A curve that has cofactor * r points. They point to it, so it stays where it is.
struct Group {
    Element a, b, d; ///< b is zero on an Edwards curve, and d on a Weierstrass one.
    Int r;
    Int cofactor;
    Int lambda; ///< What the endomorphism of GLV multiplies members by, or zero if there is none.

    [[nodiscard]] const Field &field() const;
    [[nodiscard]] bool is_edwards() const;

    /// False on an Edwards curve that has points at infinity.
    [[nodiscard]] bool is_complete() const;

    [[nodiscard]] Point at(const Element &x, const Element &y) const;
    [[nodiscard]] Point identity() const;
    [[nodiscard]] bool on_curve(const Point &p) const;
    [[nodiscard]] bool in_subgroup(const Point &p) const;

    /// One of the points with this x, or on an Edwards curve this y, if there are any.
    [[nodiscard]] std::optional<Point> lift(const Element &kept) const;
};

} // namespace model
