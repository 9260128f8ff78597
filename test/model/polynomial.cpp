#include "model/polynomial.hpp"

namespace model
{

namespace
{

/// The entries at even indices, or at odd ones.
std::vector<Int> every_other(const std::vector<Int> &list, size_t first)
{
    std::vector<Int> half;
    for (size_t i = first; i < list.size(); i += 2) {
        half.push_back(list[i]);
    }
    return half;
}

} // namespace

Int value_at(const std::vector<Int> &f, const Int &z, const Int &modulus)
{
    Int sum = 0;
    Int monomial = 1;
    for (const Int &coefficient : f) {
        sum += coefficient * monomial;
        monomial = mod(monomial * z, modulus);
    }
    return mod(sum, modulus);
}

// f(x) = even(x^2) + x odd(x^2)
// NOLINTNEXTLINE(misc-no-recursion)
std::vector<Int> values_on(const std::vector<Int> &f, const Int &root, const Int &shift, const Int &modulus)
{
    if (f.size() == 1) {
        return f;
    }
    const Int root2 = mod(root * root, modulus);
    const Int shift2 = mod(shift * shift, modulus);
    const std::vector<Int> even = values_on(every_other(f, 0), root2, shift2, modulus);
    const std::vector<Int> odd = values_on(every_other(f, 1), root2, shift2, modulus);
    std::vector<Int> values;
    for (Int x = shift; values.size() < f.size(); x = mod(x * root, modulus)) {
        const size_t i = values.size() % even.size();
        values.push_back(mod(even[i] + x * odd[i], modulus));
    }
    return values;
}

std::vector<Int> bit_reversed(const std::vector<Int> &values)
{
    std::vector<Int> moved(values.size());
    for (size_t i = 0; i < values.size(); i++) {
        size_t index = 0;
        for (size_t weight = 1; weight < values.size(); weight *= 2) {
            index = (2 * index) + (i / weight % 2);
        }
        moved[index] = values[i];
    }
    return moved;
}

} // namespace model
