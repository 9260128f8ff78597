// What the kernels mean in the textbook model: schoolbook towers, and affine points by chords and tangents.
#pragma once

#include "model/curve.hpp"
#include "residues/basics.hpp"
#include "residues/signature.hpp"

namespace residues
{

/// The arguments of a kernel, by their coefficients in Fp.
struct Operands {
    Ints r, a, b, s;
};

class Meaning
{
  public:
    explicit Meaning(const std::string &curve);

    /// Whether the kernel has a meaning for any input, and not only on a curve or in a subgroup.
    static bool is_total(const Signature &kernel);

    /// Inputs for which it has one.
    [[nodiscard]] Operands choose_inputs(const Signature &kernel) const;

    /// Requires that the outputs follow from such inputs.
    void check(const Signature &kernel, const Operands &values) const;

  private:
    using Element = model::Element;
    using Point = model::Point;

    [[nodiscard]] const model::Group &group_of(const Signature &kernel) const;
    [[nodiscard]] Element frobenius(Element a, size_t power) const;
    [[nodiscard]] Element choose_cyclotomic() const;
    [[nodiscard]] Element sparse(const Ints &line) const;
    [[nodiscard]] Point image(const Signature &kernel, Point a) const;
    [[nodiscard]] Ints in_fields(const Signature &kernel, const Operands &values) const;
    void check_points(const Signature &kernel, const Operands &values) const;

    const model::Curve curve_;
    std::vector<Element> frobenius_of_basis_;
    Point psi_of_ones_;
    std::vector<Point> g1_points_, g2_points_; ///< Of the whole curves.
};

} // namespace residues
