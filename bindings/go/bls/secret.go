package bls

import (
	"fmt"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/internal/c"
	tables "thimble.invalid/thimble/bindings/go/internal/c/bls12_381"
)

// SecretKeyBytes is the length of a secret key's encoding.
const SecretKeyBytes = 32

// A SecretKey serves either variant. It lies in one place however often it is copied, is wiped when it is closed or
// collected, and is never printed or marshalled: only Bytes reveals it.
type SecretKey struct{ object *c.Object }

func newSecretKey(fill func(scalar unsafe.Pointer) error) (*SecretKey, error) {
	wipe := func(scalar unsafe.Pointer) { (*bls12_381.Fr)(scalar).Wipe() }
	object, err := c.NewObject(wipe, func(out unsafe.Pointer) error {
		scalar := c.At(new(bls12_381.Fr))
		*(*unsafe.Pointer)(out) = scalar
		return fill(scalar)
	})
	if err != nil {
		return nil, err
	}
	return &SecretKey{object}, nil
}

// GenerateKey makes a key from crypto/rand.
func GenerateKey() (*SecretKey, error) {
	seed := c.NewSeed()
	defer seed.Wipe()
	return KeyFromSeed(seed[:], nil)
}

// KeyFromSeed is the draft's KeyGen, on 32 or more secret random bytes. With no info, that is the master key of
// EIP-2333.
func KeyFromSeed(seed, info []byte) (*SecretKey, error) {
	return newSecretKey(func(out unsafe.Pointer) error {
		return tables.ProtocolsCalls.BlsSecretKeyGenerate(out, c.Items(seed), len(seed), c.Items(info), len(info))
	})
}

// KeyFromBytes reads what [SecretKey.Bytes] gives.
func KeyFromBytes(data []byte) (*SecretKey, error) {
	return newSecretKey(func(out unsafe.Pointer) error {
		return tables.ProtocolsCalls.BlsSecretKeyFromBytes(out, c.Items(data), len(data))
	})
}

// Derive returns a child in the tree of EIP-2333.
func (k *SecretKey) Derive(index uint32) (*SecretKey, error) {
	return newSecretKey(func(out unsafe.Pointer) error {
		return k.object.Read(func(parent unsafe.Pointer) error {
			return tables.ProtocolsCalls.BlsSecretKeyDerive(out, parent, index)
		})
	})
}

// Bytes reveals the key as a big-endian integer. Pass that to thimble.Wipe after use.
func (k *SecretKey) Bytes() ([]byte, error) {
	return c.Filled(SecretKeyBytes, func(out unsafe.Pointer, _ int) error {
		return k.object.Read(func(secret unsafe.Pointer) error {
			return tables.ProtocolsCalls.BlsSecretKeyToBytes(out, secret)
		})
	})
}

// Format keeps the key out of what fmt prints.
func (SecretKey) Format(f fmt.State, _ rune) { fmt.Fprint(f, "bls.SecretKey") }

// Close wipes the key.
func (k *SecretKey) Close() error { return k.object.Close() }

// blinded runs a call on the key and a fresh, secret seed.
func (k *SecretKey) blinded(call func(secret, seed unsafe.Pointer) error) error {
	seed := c.NewSeed()
	defer seed.Wipe()
	return k.object.Read(func(secret unsafe.Pointer) error { return call(secret, c.At(seed)) })
}
