#include "model/blake2b.hpp"

#include <algorithm>
#include <array>

namespace model
{
namespace blake
{
namespace
{

using State = std::array<uint64_t, 8>;
using Block = std::array<uint64_t, 16>;

/// The first 64 fractional bits of the square roots of the first primes.
State initial_words()
{
    State words{};
    Int prime = 1;
    for (uint64_t &word : words) {
        mpz_nextprime(prime.get_mpz_t(), prime.get_mpz_t());
        word = std::stoull(mod(sqrt(Int(prime << 128)), two_to(64)).get_str());
    }
    return words;
}

void mix(Block &v, const std::array<size_t, 4> &at, uint64_t x, uint64_t y)
{
    const auto rotate = [](uint64_t word, unsigned n) { return (word >> n) | (word << (64 - n)); };
    const auto [a, b, c, d] = at;
    v[a] += v[b] + x;
    v[d] = rotate(v[d] ^ v[a], 32);
    v[c] += v[d];
    v[b] = rotate(v[b] ^ v[c], 24);
    v[a] += v[b] + y;
    v[d] = rotate(v[d] ^ v[a], 16);
    v[c] += v[d];
    v[b] = rotate(v[b] ^ v[c], 63);
}

void compress(State &h, const Block &m, uint64_t counter, bool is_last)
{
    static const State iv = initial_words();
    static const std::array<std::string, 10> sigma = {
        "0123456789abcdef", "ea489fd61c02b753", "b8c052fdae367194", "7931dcbe265a40f8", "905724afe1bc683d",
        "2c6a0b834d75fe19", "c51fed4a0763928b", "db7ec13950f4862a", "6fe9b308c2d714a5", "a2847615fb9e3cd0"};
    Block v{};
    std::copy(iv.begin(), iv.end(), std::copy(h.begin(), h.end(), v.begin()));
    v[12] ^= counter;
    v[14] = is_last ? ~v[14] : v[14];
    for (size_t round = 0; round < 12; round++) {
        const auto word = [&](size_t i) {
            return m[std::stoul(sigma[round % 10].substr(i, 1), nullptr, 16)];
        };
        for (size_t i = 0; i < 8; i++) {
            const size_t slant = i / 4; // columns, then diagonals
            const auto in_row = [&](size_t row) { return (4 * row) + ((i + row * slant) % 4); };
            mix(v, {in_row(0), in_row(1), in_row(2), in_row(3)}, word(2 * i), word((2 * i) + 1));
        }
    }
    for (size_t i = 0; i < h.size(); i++) {
        h[i] ^= v[i] ^ v[i + 8];
    }
}

} // namespace
} // namespace blake

Bytes blake2b(const Bytes &message)
{
    blake::State h = blake::initial_words();
    h[0] ^= 0x01010040U;
    size_t done = 0;
    do {
        blake::Block block{};
        for (size_t i = 0; i < 128 && done < message.size(); i++) {
            block[i / 8] |= uint64_t{message[done++]} << (8 * (i % 8));
        }
        blake::compress(h, block, done, done == message.size());
    } while (done < message.size());
    Bytes digest;
    for (const uint64_t word : h) {
        digest += to_bytes(Int(std::to_string(word)), 8).reversed();
    }
    return digest;
}

} // namespace model
