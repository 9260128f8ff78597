package bls

import (
	"context"
	"runtime"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/internal/c"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// A Signature is a point S, for keys that are points K. It may also be an aggregate or a proof of possession.
type Signature[K, S any] struct {
	_     [0]*byte // keeps thimble.View from making one that was never validated
	point S
}

// Sign sets s to the signature of a message. The same inputs always give the same one.
func (s *Signature[K, S]) Sign(key *SecretKey, message []byte, suite Suite) error {
	return key.object.Read(func(secret unsafe.Pointer) error {
		return variant[K, S]().BlsSign(c.At(s), secret, c.Items(message), len(message),
			int32(suite.Scheme), c.Items(suite.DST), len(suite.DST))
	})
}

// SignBlinded gives the same signature as Sign, by a way that is randomised against power analysis.
func (s *Signature[K, S]) SignBlinded(key *SecretKey, message []byte, suite Suite) error {
	return key.blinded(func(secret, seed unsafe.Pointer) error {
		return variant[K, S]().BlsSignBlinded(c.At(s), secret, c.Items(message), len(message),
			int32(suite.Scheme), c.Items(suite.DST), len(suite.DST), seed)
	})
}

// Verify checks that s is the key's signature of a message.
func (s *Signature[K, S]) Verify(key *PublicKey[K, S], message []byte, suite Suite) error {
	return variant[K, S]().BlsVerify(c.At(s), c.At(key), c.Items(message), len(message),
		int32(suite.Scheme), c.Items(suite.DST), len(suite.DST))
}

// ProvePossession sets s to a proof that one holds the key. A tag must differ from all under which the key signs.
func (s *Signature[K, S]) ProvePossession(key *SecretKey, dst []byte) error {
	return key.object.Read(func(secret unsafe.Pointer) error {
		return variant[K, S]().BlsProvePossession(c.At(s), secret, c.Items(dst), len(dst))
	})
}

// ProvePossessionBlinded is ProvePossession, randomised against power analysis.
func (s *Signature[K, S]) ProvePossessionBlinded(key *SecretKey, dst []byte) error {
	return key.blinded(func(secret, seed unsafe.Pointer) error {
		return variant[K, S]().BlsProvePossessionBlinded(c.At(s), secret, c.Items(dst), len(dst), seed)
	})
}

// VerifyPossession checks such a proof.
func (s *Signature[K, S]) VerifyPossession(key *PublicKey[K, S], dst []byte) error {
	return variant[K, S]().BlsVerifyPossession(c.At(s), c.At(key), c.Items(dst), len(dst))
}

// Aggregate sets s to the sum of one or more signatures.
func (s *Signature[K, S]) Aggregate(signatures []Signature[K, S]) error {
	return variant[K, S]().BlsSignatureAggregate(c.At(s), c.Items(signatures), len(signatures))
}

// FastAggregateVerify checks an aggregate of signatures of one message, under [ProofOfPossession]. Each key must
// have a checked proof, or one signer can forge for all.
func (s *Signature[K, S]) FastAggregateVerify(keys []PublicKey[K, S], message, dst []byte) error {
	return variant[K, S]().BlsFastAggregateVerify(c.At(s), c.Items(keys), len(keys), c.Items(message), len(message),
		c.Items(dst), len(dst))
}

// AggregateVerify checks an aggregate in which keys[i] signed messages[i].
func (s *Signature[K, S]) AggregateVerify(
	ctx context.Context, keys []PublicKey[K, S], messages [][]byte, suite Suite, options ...thimble.Option,
) error {
	if err := c.SameLengths(len(keys), len(messages)); err != nil {
		return err
	}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	rows, lengths := c.Rows(&pinner, messages)
	return variant[K, S]().BlsAggregateVerify(ctx, c.At(s), c.Items(keys), rows, lengths, len(keys),
		int32(suite.Scheme), c.Items(suite.DST), len(suite.DST), options)
}

// BatchVerify checks separate signatures together. A forgery passes with probability at most 2^-128.
func BatchVerify[K, S any](
	ctx context.Context, signatures []Signature[K, S], keys []PublicKey[K, S], messages [][]byte, suite Suite,
	options ...thimble.Option,
) error {
	if err := c.SameLengths(len(signatures), len(keys), len(messages)); err != nil {
		return err
	}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	rows, lengths := c.Rows(&pinner, messages)
	return variant[K, S]().BlsBatchVerify(ctx, c.Items(signatures), c.Items(keys), rows, lengths, len(keys),
		int32(suite.Scheme), c.Items(suite.DST), len(suite.DST), c.At(c.NewSeed()), options)
}

// Recover sets s to the threshold signature of the secret f(0), from shares by the secrets f(ids[i]). It does not
// verify the shares.
func (s *Signature[K, S]) Recover(
	ctx context.Context, shares []Signature[K, S], ids []bls12_381.Fr, options ...thimble.Option,
) error {
	if err := c.SameLengths(len(shares), len(ids)); err != nil {
		return err
	}
	return variant[K, S]().BlsSignatureRecover(ctx, c.At(s), c.Items(shares), c.Items(ids), len(ids), options)
}

// Point returns the signature as a point.
func (s *Signature[K, S]) Point() S { return s.point }

// Decode reads untrusted bytes, and checks the subgroup.
func (s *Signature[K, S]) Decode(data []byte, encoding thimble.Encoding) error {
	return variant[K, S]().BlsSignatureDecode(c.At(s), c.Items(data), len(data), int32(encoding))
}

// DecodeUnchecked omits the check of the subgroup, for bytes that have passed it before.
func (s *Signature[K, S]) DecodeUnchecked(data []byte, encoding thimble.Encoding) error {
	return variant[K, S]().BlsSignatureDecodeUnchecked(c.At(s), c.Items(data), len(data), int32(encoding))
}

// Encode returns the signature's bytes.
func (s *Signature[K, S]) Encode(encoding thimble.Encoding) ([]byte, error) {
	return c.Filled(encodedSize[S](encoding), func(out unsafe.Pointer, n int) error {
		return variant[K, S]().BlsSignatureEncode(out, n, c.At(s), int32(encoding))
	})
}

// MarshalBinary returns the draft's encoding, which is compressed.
func (s Signature[K, S]) MarshalBinary() ([]byte, error) { return s.Encode(thimble.Compressed) }

// UnmarshalBinary is Decode for that encoding.
func (s *Signature[K, S]) UnmarshalBinary(data []byte) error {
	return s.Decode(data, thimble.Compressed)
}

// MarshalText is MarshalBinary in hexadecimal, for JSON and the like.
func (s Signature[K, S]) MarshalText() ([]byte, error) { return c.ToText(s) }

// UnmarshalText reads that, with the same checks.
func (s *Signature[K, S]) UnmarshalText(text []byte) error { return c.FromText(s, text) }
