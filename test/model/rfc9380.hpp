// Hashing to fields and curves, as the plain descriptions of RFC 9380 state it.
#pragma once

#include "model/definitions.hpp"
#include "model/point.hpp"

namespace model
{

/// A hash of fixed size or, if `block` is zero, one whose output has any length.
struct HashFunction {
    Bytes (*digest)(const Bytes &message, size_t length);
    size_t size, block;
};

extern const HashFunction with_sha256, with_sha384, with_sha512, with_blake2b;

Bytes expand_message(const HashFunction &hash, const Bytes &message, Bytes dst, size_t length);

const HashFunction &hash_function(Hash hash);

/// L, in a suite with this hash.
size_t bytes_per_coefficient(const Int &p, Hash hash);

/// The elements that uniform bytes give, at `each` bytes for a coefficient.
std::vector<Element> to_elements(const Field &field, const Bytes &uniform, size_t each);

/// The map of one group. Its inputs come from the curve's file, and known answers pin them.
class HashSuite
{
  public:
    HashSuite(const std::string &curve, const std::string &name, const Group &group);

    [[nodiscard]] Point map_to_curve(const Element &u) const;

    /// Those that make a denominator zero: in the map, or in an isogeny whose kernel has one abscissa.
    [[nodiscard]] std::vector<Element> exceptional_inputs() const;

  private:
    [[nodiscard]] Element g(const Element &x) const;
    [[nodiscard]] bool suits_svdw() const;
    [[nodiscard]] Point svdw(const Element &u) const;
    [[nodiscard]] Point sswu(const Element &u) const;
    [[nodiscard]] Point elligator2(const Element &u) const;
    [[nodiscard]] Point isogeny(const Element &x, const Element &y) const;

    const Group &group_;
    const Field &f_;
    bool is_sswu_ = false;
    Element a_, b_, z_, scale_;
    std::vector<Element> kernel_; ///< Empty if there is no isogeny.
};

} // namespace model
