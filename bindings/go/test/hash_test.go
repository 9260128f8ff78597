package test

import (
	"bytes"
	"crypto/sha256"
	"crypto/sha3"
	"crypto/sha512"
	"fmt"
	"hash"
	"io"
	"runtime"
	"testing"

	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/pallas"
	"thimble.invalid/thimble/bindings/go/thimble"
	"thimble.invalid/thimble/bindings/go/zcash"
)

func fed(e *thimble.Expander) *thimble.Expander {
	fmt.Fprint(e, "a")
	runtime.GC()
	fmt.Fprint(e, "bc")
	return e
}

func expanded(t *testing.T, e *thimble.Expander) []byte {
	out := make([]byte, 96)
	succeeds(t, fed(e).Expand(out))
	fails(t, thimble.ErrArgument, e.Expand(make([]byte, 1)))
	return out
}

type brokenXOF struct{ *sha3.SHAKE }

func (brokenXOF) Read([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestExpanders(t *testing.T) {
	for ours, gos := range map[thimble.Hash]hash.Hash{
		thimble.SHA256: sha256.New(), thimble.SHA384: sha512.New384(), thimble.SHA512: sha512.New(),
	} {
		holds(t, bytes.Equal(expanded(t, thimble.NewExpander(ours, dst)), expanded(t, thimble.NewExpanderXMD(gos, dst))))
	}
	xof := expanded(t, thimble.NewExpanderXOF(sha3.NewSHAKE128(), 128, dst))
	holds(t, bytes.Equal(xof, sha3.SumSHAKE128([]byte("abc\x00\x60TEST\x04"), 96)))
	same(t, fmt.Sprintf("%x", fed(thimble.NewExpander(thimble.SHA256, dst))), "thimble.Expander")

	fails(t, thimble.ErrArgument, thimble.NewExpander(thimble.SHA256, nil).Expand(xof))
	fails(t, thimble.ErrArgument, thimble.NewExpander(9, dst).Expand(xof))
	fails(t, thimble.ErrArgument, thimble.NewExpanderXMD(sha256.New224(), dst).Expand(xof))
	fails(t, io.ErrClosedPipe, thimble.NewExpanderXOF(brokenXOF{sha3.NewSHAKE128()}, 128, dst).Expand(xof))
	holds(t, panicOf(func() { _ = thimble.NewExpanderXOF(brokenXOF{}, 128, dst).Expand(xof) }) != nil)
}

func TestHashToCurve(t *testing.T) {
	var want, p, q bls12_381.G1
	begun := func() *thimble.Expander { return fed(thimble.NewExpanderXMD(sha256.New(), dst)) }
	u := make([]bls12_381.Fp, 2)

	succeeds(t, want.Hash([]byte("abc"), dst))
	succeeds(t, p.HashToCurve(begun()))
	holds(t, p.Equal(&want))
	succeeds(t, thimble.HashToField(u, begun()))
	holds(t, p.ClearCofactor(p.Add(p.MapToCurve(&u[0]), q.MapToCurve(&u[1]))).Equal(&want))
	succeeds(t, thimble.HashToField(u[:1], begun()))
	succeeds(t, p.EncodeToCurve(begun()))
	holds(t, p.Equal(q.ClearCofactor(q.MapToCurve(&u[0]))))
	fails(t, thimble.ErrArgument, p.Hash(nil, nil))
}

func TestZcash(t *testing.T) {
	var p pallas.Point
	message := []byte("abc")
	succeeds(t, p.HashToCurve(fed(thimble.NewExpander(thimble.BLAKE2b, []byte("z-pallas_XMD:BLAKE2b_SSWU_RO_")))))
	same(t, fmt.Sprint(must(zcash.PallasGroupHash("z", message))), p.String())
	q := must(zcash.VestaGroupHash("z", message))
	before := q.Affine()
	succeeds(t, q.Hash(message, []byte("z-vesta_XMD:BLAKE2b_SSWU_RO_")))
	same(t, q.Affine(), before)

	for i := byte(0); ; i++ {
		first, err := zcash.JubjubGroupHashVartime("Zcash_G_", append(message, i))
		if err == nil {
			same(t, must(zcash.JubjubFindGroupHashVartime("Zcash_G_", message)), first)
			break
		}
		if fails(t, thimble.ErrNotOnCurve, err); t.Failed() {
			break
		}
	}
	fails(t, thimble.ErrLength, errorOf(zcash.JubjubGroupHashVartime("short", nil)))
}
