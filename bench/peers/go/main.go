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
	"github.com/consensys/gnark-crypto/ecc/bls12-381/bandersnatch"
	bls12381fp "github.com/consensys/gnark-crypto/ecc/bls12-381/fp"
	bls12381fr "github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
	bls12381fft "github.com/consensys/gnark-crypto/ecc/bls12-381/fr/fft"
	jubjub "github.com/consensys/gnark-crypto/ecc/bls12-381/twistededwards"
	bls24315 "github.com/consensys/gnark-crypto/ecc/bls24-315"
	bls24315fp "github.com/consensys/gnark-crypto/ecc/bls24-315/fp"
	bls24315fr "github.com/consensys/gnark-crypto/ecc/bls24-315/fr"
	bls24315fft "github.com/consensys/gnark-crypto/ecc/bls24-315/fr/fft"
	bls24317 "github.com/consensys/gnark-crypto/ecc/bls24-317"
	bls24317fp "github.com/consensys/gnark-crypto/ecc/bls24-317/fp"
	bls24317fr "github.com/consensys/gnark-crypto/ecc/bls24-317/fr"
	bls24317fft "github.com/consensys/gnark-crypto/ecc/bls24-317/fr/fft"
	bn254 "github.com/consensys/gnark-crypto/ecc/bn254"
	bn254fp "github.com/consensys/gnark-crypto/ecc/bn254/fp"
	bn254fr "github.com/consensys/gnark-crypto/ecc/bn254/fr"
	bn254fft "github.com/consensys/gnark-crypto/ecc/bn254/fr/fft"
	bw6633 "github.com/consensys/gnark-crypto/ecc/bw6-633"
	bw6633fp "github.com/consensys/gnark-crypto/ecc/bw6-633/fp"
	bw6633fr "github.com/consensys/gnark-crypto/ecc/bw6-633/fr"
	bw6633fft "github.com/consensys/gnark-crypto/ecc/bw6-633/fr/fft"
	bw6761 "github.com/consensys/gnark-crypto/ecc/bw6-761"
	bw6761fp "github.com/consensys/gnark-crypto/ecc/bw6-761/fp"
	bw6761fr "github.com/consensys/gnark-crypto/ecc/bw6-761/fr"
	bw6761fft "github.com/consensys/gnark-crypto/ecc/bw6-761/fr/fft"
	"github.com/consensys/gnark-crypto/ecc/secp256k1"
	secp256k1fp "github.com/consensys/gnark-crypto/ecc/secp256k1/fp"
	secp256k1fr "github.com/consensys/gnark-crypto/ecc/secp256k1/fr"
	p256 "github.com/consensys/gnark-crypto/ecc/secp256r1"
	p256fp "github.com/consensys/gnark-crypto/ecc/secp256r1/fp"
	p256fr "github.com/consensys/gnark-crypto/ecc/secp256r1/fr"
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
		all["groth16_prove"] = serveGroth16
	case "bls24_315":
		addField[bls24315fp.Element](all)
		addFFT(all, bls24315fft.NewDomain, bls24315fft.DIF, bls24315fft.WithNbTasks)
		addGroup[bls24315.G1Affine, bls24315.G1Jac, bls24315fr.Element](all, "g1")
		addGroup[bls24315.G2Affine, bls24315.G2Jac, bls24315fr.Element](all, "g2")
		addDecode[bls24315.G1Jac](all, (*bls24315.G1Affine).Bytes)
		addPairing(all, bls24315.Pair, bls24315.PairingCheck)
	case "bls24_317":
		addField[bls24317fp.Element](all)
		addFFT(all, bls24317fft.NewDomain, bls24317fft.DIF, bls24317fft.WithNbTasks)
		addGroup[bls24317.G1Affine, bls24317.G1Jac, bls24317fr.Element](all, "g1")
		addGroup[bls24317.G2Affine, bls24317.G2Jac, bls24317fr.Element](all, "g2")
		addDecode[bls24317.G1Jac](all, (*bls24317.G1Affine).Bytes)
		addPairing(all, bls24317.Pair, bls24317.PairingCheck)
	case "bw6_761":
		addField[bw6761fp.Element](all)
		addFFT(all, bw6761fft.NewDomain, bw6761fft.DIF, bw6761fft.WithNbTasks)
		addGroup[bw6761.G1Affine, bw6761.G1Jac, bw6761fr.Element](all, "g1")
		addGroup[bw6761.G2Affine, bw6761.G2Jac, bw6761fr.Element](all, "g2")
		addDecode[bw6761.G1Jac](all, (*bw6761.G1Affine).Bytes)
		addPairing(all, bw6761.Pair, bw6761.PairingCheck)
	case "bw6_633":
		addField[bw6633fp.Element](all)
		addFFT(all, bw6633fft.NewDomain, bw6633fft.DIF, bw6633fft.WithNbTasks)
		addGroup[bw6633.G1Affine, bw6633.G1Jac, bw6633fr.Element](all, "g1")
		addGroup[bw6633.G2Affine, bw6633.G2Jac, bw6633fr.Element](all, "g2")
		addDecode[bw6633.G1Jac](all, (*bw6633.G1Affine).Bytes)
		addPairing(all, bw6633.Pair, bw6633.PairingCheck)
	case "bandersnatch":
		addField[bls12381fr.Element](all)
		addEdwards(all, (*bandersnatch.PointAffine).FromExtended, bandersnatch.GetEdwardsCurve().Order)
	case "jubjub":
		addField[bls12381fr.Element](all)
		addEdwards(all, (*jubjub.PointAffine).FromExtended, jubjub.GetEdwardsCurve().Order)
	case "secp256k1":
		addField[secp256k1fp.Element](all)
		addGroup[secp256k1.G1Affine, secp256k1.G1Jac, secp256k1fr.Element](all, "point")
	case "p256":
		addField[p256fp.Element](all)
		addGroup[p256.G1Affine, p256.G1Jac, p256fr.Element](all, "point")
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
