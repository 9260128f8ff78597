// A pairing-friendly curve, derived from its family and seed.
#pragma once

#include "model/definitions.hpp"
#include "model/point.hpp"

#include <deque>

namespace model
{

/// What the polynomials of a family give at a seed.
struct Parameters {
    Int x, p, r, trace;
    Int lambda; ///< The cube root of unity modulo r that GLV splits scalars by.
};

/// The fields from Fp to Fp^k.
class Tower
{
    std::deque<Field> floors_;

  public:
    Tower(const Int &p, const std::vector<std::vector<int>> &non_residues);

    const Field &fp = floors_.front();
    const Field &fq = floors_.rbegin()[2]; ///< The field of G2, of which Fp^k has degree 6.
    const Field &fpk = floors_.back();
    const Element xi = fpk.root().pow(6).part(0).part(0);
};

struct Curve : Parameters, Tower {
    explicit Curve(const Definition &source);

    /// The optimal ate pairing, to the power that the library's final exponentiation adds.
    [[nodiscard]] Element pairing(const Point &a, const Point &b) const;
    [[nodiscard]] bool in_gt(const Element &a) const;

    /// The map that the headers name for _clear_cofactor, on a point of the curve of g1 or of g2.
    [[nodiscard]] Point clear_cofactor(const Group &group, const Point &a) const;

    /// The endomorphism of the curve of g1 or of g2 that acts on the group as [lambda].
    [[nodiscard]] Point phi(const Group &group, const Point &a) const;

    /// The endomorphism of the twist that acts on G2 as [p], where G2 does not lie over Fp.
    [[nodiscard]] Point psi(const Point &q) const;

    const Definition &definition;
    const Group g1, g2;

  private:
    const Element beta_;    ///< phi(x, y) = (beta x, y) on G1.
    const Point psi_scale_; ///< What psi multiplies each coordinate by, after the Frobenius map.
};

} // namespace model
