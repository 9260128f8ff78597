"""Prove that a public number has two factors of 32 bits, neither of them 1, and keep them secret."""

import thimble
from thimble.bn254 import Circuit, Groth16Key, Groth16Proof

circuit = Circuit()
n, p = circuit.public_input(), circuit.secret_input()
(q,) = circuit.hint(lambda whole, part: [int(whole) // int(part)], [n, p], 1)
circuit.assert_product(p, q, n)  # without this, nothing binds the hint
for factor in (p, q):
    circuit.to_bits(factor, 32)
    circuit.assert_equal(circuit.is_zero(factor - 1), 0)

key = Groth16Key.setup_single_party_vartime(circuit.r1cs())  # verifiers must trust whoever runs this
sent = key.prove_vartime(circuit.solve_vartime(public=[2**32 + 1], secret=[641])).encode()
print(f"{circuit.constraint_count} constraints, and a proof of {len(sent)} bytes")

verifier, proof = key.verifier(), Groth16Proof.decode(sent)
verifier.verify([2**32 + 1], proof)
try:
    verifier.verify([2**16 + 1], proof)
except thimble.VerificationError:
    print("it holds for 2^32 + 1, and not for 2^16 + 1")
else:
    raise SystemExit("a false claim passed")
