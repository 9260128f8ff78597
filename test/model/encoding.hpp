// Field elements, points and elements of GT as bytes, and as the ABI lays them out in memory.
#pragma once

#include "model/curve.hpp"

#include <thimble/thimble.h>

namespace model
{

/// The bytes of a whole number of 64-bit limbs.
size_t limb_bytes(const Int &modulus);

/// The reduced Montgomery residue, least significant limb first.
Bytes to_memory(const Int &value, const Int &modulus);
Bytes to_memory(const Element &a);
Bytes to_memory(const Point &a);

/// The inverse of to_memory. Throws on limbs that are not reduced.
Element from_memory(const Field &field, const Bytes &memory);

/// Big-endian coefficients, highest first.
Bytes to_bytes(const Element &a);

/// An element of Fp^k, or its torus form, in the curve's order: highest first, but lowest first for BLS24.
Bytes to_gt_bytes(const Curve &curve, const Element &a);
Element from_gt_bytes(const Curve &curve, const Bytes &bytes);

/// The torus form (1 + m0)/m1 of m0 + m1 w, with 1 as zero.
Element compress(const Element &a);

/// One encoding of the points of one group.
class Codec
{
  public:
    struct Decoded {
        thimble_status status; ///< What a decoder without the subgroup check returns.
        Point point;
    };

    Codec(const Group &group, Flags flags, thimble_encoding encoding);

    /// That of every point but the identity of SEC 1, which is one byte.
    [[nodiscard]] size_t size() const;
    [[nodiscard]] Bytes encode(const Point &a) const;
    [[nodiscard]] Decoded decode(Bytes bytes) const;

    /// The index of the byte whose top bits are flags, if any are, and those bits.
    [[nodiscard]] size_t flag_byte() const;
    [[nodiscard]] uint8_t flag_mask() const;

    /// arkworks and SEC 1 give a coefficient the fewest bytes that hold it, and the other formats whole
    /// limbs.
    [[nodiscard]] size_t coefficient_size() const;

    /// Coefficients in their place: those of x and then y, or of the coordinate that compression keeps.
    /// They need not be reduced.
    [[nodiscard]] Bytes lay_out(const Point &a) const;

  private:
    /// The bits that are flags, and their valid patterns. The Edwards identity is a point like any other.
    struct Patterns {
        uint8_t mask, infinity, positive, negative;
    };

    /// The sign of the coordinate that compression drops.
    [[nodiscard]] bool is_negative(const Point &a) const;

    /// Whether a coefficient has too few spare bits, so that the flags take a byte of their own.
    [[nodiscard]] bool has_extra_byte() const;
    [[nodiscard]] Element read(const Bytes &bytes, size_t index) const;

    const Group &group_;
    bool compressed_;
    bool little_endian_ = false;
    bool whole_limbs_ = true;
    bool sign_is_parity_ = false;
    bool is_sec1_ = false;
    Patterns patterns_{};
};

} // namespace model
