#include "residues/basics.hpp"

#include <random>
#include <stdexcept>

namespace residues
{

Words to_words(const Int &value, size_t count)
{
    Words words(count);
    mpz_export(words.data(), nullptr, -1, sizeof(uint64_t), 0, 0, value.get_mpz_t());
    return words;
}

Int from_words(const uint64_t *words, size_t count)
{
    Int value;
    mpz_import(value.get_mpz_t(), count, -1, sizeof(uint64_t), 0, 0, words);
    return value;
}

Int centred(const Int &value, const Int &modulus)
{
    return model::mod(value + modulus / 2, modulus) - modulus / 2;
}

Words choose_words(size_t count)
{
    std::mt19937_64 generator(rng().index(UINT32_MAX));
    Words words(count);
    for (uint64_t &word : words) {
        word = generator();
    }
    return words;
}

void require(bool condition, const char *complaint)
{
    if (!condition) {
        throw std::runtime_error(complaint);
    }
}

} // namespace residues
