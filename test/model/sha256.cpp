#include "model/sha256.hpp"

#include <algorithm>

namespace model
{
namespace
{

using Words = std::vector<uint32_t>;

/// The first 32 fractional bits of the n-th roots of the first primes.
Words roots_of_primes(unsigned long n, size_t count)
{
    Words words;
    for (Int prime = 2; words.size() < count; mpz_nextprime(prime.get_mpz_t(), prime.get_mpz_t())) {
        Int root = prime << (32 * n);
        mpz_root(root.get_mpz_t(), root.get_mpz_t(), n);
        words.push_back(static_cast<uint32_t>(root.get_ui()));
    }
    return words;
}

uint32_t rotate(uint32_t x, unsigned n)
{
    return (x >> n) | (x << (32 - n));
}

Words schedule(const Bytes &block)
{
    Words w;
    for (size_t t = 0; t < 16; t++) {
        w.push_back(static_cast<uint32_t>(to_int(block.slice(4 * t, 4)).get_ui()));
    }
    for (size_t t = 16; t < 64; t++) {
        const uint32_t s0 = rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ (w[t - 15] >> 3);
        const uint32_t s1 = rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ (w[t - 2] >> 10);
        w.push_back(s1 + w[t - 7] + s0 + w[t - 16]);
    }
    return w;
}

void absorb(Words &state, const Bytes &block)
{
    static const Words k = roots_of_primes(3, 64);
    const Words w = schedule(block);
    Words v = state;
    for (size_t t = 0; t < 64; t++) {
        const uint32_t choice = (v[4] & v[5]) ^ (~v[4] & v[6]);
        const uint32_t majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]);
        const uint32_t t1 =
            v[7] + (rotate(v[4], 6) ^ rotate(v[4], 11) ^ rotate(v[4], 25)) + choice + k[t] + w[t];
        const uint32_t t2 = (rotate(v[0], 2) ^ rotate(v[0], 13) ^ rotate(v[0], 22)) + majority;
        v = {t1 + t2, v[0], v[1], v[2], v[3] + t1, v[4], v[5], v[6]};
    }
    std::transform(state.begin(), state.end(), v.begin(), state.begin(), std::plus<>());
}

} // namespace

Bytes sha256(const Bytes &message)
{
    const size_t zeros = (119 - message.size() % 64) % 64;
    const Bytes padded = message + Bytes{0x80} + Bytes(zeros) + to_bytes(8 * message.size(), 8);
    Words state = roots_of_primes(2, 8);
    for (size_t start = 0; start < padded.size(); start += 64) {
        absorb(state, padded.slice(start, 64));
    }
    Bytes digest;
    for (const uint32_t word : state) {
        digest += to_bytes(word, 4);
    }
    return digest;
}

} // namespace model
