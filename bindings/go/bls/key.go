package bls

import (
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// A PublicKey is a validated point K, whose signatures are points S. Every function refuses the zero value.
type PublicKey[K, S any] struct {
	_     [0]*byte // keeps thimble.View from making one that was never validated
	point K
}

// SetSecret sets k to the public key of a secret one.
func (k *PublicKey[K, S]) SetSecret(key *SecretKey) error {
	return key.object.Read(func(secret unsafe.Pointer) error {
		return variant[K, S]().BlsKeyFromSecret(c.At(k), secret)
	})
}

// SetSecretBlinded is SetSecret, randomised against power analysis.
func (k *PublicKey[K, S]) SetSecretBlinded(key *SecretKey) error {
	return key.blinded(func(secret, seed unsafe.Pointer) error {
		return variant[K, S]().BlsKeyFromSecretBlinded(c.At(k), secret, seed)
	})
}

// Aggregate sets k to the sum of one or more keys, which is safe only if each has a checked proof of possession.
func (k *PublicKey[K, S]) Aggregate(keys []PublicKey[K, S]) error {
	return variant[K, S]().BlsKeyAggregate(c.At(k), c.Items(keys), len(keys))
}

// Point returns the key as a point.
func (k *PublicKey[K, S]) Point() K { return k.point }

// Decode reads untrusted bytes. It checks the subgroup, and refuses the identity.
func (k *PublicKey[K, S]) Decode(data []byte, encoding thimble.Encoding) error {
	return variant[K, S]().BlsKeyDecode(c.At(k), c.Items(data), len(data), int32(encoding))
}

// DecodeUnchecked omits the check of the subgroup, for bytes that have passed it before.
func (k *PublicKey[K, S]) DecodeUnchecked(data []byte, encoding thimble.Encoding) error {
	return variant[K, S]().BlsKeyDecodeUnchecked(c.At(k), c.Items(data), len(data), int32(encoding))
}

// Encode returns the key's bytes.
func (k *PublicKey[K, S]) Encode(encoding thimble.Encoding) ([]byte, error) {
	return c.Filled(encodedSize[K](encoding), func(out unsafe.Pointer, n int) error {
		return variant[K, S]().BlsKeyEncode(out, n, c.At(k), int32(encoding))
	})
}

// MarshalBinary returns the draft's encoding, which is compressed.
func (k PublicKey[K, S]) MarshalBinary() ([]byte, error) { return k.Encode(thimble.Compressed) }

// UnmarshalBinary is Decode for that encoding.
func (k *PublicKey[K, S]) UnmarshalBinary(data []byte) error {
	return k.Decode(data, thimble.Compressed)
}

// MarshalText is MarshalBinary in hexadecimal, for JSON and the like.
func (k PublicKey[K, S]) MarshalText() ([]byte, error) { return c.ToText(k) }

// UnmarshalText reads that, with the same checks.
func (k *PublicKey[K, S]) UnmarshalText(text []byte) error { return c.FromText(k, text) }
