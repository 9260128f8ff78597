// The points of a toy curve, numbered so that a sum is a look-up in the model's tables.
#pragma once

#include "support/subject.hpp"

/// Point number t r + k is T[t] + [k]G, where T lists the points whose order divides the cofactor. On a twist
/// that has too many, T is the subgroup that those of small order generate.
class Census
{
  public:
    explicit Census(const Group &g);

    [[nodiscard]] size_t size() const;
    [[nodiscard]] bool is_complete() const;
    [[nodiscard]] size_t add(size_t a, size_t b) const;
    [[nodiscard]] size_t negate(size_t a) const;

    const size_t r;
    size_t summands; ///< The group law must be right on the points before this one.
    std::vector<Point> points;
    std::vector<Bytes> affine, projective; ///< Of no use for the Edwards points at infinity.

  private:
    bool complete_;
    std::vector<std::vector<size_t>> torsion_sums_;
};

const Census &census(const Group &g);
