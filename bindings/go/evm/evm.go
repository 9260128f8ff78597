// Package evm has the elliptic-curve precompiles of Ethereum, on bn254 and bls12_381.
//
// Each takes a call's input and gives its return data, or an error where the call fails. A pairing check that does
// not hold is no failure: it returns the integer 0. Charging gas is for the caller.
package evm

import (
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	"thimble.invalid/thimble/bindings/go/internal/c/bls12_381"
	"thimble.invalid/thimble/bindings/go/internal/c/bn254"
)

func run(precompile func(out, in unsafe.Pointer, n int) error, outputBytes int, input []byte) ([]byte, error) {
	return c.Filled(outputBytes, func(out unsafe.Pointer, _ int) error {
		return precompile(out, c.Items(input), len(input))
	})
}

// BN254Add is 0x06, of EIP-196.
func BN254Add(input []byte) ([]byte, error) {
	return run(bn254.ProtocolsCalls.EvmBn254Add, 64, input)
}

// BN254Mul is 0x07, of EIP-196.
func BN254Mul(input []byte) ([]byte, error) {
	return run(bn254.ProtocolsCalls.EvmBn254Mul, 64, input)
}

// BN254Pairing is 0x08, of EIP-197.
func BN254Pairing(input []byte) ([]byte, error) {
	return run(bn254.ProtocolsCalls.EvmBn254Pairing, 32, input)
}

// PointEvaluation is 0x0a, of EIP-4844, on mainnet's setup.
func PointEvaluation(input []byte) ([]byte, error) {
	return run(bls12_381.ProtocolsCalls.EvmPointEvaluation, 64, input)
}

// BLS12G1Add is 0x0b, of EIP-2537.
func BLS12G1Add(input []byte) ([]byte, error) {
	return run(bls12_381.ProtocolsCalls.EvmBls12G1add, 128, input)
}

// BLS12G1MSM is 0x0c, of EIP-2537.
func BLS12G1MSM(input []byte) ([]byte, error) {
	return run(bls12_381.ProtocolsCalls.EvmBls12G1msm, 128, input)
}

// BLS12G2Add is 0x0d, of EIP-2537.
func BLS12G2Add(input []byte) ([]byte, error) {
	return run(bls12_381.ProtocolsCalls.EvmBls12G2add, 256, input)
}

// BLS12G2MSM is 0x0e, of EIP-2537.
func BLS12G2MSM(input []byte) ([]byte, error) {
	return run(bls12_381.ProtocolsCalls.EvmBls12G2msm, 256, input)
}

// BLS12Pairing is 0x0f, of EIP-2537.
func BLS12Pairing(input []byte) ([]byte, error) {
	return run(bls12_381.ProtocolsCalls.EvmBls12Pairing, 32, input)
}

// BLS12MapFpToG1 is 0x10, of EIP-2537.
func BLS12MapFpToG1(input []byte) ([]byte, error) {
	return run(bls12_381.ProtocolsCalls.EvmBls12MapFpToG1, 128, input)
}

// BLS12MapFp2ToG2 is 0x11, of EIP-2537.
func BLS12MapFp2ToG2(input []byte) ([]byte, error) {
	return run(bls12_381.ProtocolsCalls.EvmBls12MapFp2ToG2, 256, input)
}
