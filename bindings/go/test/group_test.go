package test

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/bls12_377"
	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/jubjub"
	"thimble.invalid/thimble/bindings/go/secp256k1"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// testGroup compares a group with its scalars.
func testGroup[G thimble.Group, C any, S thimble.Field](t *testing.T, g thimble.Affine[G, C, S], compressed int) {
	var p, q, r, unset thimble.Point[G, C, S]
	var k thimble.Element[S]
	is := func(got *thimble.Point[G, C, S], log *thimble.Element[S]) {
		t.Helper()
		holds(t, got.Equal(new(thimble.Point[G, C, S]).MulGenerator(log)))
	}
	logs := random[S](2)
	a, b, points := &logs[0], &logs[1], multiples(g, logs)

	is(p.SetAffine(&points[0]), a)
	is(q.Add(&unset, q.SetAffine(&points[1])), b)
	holds(t, unset.IsIdentity() && !p.Equal(&unset) && !p.Equal(&q) && r.Select(&p, &q, true).Equal(&q))
	is(r.Add(&p, &q), k.Add(a, b))
	is(r.AddAffine(&p, &points[1]), &k)
	is(r.Sub(&p, &q), k.Sub(a, b))
	is(r.Double(r.Neg(&p)), k.Neg(k.Add(a, a)))
	is(r.Mul(&p, b), k.Mul(a, b))
	is(r.MulVartime(&p, b), &k)
	is(r.MulBlinded(&p, b), &k)
	is(r.MulBytes(&p, b.Bytes()), &k)
	table, err := thimble.NewTable(&points[0])
	succeeds(t, err)
	is(r.MulTable(table, b), &k)

	succeeds(t, r.MSM(ctx, points, logs))
	is(&r, k.Add(k.Square(a), new(thimble.Element[S]).Square(b)))
	succeeds(t, q.MSMVartime(ctx, points, logs))
	is(&q, &k)
	fails(t, thimble.ErrLength, r.MSMVartime(ctx, points, logs[:1]))

	data := must(p.MarshalBinary())
	same(t, len(data), compressed)
	succeeds(t, r.UnmarshalBinary(data))
	is(&r, a)
	fails(t, thimble.ErrLength, g.Decode(data[1:], thimble.Compressed))
	fails(t, thimble.ErrArgument, errorOf(g.Encode(thimble.Compressed)))
	succeeds(t, g.Decode(must(points[1].Encode(thimble.ArkUncompressed)), thimble.ArkUncompressed))
	is(r.SetAffine(&g), b)

	succeeds(t, r.Hash([]byte("abc"), dst))
	holds(t, g.SetPoint(&r).IsInSubgroup() && !r.IsIdentity())
}

func TestSumOfZeroValues(t *testing.T) {
	points := make([]jubjub.Point, 2)
	points[1].SetGenerator()
	affine := thimble.ToAffine(points)
	same(t, affine[0], new(jubjub.Point).SetIdentity().Affine())
	same(t, affine[1], *new(jubjub.PointAffine).SetGenerator())
	same(t, points[0].String(), "{0 1}")
	same(t, len(must(secp256k1.Point{}.MarshalBinary())), 1)
}

func TestUntrustedPoints(t *testing.T) {
	var p bls12_381.G1
	points := multiples(p.Affine(), random(4, bls12_381.Fr{}))
	outside := p.MapToCurve(new(bls12_381.Fp).SetUint64(3)).Affine()
	holds(t, outside.IsOnCurve() && !outside.IsInSubgroup())
	holds(t, new(bls12_381.G1Affine).SetPoint(p.ClearCofactor(&p)).IsInSubgroup())

	var good []byte
	for _, point := range points {
		good = append(good, must(point.MarshalBinary())...)
	}
	bad := append(slices.Clone(good), must(outside.MarshalBinary())...)
	decode := func(data []byte, check thimble.SubgroupCheck) ([]bls12_381.G1Affine, error) {
		return thimble.DecodePoints[bls12_381.G1Affine](ctx, data, thimble.Compressed, check)
	}
	for _, check := range []thimble.SubgroupCheck{thimble.ExactCheck, thimble.RandomizedCheck} {
		holds(t, slices.Equal(must(decode(good, check)), points))
		succeeds(t, thimble.CheckPoints(ctx, points, check))
		for _, err := range []error{
			errorOf(decode(bad, check)), thimble.CheckPoints(ctx, must(decode(bad, thimble.NoCheck)), check),
		} {
			var located *thimble.PointError
			fails(t, thimble.ErrNotInSubgroup, err)
			holds(t, errors.As(err, &located) && located.Index == 4)
		}
	}
	fails(t, thimble.ErrLength, errorOf(decode(good[1:], thimble.ExactCheck)))
	fails(t, thimble.ErrArgument, errorOf(decode(good, 7)))
	fails(t, thimble.ErrArgument, errorOf(thimble.DecodePoints[bls12_381.G1Affine](ctx, good, 7, thimble.NoCheck)))
	fails(t, thimble.ErrArgument, errorOf(outside.Encode(7)))

	q := points[0]
	succeeds(t, q.DecodeUnchecked(bad[len(good):], thimble.Compressed))
	fails(t, thimble.ErrNotInSubgroup, q.SetCoordinates(&q.X, &q.Y))
	fails(t, thimble.ErrNotOnCurve, q.SetCoordinates(&outside.Y, &outside.X))
}

func bytesOf[T any](items []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&items[0])), len(items)*int(unsafe.Sizeof(items[0])))
}

func TestEveryMSM(t *testing.T) {
	const n = 40
	var want, got bls12_377.G1
	logs, scalars := random(n, bls12_377.Fr{}), random(n, bls12_377.Fr{})
	points, log := multiples(want.Affine(), logs), must(thimble.InnerProduct(logs, scalars))
	want.MulGenerator(&log)
	is := func(sum bls12_377.G1) { t.Helper(); holds(t, sum.Equal(&want)) }

	bases := must(thimble.NewBases(ctx, points, thimble.AffineBases))
	defer bases.Close()
	succeeds(t, bases.Precompute(ctx, 1<<20))
	holds(t, bases.Len() == n && bases.TableBytes() > 0)
	is(must(bases.MSMVartime(ctx, scalars)))
	sums := must(bases.MSMManyVartime(ctx, [][]bls12_377.Fr{nil, scalars}))
	holds(t, sums[0].IsIdentity())
	is(sums[1])
	is(must(must(thimble.NewBases(ctx, points, thimble.EdwardsBases)).MSMVartime(ctx, scalars)))
	fails(t, thimble.ErrLength, errorOf(bases.MSMVartime(ctx, append(logs, log))))
	fails(t, thimble.ErrArgument, bases.Precompute(ctx, -1))

	terms := thimble.Strided{
		Count: n, Points: append([]byte{0}, bytesOf(points)...)[1:], PointStride: 96,
		Scalars: thimble.EncodeElementsLE(scalars), ScalarStride: 32, ScalarForm: thimble.LittleEndianScalars,
	}
	succeeds(t, got.MSMStridedVartime(ctx, terms))
	is(got)

	stream := must(thimble.NewStream[bls12_377.G1Affine](1 << 20))
	defer stream.Close()
	terms.Count = 7
	succeeds(t, stream.FeedStridedVartime(ctx, terms))
	fails(t, thimble.ErrLength, stream.FeedVartime(ctx, points, nil))
	succeeds(t, stream.FeedVartime(ctx, points[7:], scalars[7:]))
	is(must(stream.FinishVartime(ctx)))

	terms.Count = n + 1
	fails(t, thimble.ErrLength, got.MSMStridedVartime(ctx, terms))
	terms.Count, terms.PointStride = 5, 1<<62
	fails(t, thimble.ErrLength, stream.FeedStridedVartime(ctx, terms))
	terms.PointStride = 0
	fails(t, thimble.ErrArgument, got.MSMStridedVartime(ctx, terms))

	succeeds(t, thimble.MulEachVartime(ctx, points, points, scalars))
	succeeds(t, thimble.MulVectors(logs, logs, scalars))
	holds(t, slices.Equal(points, multiples(points[0], logs)))
	fails(t, thimble.ErrLength, thimble.MulEachVartime(ctx, points, points, scalars[1:]))
}

func TestView(t *testing.T) {
	scalars := random(3, bls12_381.Fr{})
	coordinates := must(thimble.View[jubjub.Fp](scalars))
	coordinates[2].SetUint64(9)
	holds(t, scalars[2].String() == "9" && bytes.Equal(coordinates[0].Bytes(), scalars[0].Bytes()))
	fails(t, thimble.ErrArgument, errorOf(thimble.View[bls12_381.Fp](scalars)))
	fails(t, thimble.ErrArgument, errorOf(thimble.View[[4]*int](scalars)))
	fails(t, thimble.ErrArgument, errorOf(thimble.View[bls12_381.G1]([][18]uint64{{}})))
}

func TestEdwardsForms(t *testing.T) {
	var g, p, q jubjub.PointAffine
	u, v, err := thimble.ToMontgomery(g.SetGenerator())
	succeeds(t, errors.Join(err, thimble.FromMontgomery(&p, u, v)))
	x, y, err := thimble.ToWeierstrass(&g)
	succeeds(t, errors.Join(err, thimble.FromWeierstrass(&q, x, y)))
	holds(t, p == g && q == g && u != x)
}
