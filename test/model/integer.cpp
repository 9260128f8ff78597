#include "model/integer.hpp"

#include <stdexcept>

namespace model
{

Bytes &Bytes::operator+=(const Bytes &tail)
{
    insert(end(), tail.begin(), tail.end());
    return *this;
}

Bytes Bytes::slice(size_t start, size_t length) const
{
    if (start > size() || length > size() - start) {
        throw std::out_of_range("a slice past the end");
    }
    return {data() + start, data() + start + length};
}

Bytes Bytes::replaced(size_t start, const Bytes &part) const
{
    const size_t end = start + part.size();
    return slice(0, start) + part + slice(end, size() - end);
}

Bytes Bytes::reversed() const
{
    return {rbegin(), rend()};
}

Bytes Bytes::repeated(size_t count) const
{
    Bytes all;
    for (size_t i = 0; i < count; i++) {
        all += *this;
    }
    return all;
}

std::string Bytes::hex() const
{
    std::string text;
    for (const uint8_t byte : *this) {
        text += "0123456789abcdef"[byte / 16];
        text += "0123456789abcdef"[byte % 16];
    }
    return text;
}

Bytes operator+(Bytes head, const Bytes &tail)
{
    head += tail;
    return head;
}

std::ostream &operator<<(std::ostream &out, const Bytes &bytes)
{
    return out << bytes.hex();
}

Bytes to_bytes(const Int &value, size_t length)
{
    const size_t used = (bit_length(value) + 7) / 8;
    if (value < 0 || used > length) {
        throw std::out_of_range("an integer that does not fit");
    }
    Bytes bytes(length);
    if (used > 0) {
        mpz_export(&bytes[length - used], nullptr, 1, 1, 1, 0, value.get_mpz_t());
    }
    return bytes;
}

Int to_int(const Bytes &bytes)
{
    Int value;
    mpz_import(value.get_mpz_t(), bytes.size(), 1, 1, 1, 0, bytes.data());
    return value;
}

size_t bit_length(const Int &value)
{
    return value == 0 ? 0 : mpz_sizeinbase(value.get_mpz_t(), 2);
}

bool bit(const Int &value, size_t index)
{
    return mpz_tstbit(value.get_mpz_t(), index) != 0;
}

Int two_to(size_t exponent)
{
    return Int(1) << exponent;
}

Int mod(const Int &value, const Int &modulus)
{
    Int result;
    mpz_mod(result.get_mpz_t(), value.get_mpz_t(), modulus.get_mpz_t());
    return result;
}

Int power(const Int &base, const Int &exponent, const Int &modulus)
{
    Int result;
    mpz_powm(result.get_mpz_t(), base.get_mpz_t(), exponent.get_mpz_t(), modulus.get_mpz_t());
    return result;
}

Int inverse(const Int &value, const Int &modulus)
{
    Int result;
    return mpz_invert(result.get_mpz_t(), value.get_mpz_t(), modulus.get_mpz_t()) != 0 ? result : Int(0);
}

} // namespace model
