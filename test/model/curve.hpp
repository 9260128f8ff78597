// A pairing-friendly curve, derived from its family and seed.
#pragma once

#include "model/definitions.hpp"
#include "model/point.hpp"

namespace model
{

struct Curve {
    explicit Curve(const Definition &source);

    /// The optimal ate pairing, to the power that gnark-crypto's final exponentiation adds.
    [[nodiscard]] Element pairing(const Point &p, const Point &q) const;
    [[nodiscard]] bool in_gt(const Element &a) const;

    /// The map that the headers name for _clear_cofactor, on the curve or on its twist.
    [[nodiscard]] Point clear_cofactor(const Point &a) const;

    /// The endomorphism of the twist that acts on G2 as [p].
    [[nodiscard]] Point psi(const Point &q) const;

    const Definition &definition;
    const bool is_bn;
    const Int x;
    const Int trace;
    const Int r;
    const Int lambda; ///< The cube root of unity modulo r that GLV splits scalars by.
    const Field fp, fp2;
    const Element xi;
    const Field fp6, fp12;
    const Group g1, g2;
};

} // namespace model
