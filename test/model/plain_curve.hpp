// A curve with one group and no pairing, and the other forms of a twisted Edwards curve.
#pragma once

#include "model/definitions.hpp"
#include "model/point.hpp"

namespace model
{

struct PlainCurve {
    explicit PlainCurve(const PlainDefinition &source);

    /// The point of B v^2 = u^3 + A u^2 + u that goes with an Edwards point other than the identity.
    [[nodiscard]] Point to_montgomery(const Point &p) const;

    /// The point of the short Weierstrass form that goes with an Edwards point.
    [[nodiscard]] Point to_weierstrass(const Point &p) const;

    const PlainDefinition &definition;
    const Field fp;
    const Group group;
};

/// A and B of the Montgomery form of an Edwards curve.
std::pair<Element, Element> montgomery_coefficients(const Group &edwards);

} // namespace model
