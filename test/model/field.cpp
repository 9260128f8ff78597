#include "model/field.hpp"

#include <algorithm>
#include <utility>

namespace model
{
namespace
{

Element basis(const Field &field, size_t index)
{
    Element e = field.of(0);
    e.c[index] = 1;
    return e;
}

/// A root of unity of prime order n in Fp.
Int root_of_unity(size_t n, const Int &p)
{
    Int root = 1;
    for (Int base = 2; root == 1; base++) {
        root = power(base, (p - 1) / n, p);
    }
    return root;
}

/// The image of a under X -> zeta X.
Element conjugate(Element a)
{
    const Field &field = *a.field;
    for (size_t i = 0; i < field.degree; i++) {
        for (size_t j = 0; j < i / field.below->degree; j++) {
            a.c[i] *= field.zeta;
        }
    }
    return field.of(std::move(a.c));
}

Element non_square(const Field &field)
{
    Int index = field.order / field.p; // Subfields may hold nothing but squares.
    while (field.numbered(index).is_square()) {
        index++;
    }
    return field.numbered(index);
}

} // namespace

Field::Field(Int prime) : p(std::move(prime)), order(p), table{{0, 0, 0, 1}}
{
}

Field::Field(size_t n, const Element &non_residue)
    : p(non_residue.field->p), degree(n * non_residue.field->degree), below(non_residue.field),
      zeta(root_of_unity(n, p))
{
    mpz_pow_ui(order.get_mpz_t(), p.get_mpz_t(), degree);

    // basis[i] is X^(i / d) times the basis element i % d of the field below.
    const size_t d = below->degree;
    for (size_t i = 0; i < degree; i++) {
        for (size_t j = 0; j < degree; j++) {
            const size_t exponent = (i / d) + (j / d);
            const Element product =
                basis(*below, i % d) * basis(*below, j % d) * (exponent < n ? below->of(1) : non_residue);
            for (size_t k = 0; k < d; k++) {
                const Int &factor = product.c[k];
                if (factor != 0) {
                    table.push_back({i, j, (exponent % n * d) + k, 2 * factor < p ? factor : factor - p});
                }
            }
        }
    }
}

Element Field::of(std::vector<Int> coefficients) const
{
    coefficients.resize(degree);
    for (Int &c : coefficients) {
        mpz_mod(c.get_mpz_t(), c.get_mpz_t(), p.get_mpz_t());
    }
    return {this, std::move(coefficients)};
}

Element Field::of(int value) const
{
    return of(std::vector<Int>{value});
}

Element Field::numbered(Int index) const
{
    Element e = of(0);
    for (Int &digit : e.c) {
        digit = index % p;
        index /= p;
    }
    return e;
}

Element Field::root() const
{
    return basis(*this, below->degree);
}

bool Element::is_zero() const
{
    return std::all_of(c.begin(), c.end(), [](const Int &value) { return value == 0; });
}

/// 1/a is the product of a's other conjugates over its norm, which lies in the field below.
bool Element::is_square() const
{
    return pow((field->order - 1) / 2) != field->of(-1);
}

Element Element::inverse() const
{
    if (field->below == nullptr) {
        return {field, {model::inverse(c[0], field->p)}};
    }
    Element others = conjugate(*this);
    if (field->degree == 3 * field->below->degree) {
        others = others * conjugate(others);
    }
    return others * field->of((*this * others).part(0).inverse().c);
}

Element Element::pow(const Int &exponent) const
{
    const Element base = exponent < 0 ? inverse() : *this;
    const Int magnitude = abs(exponent);
    if (field->below == nullptr) {
        return {field, {power(base.c[0], magnitude, field->p)}};
    }
    Element result = field->of(1);
    for (size_t i = bit_length(magnitude); i-- > 0;) {
        result = result * result;
        if (bit(magnitude, i)) {
            result = result * base;
        }
    }
    return result;
}

/// Tonelli and Shanks. Throughout, root^2 = a error, and the order of error is a power of two.
std::optional<Element> Element::sqrt() const
{
    if (is_zero()) {
        return *this;
    }
    if (!is_square()) {
        return std::nullopt;
    }
    const Int even = field->order - 1;
    const size_t twos = mpz_scan1(even.get_mpz_t(), 0);
    const Int odd = even >> twos;
    Element root = pow((odd + 1) / 2);
    Element error = pow(odd);
    Element fix = non_square(*field).pow(odd);
    for (size_t i = twos - 1; i > 0; i--) {
        if (error.pow(two_to(i - 1)) != field->of(1)) {
            root = root * fix;
            error = error * fix * fix;
        }
        fix = fix * fix;
    }
    return root;
}

Element Element::part(size_t index) const
{
    const size_t d = field->below->degree;
    return {field->below, {c.data() + (index * d), c.data() + ((index + 1) * d)}};
}

bool Element::is_largest() const
{
    const auto highest = std::find_if(c.rbegin(), c.rend(), [](const Int &value) { return value != 0; });
    return highest != c.rend() && 2 * *highest > field->p;
}

bool operator==(const Element &a, const Element &b)
{
    return a.c == b.c;
}

bool operator!=(const Element &a, const Element &b)
{
    return a.c != b.c;
}

Element operator+(const Element &a, const Element &b)
{
    std::vector<Int> sum(a.c.size());
    std::transform(a.c.begin(), a.c.end(), b.c.begin(), sum.begin(), std::plus<>());
    return a.field->of(std::move(sum));
}

Element operator-(const Element &a, const Element &b)
{
    std::vector<Int> difference(a.c.size());
    std::transform(a.c.begin(), a.c.end(), b.c.begin(), difference.begin(), std::minus<>());
    return a.field->of(std::move(difference));
}

Element operator-(const Element &a)
{
    return a.field->of(0) - a;
}

Element operator*(const Element &a, const Element &b)
{
    std::vector<Int> sum(a.c.size());
    Int product;
    for (const Field::Term &term : a.field->table) {
        if (term.factor == 1) {
            mpz_addmul(sum[term.k].get_mpz_t(), a.c[term.i].get_mpz_t(), b.c[term.j].get_mpz_t());
        } else {
            product = a.c[term.i] * b.c[term.j];
            mpz_addmul(sum[term.k].get_mpz_t(), product.get_mpz_t(), term.factor.get_mpz_t());
        }
    }
    return a.field->of(std::move(sum));
}

Element operator/(const Element &a, const Element &b)
{
    return a * b.inverse();
}

std::ostream &operator<<(std::ostream &out, const Element &a)
{
    for (size_t i = 0; i < a.c.size(); i++) {
        out << (i == 0 ? "[0x" : ", 0x") << a.c[i].get_str(16);
    }
    return out << "]";
}

} // namespace model
