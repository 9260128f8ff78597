// Integers as lanes, and back by the Chinese remainder theorem. Of the library's constants this reads only
// the moduli, and the element 1, which shows the scale of each lane.
#pragma once

#include "residues/basics.hpp"
#include "residues/subject.h"

namespace residues
{

class Bases
{
  public:
    explicit Bases(const subject &source);

    /// Lanes that have room for their modulus may get it added.
    [[nodiscard]] Words encode(const Ints &integers) const;

    /// Requires lanes in their bounds, and that both bases hold the same integer, at most `limit` in size.
    [[nodiscard]] Int decode(const uint64_t *element, const Int &limit) const;

    /// The element of Fp that an integer stands for.
    [[nodiscard]] Int value_of(const Int &integer) const;

    /// The integer within `limit` that stands for a value and lies closest to `target`.
    [[nodiscard]] Int standing_for(const Int &value, const Int &target, const Int &limit) const;

    /// An integer within `limit` that has as many lanes as possible at an end of their range.
    [[nodiscard]] Int with_extreme_lanes(const Int &limit) const;

    /// Elements that stand for no integer. Each lane is at its highest with this chance in four, or else
    /// zero.
    [[nodiscard]] Words saturated(size_t count, size_t quarters) const;

    const Int p, bound;
    const size_t element_words;

  private:
    struct Lane {
        size_t word;
        Int modulus, scale, unscale, weight;
    };

    std::vector<Lane> lanes_; ///< Of the first base, then of the second.
    Int products_[2] = {1, 1};
    Int highest_, m_inverse_;
};

} // namespace residues
