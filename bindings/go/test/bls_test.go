package test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"thimble.invalid/thimble/bindings/go/bls"
	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/thimble"
)

func TestBLS(t *testing.T) {
	testVariant(t, bls.MinPKSignature{}, 48, 96)
	testVariant(t, bls.MinSigSignature{}, 96, 48)
}

func testVariant[K, S comparable](t *testing.T, s bls.Signature[K, S], keyBytes, signatureBytes int) {
	var key bls.PublicKey[K, S]
	suite, messages := bls.Suite{Scheme: bls.ProofOfPossession}, [][]byte{[]byte("one"), nil}
	keys := make([]bls.PublicKey[K, S], 2)
	apart, shares := make([]bls.Signature[K, S], 2), make([]bls.Signature[K, S], 2)
	secretOf := func(n int) *bls.SecretKey { // f(n), for f = 7 + X
		return must(bls.KeyFromBytes(new(bls12_381.Fr).SetInt64(int64(7 + n)).Bytes()))
	}
	for i := range keys {
		succeeds(t, keys[i].SetSecret(secretOf(i+1)))
		succeeds(t, apart[i].Sign(secretOf(i+1), messages[i], suite))
		succeeds(t, shares[i].SignBlinded(secretOf(i+1), messages[0], suite))
	}
	same(t, apart[0].Point(), shares[0].Point())
	succeeds(t, apart[1].Verify(&keys[1], nil, suite))
	fails(t, thimble.ErrVerify, apart[1].Verify(&keys[1], nil, bls.Suite{Scheme: suite.Scheme, DST: dst}))
	fails(t, thimble.ErrArgument, s.Verify(&key, nil, suite))

	succeeds(t, bls.BatchVerify(ctx, apart, keys, messages, suite))
	fails(t, thimble.ErrVerify, bls.BatchVerify(ctx, shares, keys, messages, suite))
	fails(t, thimble.ErrLength, bls.BatchVerify(ctx, apart, keys, messages[:1], suite))
	succeeds(t, s.Aggregate(apart))
	succeeds(t, s.AggregateVerify(ctx, keys, messages, suite))
	fails(t, thimble.ErrLength, s.AggregateVerify(ctx, keys[:1], messages, suite))
	fails(t, thimble.ErrVerify, s.FastAggregateVerify(keys, messages[0], nil))
	succeeds(t, s.Aggregate(shares))
	succeeds(t, s.FastAggregateVerify(keys, messages[0], nil))
	succeeds(t, key.Aggregate(keys))
	succeeds(t, s.Verify(&key, messages[0], suite))

	ids := powers(new(bls12_381.Fr).SetUint64(2), 2)
	succeeds(t, s.Recover(ctx, shares, ids))
	succeeds(t, key.SetSecretBlinded(secretOf(0)))
	succeeds(t, s.Verify(&key, messages[0], suite))
	fails(t, thimble.ErrLength, s.Recover(ctx, shares, ids[:1]))

	for _, prove := range []func(*bls.SecretKey, []byte) error{s.ProvePossession, s.ProvePossessionBlinded} {
		s = apart[0]
		succeeds(t, prove(secretOf(0), nil))
		succeeds(t, s.VerifyPossession(&key, nil))
		fails(t, thimble.ErrVerify, s.VerifyPossession(&keys[0], nil))
	}

	holds(t, len(must(key.MarshalBinary())) == keyBytes && len(must(s.MarshalBinary())) == signatureBytes)
	succeeds(t, keys[0].UnmarshalBinary(must(key.MarshalBinary())))
	succeeds(t, keys[1].DecodeUnchecked(must(key.Encode(thimble.Uncompressed)), thimble.Uncompressed))
	succeeds(t, apart[0].UnmarshalBinary(must(s.MarshalBinary())))
	succeeds(t, apart[1].DecodeUnchecked(must(s.Encode(thimble.Uncompressed)), thimble.Uncompressed))
	holds(t, keys[0] == key && keys[1].Point() == key.Point() && apart[0] == s && apart[1] == s)
}

func TestSecretKeys(t *testing.T) {
	seed := bytes.Repeat([]byte{1}, 32)
	key, other := must(bls.KeyFromSeed(seed, nil)), must(bls.GenerateKey())
	equal := func(a, b *bls.SecretKey) bool { return bytes.Equal(must(a.Bytes()), must(b.Bytes())) }
	holds(t, equal(key, must(bls.KeyFromBytes(must(key.Bytes())))) && !equal(key, must(bls.KeyFromSeed(seed, dst))))
	holds(t, equal(must(key.Derive(1)), must(key.Derive(1))) && !equal(must(key.Derive(1)), must(key.Derive(2))))
	fails(t, thimble.ErrLength, errorOf(bls.KeyFromSeed(seed[1:], nil)))
	thimble.Wipe(seed)
	fails(t, thimble.ErrEncoding, errorOf(bls.KeyFromBytes(seed)))

	// fmt calls no method of a member that is not exported, and follows pointers for some verbs.
	var scalar bls12_381.Fr
	succeeds(t, scalar.SetBytes(must(key.Bytes())))
	limb := must(thimble.View[[4]uint64]([]bls12_381.Fr{scalar}))[0][0]
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%x", "%d"} {
		same(t, fmt.Sprintf(verb, key), "bls.SecretKey")
		text := fmt.Sprintf(verb, struct{ hidden bls.SecretKey }{*key})
		holds(t, !strings.Contains(text, fmt.Sprint(limb)) && !strings.Contains(text, fmt.Sprintf("%x", limb)))
	}

	copied := *other
	succeeds(t, other.Close())
	fails(t, thimble.ErrClosed, errorOf(copied.Bytes()))
	fails(t, thimble.ErrClosed, new(bls.MinPKSignature).Sign(new(bls.SecretKey), nil, bls.Suite{}))
}
