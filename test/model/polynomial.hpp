// Polynomials over a prime field, as their coefficients, lowest first.
#pragma once

#include "model/integer.hpp"

namespace model
{

/// f(z), as a plain sum of powers.
Int value_at(const std::vector<Int> &f, const Int &z, const Int &modulus);

/// f(shift root^i) for each i below f's length, a power of two that is the order of the root.
std::vector<Int> values_on(const std::vector<Int> &f, const Int &root, const Int &shift, const Int &modulus);

/// The same values, each at the index that has the bits of its own in reverse.
std::vector<Int> bit_reversed(const std::vector<Int> &values);

} // namespace model
