// Finite fields as towers of binomial extensions, with schoolbook arithmetic.
#pragma once

#include "model/integer.hpp"

#include <optional>

namespace model
{

struct Field;

struct Element {
    const Field *field;
    std::vector<Int> c; ///< Coefficients over Fp, lowest first, each in [0, p).

    [[nodiscard]] bool is_zero() const;
    [[nodiscard]] bool is_square() const;
    [[nodiscard]] Element inverse() const;
    [[nodiscard]] Element pow(const Int &exponent) const;
    [[nodiscard]] std::optional<Element> sqrt() const;

    /// The coefficient of X^index, in the field below.
    [[nodiscard]] Element part(size_t index) const;

    /// The sign of the encodings: the highest non-zero coefficient exceeds (p - 1)/2.
    [[nodiscard]] bool is_largest() const;
};

bool operator==(const Element &a, const Element &b);
bool operator!=(const Element &a, const Element &b);
Element operator+(const Element &a, const Element &b);
Element operator-(const Element &a, const Element &b);
Element operator-(const Element &a);
Element operator*(const Element &a, const Element &b);
Element operator/(const Element &a, const Element &b);
std::ostream &operator<<(std::ostream &out, const Element &a);

struct Field {
    /// The integers modulo a prime.
    explicit Field(Int prime);

    /// below[X]/(X^n = non_residue), for n = 2 or 3, where below is the field of non_residue.
    Field(size_t n, const Element &non_residue);

    // Elements point to their field, so it stays where it is.
    Field(const Field &) = delete;
    Field &operator=(const Field &) = delete;

    /// The element with these first coefficients. Those of a subfield's element give the same element.
    [[nodiscard]] Element of(std::vector<Int> coefficients) const;
    [[nodiscard]] Element of(int value) const;

    /// The element whose coefficients are the digits of index in base p.
    [[nodiscard]] Element numbered(Int index) const;

    /// The root X that was adjoined last.
    [[nodiscard]] Element root() const;

    /// One entry of the multiplication table: basis[i] basis[j] holds factor times basis[k].
    struct Term {
        size_t i, j, k;
        Int factor;
    };

    Int p;
    Int order;
    size_t degree = 1; ///< Over Fp.
    const Field *below = nullptr;
    Int zeta; ///< X -> zeta X generates the automorphisms over the field below.
    std::vector<Term> table;
};

} // namespace model
