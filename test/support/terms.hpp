// The terms of a multi-scalar multiplication. Each point's logarithm is known, so the model needs only one
// multiplication for the sum.
#pragma once

#include "support/subject.hpp"

#include <string>

class Terms
{
  public:
    /// Names for the ways to choose n terms: random ones first, then skewed scalars and colliding points.
    static std::vector<std::string> shapes();

    Terms(const Group &g, size_t n, const std::string &shape = "random");
    Terms(const Group &g, const std::vector<Int> &multipliers);

    /// The sum of the first n terms, or of all.
    [[nodiscard]] const Point &sum(size_t n) const;
    [[nodiscard]] const Point &sum() const;
    [[nodiscard]] size_t size() const;

    Bytes points, scalars;
    std::vector<Int> logs, weights; ///< Of the points, and the scalars as integers.

  private:
    /// Appends [k] times point number |which| of a fixed list, negated if which < 0. Point 0 is the identity.
    void append(long which, const Int &k);

    const Group &g_;
    std::vector<Int> partial_sums_ = {0};
};
