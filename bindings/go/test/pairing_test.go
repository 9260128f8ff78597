package test

import (
	"testing"

	"thimble.invalid/thimble/bindings/go/bn254"
	"thimble.invalid/thimble/bindings/go/kzg"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// testPairing checks bilinearity, and that the curve's KZG is there.
func testPairing[T thimble.Pairing, M any, P thimble.G1, Q thimble.G2, CP, CQ any, S thimble.Field](
	t *testing.T, z thimble.GT[T, M, thimble.Affine[P, CP, S], thimble.Affine[Q, CQ, S], S],
	g thimble.Affine[P, CP, S], h thimble.Affine[Q, CQ, S],
) {
	var m thimble.Miller[T, M, thimble.Affine[P, CP, S], thimble.Affine[Q, CQ, S]]
	e, want := z, z
	logs := random[S](2)
	p, q := multiples(g, logs), multiples(h, logs)

	holds(t, !z.Equal(&z) && !e.Pair(g.SetGenerator(), h.SetGenerator()).IsIdentity())
	want.Exp(want.Exp(&e, &logs[0]), &logs[1])
	holds(t, z.Pair(&p[0], &q[1]).Equal(&want))
	succeeds(t, m.Loop(ctx, p[1:], q[:1]))
	holds(t, z.FinalExp(m.Mul(&m, &m)).Equal(e.Mul(&want, &want)))
	succeeds(t, z.UnmarshalBinary(must(want.MarshalBinary())))
	holds(t, z.Mul(z.Inverse(&z), &want).Equal(e.SetIdentity()))
	fails(t, thimble.ErrVerify, thimble.PairingCheck(ctx, p, q))

	setup, err := kzg.NewInsecureVartime[thimble.Affine[P, CP, S]](ctx, &logs[0], 2)
	succeeds(t, err)
	same(t, setup.Capacity(), 2)
	succeeds(t, setup.Close())
}

func TestProductsOfPairings(t *testing.T) {
	var z bn254.GT
	var m bn254.Miller
	logs := random(2, bn254.Fr{})
	p := multiples(bn254.G1Affine{}, logs)
	q := multiples(bn254.G2Affine{}, []bn254.Fr{logs[1], *new(bn254.Fr).Neg(&logs[0])})
	lines := []*bn254.G2Lines{must(thimble.NewLines(&q[0])), must(thimble.NewLines(&q[1]))}

	succeeds(t, bn254.PairingCheck(ctx, p, q))
	succeeds(t, z.PairProduct(ctx, p, q))
	holds(t, z.IsIdentity())
	succeeds(t, m.LoopLines(ctx, p[:1], lines[:1]))
	holds(t, z.FinalExp(&m).Equal(new(bn254.GT).Pair(&p[0], &q[0])))
	same(t, len(must(z.Encode(thimble.Uncompressed))), bn254.GTUncompressedBytes)

	fails(t, thimble.ErrUnsupported, errorOf(z.Encode(thimble.ArkCompressed)))
	fails(t, thimble.ErrLength, bn254.PairingCheck(ctx, p, q[:1]))
	fails(t, thimble.ErrLength, z.PairProduct(ctx, p, q[:1]))
	fails(t, thimble.ErrLength, m.Loop(ctx, p, q[:1]))
	fails(t, thimble.ErrLength, m.LoopLines(ctx, p, lines[:1]))
	succeeds(t, lines[1].Close())
	fails(t, thimble.ErrClosed, m.LoopLines(ctx, p, lines))
}

// ptauFile holds three powers in G1 and two in G2.
func ptauFile(g1 []bn254.G1Affine, g2 []bn254.G2Affine) []byte {
	return iden3File("ptau", 1, append(modulusOf(bn254.Fp{}), integers(1, 1)...), bytesOf(g1[:3]), bytesOf(g2))
}

func TestKZG(t *testing.T) {
	tau, z := new(bn254.Fr).SetRandom(), new(bn254.Fr).SetRandom()
	g1, g2 := multiples(bn254.G1Affine{}, powers(tau, 4)), multiples(bn254.G2Affine{}, powers(tau, 2))
	setup := must(kzg.New(ctx, g1, [2]bn254.G2Affine(g2)))
	defer setup.Close()
	fs := [][]bn254.Fr{random(4, *z), random(3, *z)}
	commitments := []bn254.G1Affine{must(setup.CommitVartime(ctx, fs[0])), must(setup.CommitVartime(ctx, fs[1]))}
	same(t, commitments[0], multiples(g1[0], []bn254.Fr{thimble.Evaluate(fs[0], tau)})[0])

	value, proof, err := setup.OpenVartime(ctx, fs[0], z)
	succeeds(t, err)
	succeeds(t, setup.Verify(&commitments[0], z, &value, &proof))
	fails(t, thimble.ErrVerify, setup.Verify(&commitments[1], z, &value, &proof))
	zs, values, proofs := []bn254.Fr{*z}, []bn254.Fr{value}, []bn254.G1Affine{proof}
	succeeds(t, setup.VerifyMany(ctx, commitments[:1], zs, values, proofs))
	fails(t, thimble.ErrVerify, setup.VerifyMany(ctx, commitments[1:], zs, values, proofs))
	fails(t, thimble.ErrLength, setup.VerifyMany(ctx, commitments, zs, values, proofs))

	values, joint, err := setup.BatchOpenVartime(ctx, fs, commitments, z)
	succeeds(t, err)
	succeeds(t, setup.BatchVerify(ctx, commitments, z, values, &joint))
	fails(t, thimble.ErrVerify, setup.BatchVerify(ctx, commitments, tau, values, &joint))
	fails(t, thimble.ErrLength, setup.BatchVerify(ctx, commitments, z, values[:1], &joint))

	basis := must(setup.NewLagrange(ctx, 4, nil, thimble.NaturalOrder))
	defer basis.Close()
	succeeds(t, thimble.FFT(ctx, fs[0]))
	same(t, must(basis.CommitVartime(ctx, fs[0])), commitments[0])
	again, proofAgain, err := basis.OpenVartime(ctx, fs[0], z)
	holds(t, err == nil && again == value && proofAgain == proof)

	loaded := must(kzg.LoadPtau[bn254.G1Affine](ctx, ptauFile(g1, g2), 0))
	same(t, must(loaded.CommitVartime(ctx, fs[1])), commitments[1])
	fails(t, thimble.ErrLength, errorOf(loaded.CommitVartime(ctx, fs[0])))
	g1[3] = g1[2]
	fails(t, thimble.ErrVerify, errorOf(kzg.New(ctx, g1, [2]bn254.G2Affine(g2))))
	succeeds(t, errorOf(kzg.NewUnchecked(ctx, g1, [2]bn254.G2Affine(g2))))
}
