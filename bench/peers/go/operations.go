package main

// Each operation, written once over the methods that gnark-crypto gives every curve.

import (
	"math/big"
	"math/bits"

	"github.com/consensys/gnark-crypto/ecc"
)

type field[F any] interface {
	*F
	Mul(a, b *F) *F
	Inverse(a *F) *F
	BigInt(out *big.Int) *big.Int
}

type affine[A, J any] interface {
	*A
	FromJacobian(p *J) *A
	SetBytes(encoding []byte) (int, error)
}

type projective[A, J any] interface {
	*J
	FromAffine(p *A) *J
	ScalarMultiplication(p *J, k *big.Int) *J
}

type jacobian[A, J, K any] interface {
	projective[A, J]
	MultiExp(points []A, scalars []K, config ecc.MultiExpConfig) (*J, error)
}

// operations maps the protocol's names to the functions that serve them.
type operations map[string]func()

func addField[F any, PF field[F]](to operations) {
	to["fp_mul"] = func() {
		factors := operand[F](0)
		serveEach(1, func(product *F, _ int) {
			*product = factors[0]
			for i := 1; i < len(factors); i++ {
				PF(product).Mul(product, &factors[i])
			}
		}, itself)
	}
	to["fp_inv"] = func() {
		a := operand[F](0)
		serveEach(len(a), func(out *F, i int) { PF(out).Inverse(&a[i]) }, itself)
	}
}

// addGroup leaves out constant-time multiplication, which gnark-crypto lacks.
func addGroup[A, J, K any, PA affine[A, J], PJ jacobian[A, J, K], PK field[K]](to operations, name string) {
	toAffine := func(p *J) A { return *PA(new(A)).FromJacobian(p) }
	to[name+"_mul_vartime"] = func() {
		points, scalars := operand[A](0), operand[K](1)
		var p J
		var k big.Int
		serveEach(len(points), func(out *J, i int) {
			PJ(out).ScalarMultiplication(PJ(&p).FromAffine(&points[i]), PK(&scalars[i]).BigInt(&k))
		}, toAffine)
	}
	to[name+"_msm"] = func() {
		points, scalars := operand[A](0), operand[K](1)
		serveEach(1, func(out *J, _ int) {
			must(PJ(out).MultiExp(points, scalars, ecc.MultiExpConfig{NbTasks: 1}))
		}, toAffine)
	}
}

// addEdwards takes the method that makes a point affine. gnark-crypto has no MSM on these curves, and no
// type for their scalars, which therefore leave Montgomery form off the clock.
func addEdwards[A, E any, PE projective[A, E]](to operations, toAffine func(*A, *E) *A, order big.Int) {
	to["point_mul_vartime"] = func() {
		points := operand[A](0)
		words := operand[big.Word](1)
		width := len(words) / len(points)
		radix := new(big.Int).Lsh(big.NewInt(1), uint(width*bits.UintSize))
		unit := radix.ModInverse(radix, &order)
		scalars := make([]big.Int, len(points))
		for i := range scalars {
			k := &scalars[i]
			k.Mul(new(big.Int).SetBits(words[i*width:][:width]), unit).Mod(k, &order)
		}
		var p E
		serveEach(len(points), func(out *E, i int) {
			PE(out).ScalarMultiplication(PE(&p).FromAffine(&points[i]), &scalars[i])
		}, func(p *E) A { return *toAffine(new(A), p) })
	}
}

// addDecode takes the method that compresses a point, whose array type differs between curves.
func addDecode[J, A, Encoding any, PA affine[A, J]](to operations, compress func(*A) Encoding) {
	to["g1_decode"] = func() {
		var encodings [][]byte
		for _, p := range operand[A](0) {
			encodings = append(encodings, recast[byte]([]Encoding{compress(&p)}))
		}
		serveEach(len(encodings), func(out *A, i int) { must(PA(out).SetBytes(encodings[i])) }, itself)
	}
}

func addPairing[P, Q, GT any](to operations, pair func([]P, []Q) (GT, error), check func([]P, []Q) (bool, error)) {
	to["pairing"] = func() {
		p, q := operand[P](0), operand[Q](1)
		serveEach(len(p), func(out *GT, i int) { *out = must(pair(p[i:i+1], q[i:i+1])) }, itself)
	}
	to["check"] = func() {
		p, q := operand[P](0), operand[Q](1)
		serveEach(1, func(holds *bool, _ int) { *holds = must(check(p, q)) }, func(holds *bool) uint64 {
			if *holds {
				return 1
			}
			return 0
		})
	}
}
