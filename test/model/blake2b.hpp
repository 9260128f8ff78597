// BLAKE2b-512 with no key, as RFC 7693 states it.
#pragma once

#include "model/integer.hpp"

namespace model
{

Bytes blake2b(const Bytes &message);

} // namespace model
