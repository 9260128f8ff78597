// The circuit that Groth16 is timed on, over bn254.
#pragma once

#include <thimble/circuit.h>
#include <thimble/groth16.h>

#include <memory>
#include <vector>

#include "common/support.hpp"

namespace bench
{

// x starts as the first constant, which is secret, and becomes (x + c)^2 for each other constant c. Where it
// ends is public. That makes one constraint and one variable for each constant, and every variable is a
// full-size scalar in A and in B, which is the worst case for a prover.
struct Chain {
    using Fr = thimble_bn254_fr;
    using Key = std::unique_ptr<thimble_bn254_groth16_key, decltype(&thimble_bn254_groth16_key_free)>;

    static constexpr uint8_t seed[THIMBLE_SEED_BYTES] = {1};
    std::vector<Fr> witness;
    Key key{nullptr, thimble_bn254_groth16_key_free};

    Chain(const std::vector<Fr> &constants, const thimble_exec &exec)
    {
        thimble_circuit *c;
        require(thimble_circuit_new(&c, "bn254"));
        thimble_wire x = thimble_circuit_secret_input(c);
        for (size_t i = 1; i < constants.size(); i++) {
            x = thimble_circuit_add(c, x, thimble_circuit_constant(c, &constants[i], sizeof(Fr)));
            x = thimble_circuit_mul(c, x, x);
        }
        thimble_circuit_output(c, x);
        if (thimble_circuit_constraint_count(c) != constants.size())
            fail("the builder has made another circuit");
        witness.resize(thimble_circuit_variable_count(c));
        require(thimble_circuit_solve_vartime(witness.data(), witness.size() * sizeof(Fr), nullptr, c,
                                              nullptr, 0, constants.data(), sizeof(Fr)));

        thimble_r1cs *r1cs;
        thimble_bn254_groth16_key *made;
        require(thimble_circuit_r1cs(&r1cs, c));
        thimble_circuit_free(c);
        require(thimble_bn254_groth16_setup_single_party_vartime(&made, r1cs, seed, &exec));
        thimble_r1cs_free(r1cs);
        key.reset(made);
    }

    // The prover verifies what it makes.
    void prove(const thimble_exec &exec) const
    {
        thimble_bn254_groth16_proof proof;
        require(thimble_bn254_groth16_prove_vartime(&proof, nullptr, key.get(), witness.data(),
                                                    witness.size(), seed, &exec));
    }
};

} // namespace bench
