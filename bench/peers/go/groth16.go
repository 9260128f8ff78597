package main

import (
	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark/backend/groth16"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
	"github.com/consensys/gnark/logger"
)

// chain is the circuit of bench/common/chain.hpp. It has a constraint for each of its constants.
type chain struct {
	End       frontend.Variable `gnark:",public"`
	Start     frontend.Variable
	constants []fr.Element
}

func (c *chain) Define(api frontend.API) error {
	x := c.Start
	for _, constant := range c.constants[1:] {
		sum := api.Add(x, constant)
		x = api.Mul(sum, sum)
	}
	api.AssertIsEqual(c.End, x)
	return nil
}

// serveGroth16 times proofs on bn254. It reports the public input, once the last proof has been verified.
func serveGroth16() {
	logger.Disable()
	constants := operand[fr.Element](0)
	end := constants[0]
	for i := range constants[1:] {
		end.Add(&end, &constants[1+i]).Square(&end)
	}

	field := ecc.BN254.ScalarField()
	system := must(frontend.Compile(field, r1cs.NewBuilder, &chain{constants: constants}))
	if system.GetNbConstraints() != len(constants) {
		panic("gnark has compiled another circuit")
	}
	key, verifyingKey, err := groth16.Setup(system)
	witness := must(frontend.NewWitness(&chain{End: end, Start: constants[0]}, must(field, err)))

	var proof groth16.Proof
	serve(func() { proof = must(groth16.Prove(system, key, witness)) }, func() []fr.Element {
		return must([]fr.Element{end}, groth16.Verify(proof, verifyingKey, must(witness.Public())))
	})
}
