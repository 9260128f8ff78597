// What defines each curve. It is stated here afresh, so that the model shares nothing with the generator.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace model
{

enum class Family : uint8_t { bn, bls12, bls24, bw6 };
enum class Twist : uint8_t { d, m };

/// The usual point encodings: gnark-crypto's with two or three flag bits, or a named one. Zcash's has three,
/// and serves as arkworks' too.
enum class Flags : uint8_t { two, three, zcash, sec1, pasta, edwards, jubjub };

/// How a BW6 curve lies over the inner curve of its seed, whose p is its r.
struct Lift {
    Family inner;
    int trace_case; ///< 0 or 3: the trace modulo r, and then modulo the seed.
    int h_t, h_y;
};

struct Definition {
    const char *name;
    Family family;
    const char *seed;
    int b;

    /// Non-residues, each as coefficients in the field so far. All but the last are given a square root,
    /// which leads to the field of G2. The last, xi, is given a cube root, and that a square root.
    std::vector<std::vector<int>> tower;
    Twist twist;
    Flags flags;

    /// The SHA-256 of the bytes of the pairing of the generators, if the curve is one that we ship.
    const char *pairing_digest = nullptr;
    std::optional<Lift> lift = std::nullopt;
};

enum class Hash : uint8_t { sha256, sha384, blake2b };

/// A Weierstrass curve of prime order, or else a twisted Edwards curve.
struct PlainDefinition {
    const char *name;
    const char *p, *r, *a, *b_or_d;
    int cofactor;
    Flags flags;

    /// The last four bytes of x and of y of the generator, if the curve is one that we ship.
    const char *generator_ends = nullptr;
    Hash hash = Hash::sha256;
    const char *weierstrass_scale = "1";
};

const Definition &definition(const std::string &name);

/// NULL unless the name is that of a plain curve.
const PlainDefinition *plain_definition(const std::string &name);

} // namespace model
