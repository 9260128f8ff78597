// Integers and bytes: the ground that the model stands on.
#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

namespace model
{

using Int = mpz_class;

/// A byte string that prints as hexadecimal.
struct Bytes : std::vector<uint8_t> {
    using vector::vector;

    Bytes &operator+=(const Bytes &tail);
    [[nodiscard]] Bytes slice(size_t start, size_t length) const;
    [[nodiscard]] Bytes replaced(size_t start, const Bytes &part) const;
    [[nodiscard]] Bytes reversed() const;
    [[nodiscard]] Bytes repeated(size_t count) const;
    [[nodiscard]] std::string hex() const;
};

Bytes operator+(Bytes head, const Bytes &tail);
std::ostream &operator<<(std::ostream &out, const Bytes &bytes);

/// GoogleTest looks for this name, and would otherwise print a list of characters.
inline void PrintTo(const Bytes &bytes, std::ostream *out)
{
    *out << bytes;
}

/// Big-endian conversions. The value must fit.
Bytes to_bytes(const Int &value, size_t length);
Int to_int(const Bytes &bytes);

size_t bit_length(const Int &value);
bool bit(const Int &value, size_t index);
Int two_to(size_t exponent);

/// Results lie in [0, modulus). Zero is its own inverse.
Int mod(const Int &value, const Int &modulus);
Int power(const Int &base, const Int &exponent, const Int &modulus);
Int inverse(const Int &value, const Int &modulus);

} // namespace model
