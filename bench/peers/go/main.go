// The gnark-crypto worker, on one thread.
package main

import (
	"os"
	"runtime"

	bls12377 "github.com/consensys/gnark-crypto/ecc/bls12-377"
	bls12377fp "github.com/consensys/gnark-crypto/ecc/bls12-377/fp"
	bls12377fr "github.com/consensys/gnark-crypto/ecc/bls12-377/fr"
	bls12377fft "github.com/consensys/gnark-crypto/ecc/bls12-377/fr/fft"
	bls12381 "github.com/consensys/gnark-crypto/ecc/bls12-381"
	bls12381fp "github.com/consensys/gnark-crypto/ecc/bls12-381/fp"
	bls12381fr "github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
	bls12381fft "github.com/consensys/gnark-crypto/ecc/bls12-381/fr/fft"
	bn254 "github.com/consensys/gnark-crypto/ecc/bn254"
	bn254fp "github.com/consensys/gnark-crypto/ecc/bn254/fp"
	bn254fr "github.com/consensys/gnark-crypto/ecc/bn254/fr"
	bn254fft "github.com/consensys/gnark-crypto/ecc/bn254/fr/fft"
)

func operationsOn(curve string) operations {
	all := operations{}
	switch curve {
	case "bls12_381":
		addField[bls12381fp.Element](all)
		addFFT(all, bls12381fft.NewDomain, bls12381fft.DIF, bls12381fft.WithNbTasks)
		addGroup[bls12381.G1Affine, bls12381.G1Jac, bls12381fr.Element](all, "g1")
		addGroup[bls12381.G2Affine, bls12381.G2Jac, bls12381fr.Element](all, "g2")
		addDecode[bls12381.G1Jac](all, (*bls12381.G1Affine).Bytes)
		addPairing(all, bls12381.Pair, bls12381.PairingCheck)
	case "bls12_377":
		addField[bls12377fp.Element](all)
		addFFT(all, bls12377fft.NewDomain, bls12377fft.DIF, bls12377fft.WithNbTasks)
		addGroup[bls12377.G1Affine, bls12377.G1Jac, bls12377fr.Element](all, "g1")
		addGroup[bls12377.G2Affine, bls12377.G2Jac, bls12377fr.Element](all, "g2")
		addDecode[bls12377.G1Jac](all, (*bls12377.G1Affine).Bytes)
		addPairing(all, bls12377.Pair, bls12377.PairingCheck)
	case "bn254":
		addField[bn254fp.Element](all)
		addFFT(all, bn254fft.NewDomain, bn254fft.DIF, bn254fft.WithNbTasks)
		addGroup[bn254.G1Affine, bn254.G1Jac, bn254fr.Element](all, "g1")
		addGroup[bn254.G2Affine, bn254.G2Jac, bn254fr.Element](all, "g2")
		addDecode[bn254.G1Jac](all, (*bn254.G1Affine).Bytes)
		addPairing(all, bn254.Pair, bn254.PairingCheck)
	}
	return all
}

func main() {
	runtime.GOMAXPROCS(1)
	if serve, known := operationsOn(os.Args[1])[os.Args[2]]; known {
		serve()
	} else {
		decline()
	}
}
