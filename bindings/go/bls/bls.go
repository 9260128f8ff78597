// Package bls has BLS signatures on bls12_381 (draft-irtf-cfrg-bls-signature), and the keys of EIP-2333.
//
// Ethereum uses [MinPKKey] and [MinPKSignature] under [ProofOfPossession]. A verifier returns nil only if the
// signature holds; a false one gives [thimble.ErrVerify]. Functions of a secret key are constant time.
package bls

import (
	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/internal/c"
	tables "thimble.invalid/thimble/bindings/go/internal/c/bls12_381"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// The variant with keys in G1, of 48 bytes, and signatures in G2, of 96.
type (
	MinPKKey       = PublicKey[bls12_381.G1Affine, bls12_381.G2Affine]
	MinPKSignature = Signature[bls12_381.G1Affine, bls12_381.G2Affine]
)

// The variant that has them the other way round.
type (
	MinSigKey       = PublicKey[bls12_381.G2Affine, bls12_381.G1Affine]
	MinSigSignature = Signature[bls12_381.G2Affine, bls12_381.G1Affine]
)

func variant[K, S any]() *c.BLS {
	switch any((*PublicKey[K, S])(nil)).(type) {
	case *MinPKKey:
		return &tables.MinPkCalls
	case *MinSigKey:
		return &tables.MinSigCalls
	}
	panic("bls: keys and signatures must lie in G1 and G2, or in G2 and G1")
}

// A Scheme is how aggregates are protected from keys that were chosen to cancel other keys.
type Scheme int32

const (
	Basic             Scheme = iota // the messages of an aggregate must differ
	Augmented                       // the signer's key is hashed before each message
	ProofOfPossession               // the caller has checked a proof of possession for each key
)

// A Suite is a scheme and a domain separation tag. Here and elsewhere, an empty tag stands for the draft's.
type Suite struct {
	Scheme Scheme
	DST    []byte
}

// encodedSize is the length of a point's encoding.
func encodedSize[A any](encoding thimble.Encoding) int {
	if _, inG1 := any((*A)(nil)).(*bls12_381.G1Affine); inG1 {
		return tables.G1Calls.GroupEncodedSize(nil, int32(encoding))
	}
	return tables.G2Calls.GroupEncodedSize(nil, int32(encoding))
}
