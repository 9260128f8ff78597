#include "model/sha512.hpp"

#include <algorithm>

namespace model
{
namespace wide
{
namespace
{

using Words = std::vector<uint64_t>;

uint64_t low_word(const Int &value)
{
    return std::stoull(mod(value, two_to(64)).get_str());
}

/// The first 64 fractional bits of the n-th roots of the first primes.
Words roots_of_primes(unsigned long n, size_t count)
{
    Words words;
    for (Int prime = 2; words.size() < count; mpz_nextprime(prime.get_mpz_t(), prime.get_mpz_t())) {
        Int root = prime << (64 * n);
        mpz_root(root.get_mpz_t(), root.get_mpz_t(), n);
        words.push_back(low_word(root));
    }
    return words;
}

uint64_t rotate(uint64_t x, unsigned n)
{
    return (x >> n) | (x << (64 - n));
}

Words schedule(const Bytes &block)
{
    Words w;
    for (size_t t = 0; t < 16; t++) {
        w.push_back(low_word(to_int(block.slice(8 * t, 8))));
    }
    for (size_t t = 16; t < 80; t++) {
        const uint64_t s0 = rotate(w[t - 15], 1) ^ rotate(w[t - 15], 8) ^ (w[t - 15] >> 7);
        const uint64_t s1 = rotate(w[t - 2], 19) ^ rotate(w[t - 2], 61) ^ (w[t - 2] >> 6);
        w.push_back(s1 + w[t - 7] + s0 + w[t - 16]);
    }
    return w;
}

void absorb(Words &state, const Bytes &block)
{
    static const Words k = roots_of_primes(3, 80);
    const Words w = schedule(block);
    Words v = state;
    for (size_t t = 0; t < 80; t++) {
        const uint64_t choice = (v[4] & v[5]) ^ (~v[4] & v[6]);
        const uint64_t majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]);
        const uint64_t t1 =
            v[7] + (rotate(v[4], 14) ^ rotate(v[4], 18) ^ rotate(v[4], 41)) + choice + k[t] + w[t];
        const uint64_t t2 = (rotate(v[0], 28) ^ rotate(v[0], 34) ^ rotate(v[0], 39)) + majority;
        v = {t1 + t2, v[0], v[1], v[2], v[3] + t1, v[4], v[5], v[6]};
    }
    std::transform(state.begin(), state.end(), v.begin(), state.begin(), std::plus<>());
}

Bytes digest(const Bytes &message, ptrdiff_t first_prime)
{
    static const Words roots = roots_of_primes(2, 16);
    const size_t zeros = (239 - message.size() % 128) % 128;
    const Bytes padded = message + Bytes{0x80} + Bytes(zeros) + to_bytes(8 * message.size(), 16);
    Words state(roots.begin() + first_prime, roots.begin() + first_prime + 8);
    for (size_t start = 0; start < padded.size(); start += 128) {
        absorb(state, padded.slice(start, 128));
    }
    Bytes out;
    for (const uint64_t word : state) {
        out += to_bytes(Int(std::to_string(word)), 8);
    }
    return out;
}

} // namespace
} // namespace wide

Bytes sha384(const Bytes &message)
{
    return wide::digest(message, 8).slice(0, 48);
}

Bytes sha512(const Bytes &message)
{
    return wide::digest(message, 0);
}

} // namespace model
