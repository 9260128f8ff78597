// Words and failures.
#pragma once

#include "support/settings.hpp"

namespace residues
{

using model::Int;
using Ints = std::vector<Int>;
using Words = std::vector<uint64_t>;

/// Lowest word first. The value must fit.
Words to_words(const Int &value, size_t count);
Int from_words(const uint64_t *words, size_t count);

/// In (-modulus/2, modulus/2).
Int centred(const Int &value, const Int &modulus);

Words choose_words(size_t count);

/// Throws the complaint unless the condition holds.
void require(bool condition, const char *complaint);

} // namespace residues
