// SHA-256 as FIPS 180-4 states it.
#pragma once

#include "model/integer.hpp"

namespace model
{

Bytes sha256(const Bytes &message);

} // namespace model
