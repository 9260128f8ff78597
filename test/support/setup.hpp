// KZG by someone who knows tau: every commitment and proof is one multiple of the generator.
#pragma once

#include "support/subject.hpp"

using Polynomial = std::vector<Int>;

Int evaluate(const Polynomial &f, const Int &z);

/// What a verifier is given for one polynomial, with the points as their logarithms.
struct Claim {
    Int commitment, z, value, proof;
};

/// Arrays of claims, as the library takes them.
struct Claims {
    explicit Claims(const std::vector<Claim> &claims);

    Bytes commitments, zs, values, proofs;
    size_t count;
};

/// Arrays of polynomials, as _batch_open_vartime takes them.
struct Batch {
    explicit Batch(const std::vector<Polynomial> &polynomials);

    std::vector<Bytes> coefficients;
    std::vector<const void *> pointers;
    std::vector<size_t> lengths;
};

/// A setup of the library, made from the same tau.
struct Trapdoor {
    explicit Trapdoor(size_t capacity);
    Trapdoor(size_t capacity, Int secret);

    [[nodiscard]] Claim open(const Polynomial &f, const Int &z) const;
    [[nodiscard]] Claim random_claim() const;
    [[nodiscard]] Status verify(const Claim &claim) const;

    /// The points of a setup of n powers on the generators [g]G and [h]H.
    [[nodiscard]] Bytes g1_powers(size_t n, const Int &g = 1) const;
    [[nodiscard]] Bytes g2_powers(const Int &h = 1) const;

    [[nodiscard]] const void *get() const;

    const Int tau;
    const Handle setup;
};

/// The status of _open_vartime, with its proof and then its value.
Outcome opening(In setup, In polynomial, size_t n, In z, Exec exec = nullptr);

/// The status of _batch_open_vartime, with its proof and then its values.
Outcome batch_opening(In setup, const Batch &batch, In commitments, In z, Exec exec = nullptr);

/// Takes over the object that a constructor gave.
Handle adopt(const Outcome &made, Release release);
