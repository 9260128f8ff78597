// What defines each curve. It is stated here afresh, so that the model shares nothing with the generator.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace model
{

enum class Family : uint8_t { bn, bls12 };
enum class Twist : uint8_t { d, m };

/// The flag bits of the usual point encodings. Zcash's format has three, and serves as arkworks' too.
enum class Flags : uint8_t { two, three, zcash };

struct Definition {
    const char *name;
    Family family;
    const char *seed;
    int b;
    int u2;                ///< Fp2 = Fp[u]/(u^2 = u2)
    std::array<int, 2> xi; ///< Fp6 = Fp2[v]/(v^3 = xi[0] + xi[1] u), and Fp12 = Fp6[w]/(w^2 = v)
    Twist twist;
    Flags flags;

    /// The SHA-256 of gnark-crypto's bytes for the pairing of the generators. Toy curves have none.
    const char *pairing_digest;
};

const Definition &definition(const std::string &name);

} // namespace model
