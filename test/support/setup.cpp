#include "support/setup.hpp"

#include "support/samples.hpp"
#include "support/settings.hpp"

#include <cstring>

using model::mod;

Int evaluate(const Polynomial &f, const Int &z)
{
    Int value = 0;
    for (auto c = f.rbegin(); c != f.rend(); ++c) {
        value = mod(value * z + *c, subject().r);
    }
    return value;
}

Claims::Claims(const std::vector<Claim> &claims) : count(claims.size())
{
    const Subject &s = subject();
    for (const Claim &claim : claims) {
        commitments += to_memory(s.g1.multiple(claim.commitment));
        zs += s.fr.of(claim.z);
        values += s.fr.of(claim.value);
        proofs += to_memory(s.g1.multiple(claim.proof));
    }
}

Batch::Batch(const std::vector<Polynomial> &polynomials)
{
    coefficients.reserve(polynomials.size());
    for (const Polynomial &f : polynomials) {
        coefficients.push_back(subject().fr.array(f));
        pointers.push_back(f.empty() ? nullptr : coefficients.back().data());
        lengths.push_back(f.size());
    }
}

Trapdoor::Trapdoor(size_t capacity) : Trapdoor(capacity, 2 + rng().below(subject().r - 3))
{
}

Trapdoor::Trapdoor(size_t capacity, Int secret)
    : tau(std::move(secret)), setup(adopt(outcome(sizeof(void *), subject().kzg.new_insecure_vartime,
                                                  subject().fr.of(tau), capacity, nullptr),
                                          subject().kzg.free))
{
}

// The quotient of X^i - z^i by X - z is the sum of X^j z^(i - 1 - j) over j < i, which holds at z = tau too.
Claim Trapdoor::open(const Polynomial &f, const Int &z) const
{
    const Int &r = subject().r;
    Int proof = 0;
    Int quotient = 0;
    Int z_power = 1;
    for (const Int &c : f) {
        proof += c * quotient;
        quotient = mod(quotient * tau + z_power, r);
        z_power = mod(z_power * z, r);
    }
    return {evaluate(f, tau), z, evaluate(f, z), mod(proof, r)};
}

Claim Trapdoor::random_claim() const
{
    const Polynomial f = random_values(subject().r, 3);
    return open(f, rng().below(subject().r));
}

Status Trapdoor::verify(const Claim &claim) const
{
    const Claims one({claim});
    return subject().kzg.verify(get(), one.commitments, one.zs, one.values, one.proofs);
}

Bytes Trapdoor::g1_powers(size_t n, const Int &g) const
{
    Bytes points;
    for (size_t i = 0; i < n; i++) {
        points += to_memory(subject().g1.multiple(g * model::power(tau, i, subject().r)));
    }
    return points;
}

Bytes Trapdoor::g2_powers(const Int &h) const
{
    return to_memory(subject().g2.multiple(h)) + to_memory(subject().g2.multiple(h * tau));
}

const void *Trapdoor::get() const
{
    return setup.get();
}

Outcome opening(In setup, In polynomial, size_t n, In z, Exec exec)
{
    Bytes proof = blank(subject().g1.affine_size);
    Bytes value = blank(subject().fr.size);
    const Status status = subject().kzg.open_vartime(proof, value, setup, polynomial, n, z, exec);
    return {status, proof + value};
}

Outcome batch_opening(In setup, const Batch &batch, In commitments, In z, Exec exec)
{
    const size_t count = batch.lengths.size();
    Bytes proof = blank(subject().g1.affine_size);
    Bytes values = blank(count * subject().fr.size);
    const Status status = subject().kzg.batch_open_vartime(proof, values, setup, batch.pointers.data(),
                                                           batch.lengths.data(), commitments, count, z, exec);
    return {status, proof + values};
}

Handle adopt(const Outcome &made, Release release)
{
    require_ok(made.status);
    void *object = nullptr;
    std::memcpy(static_cast<void *>(&object), made.out.data(), sizeof object);
    return {object, release};
}
