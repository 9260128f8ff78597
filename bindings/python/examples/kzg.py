"""Commit to a polynomial, prove one of its values, and check the proof twice: by KZG, and by hand."""

import thimble
from thimble.bn254 import G1, G2, Fr, FrArray, Kzg, pairing

tau = Fr.random()  # a real setup comes from a ceremony: see Kzg.load_ptau
polynomial, z = FrArray(range(1, 257)), Fr(7)

with Kzg.insecure_vartime(tau, len(polynomial)) as setup:
    commitment = setup.commit_vartime(polynomial, threads=2)
    proof, value = setup.open_vartime(polynomial, z)
    setup.verify(commitment, z, value, proof)
    print(f"f({int(z)}) = {int(value)}\nproof: {proof.encode().hex()}")

    try:
        setup.verify(commitment, z, value + 1, proof)
    except thimble.VerificationError:
        print("another value is refused")
    else:
        raise SystemExit("a false value passed")

g, h = G1.generator(), G2.generator()
if pairing(commitment - value * g, h) != pairing(proof, (tau - z) * h):
    raise SystemExit("the pairings differ")
print("e(C - f(z) G, H) = e(proof, (tau - z) H)")
