#include "support/transform.hpp"

#include "model/polynomial.hpp"
#include "support/samples.hpp"

#include <algorithm>

namespace
{

/// Exact on a toy curve. On the others the large factors of r - 1 stay together, which changes nothing.
Int smallest_primitive_root(const Int &r)
{
    const std::vector<Int> primes = factors(r - 1);
    for (Int g = 2;; g++) {
        const auto falls_short = [&](const Int &prime) { return model::power(g, (r - 1) / prime, r) == 1; };
        if (std::none_of(primes.begin(), primes.end(), falls_short)) {
            return g;
        }
    }
}

} // namespace

Int usual_root(unsigned log_n)
{
    const Int &r = subject().r;
    static const Int generator = smallest_primitive_root(r);
    return model::power(generator, (r - 1) >> log_n, r);
}

Handle new_domain(unsigned log_n, In root, In shift)
{
    const VectorApi &api = subject().vectors;
    void *domain = nullptr;
    require_ok(api.domain_new(static_cast<void *>(&domain), log_n, root, shift));
    return {domain, api.domain_free};
}

Transform::Transform(const std::vector<Int> &f, const Int &root, const Int &shift)
{
    const Field &fr = subject().fr;
    const std::vector<Int> natural = model::values_on(f, root, shift, fr.modulus);
    coefficients = fr.array(f);
    values[THIMBLE_NATURAL_ORDER] = fr.array(natural);
    values[THIMBLE_BIT_REVERSED_ORDER] = fr.array(model::bit_reversed(natural));
}

Transform::Transform(unsigned log_n)
    : Transform(random_values(subject().r, size_t{1} << log_n), usual_root(log_n), 1)
{
}
