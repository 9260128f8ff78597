// SHA-384 and SHA-512 as FIPS 180-4 states them.
#pragma once

#include "model/integer.hpp"

namespace model
{

Bytes sha384(const Bytes &message);
Bytes sha512(const Bytes &message);

} // namespace model
