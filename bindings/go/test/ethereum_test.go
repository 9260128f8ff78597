package test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"thimble.invalid/thimble/bindings/go/banderwagon"
	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/bn254"
	"thimble.invalid/thimble/bindings/go/ethkzg"
	"thimble.invalid/thimble/bindings/go/evm"
	"thimble.invalid/thimble/bindings/go/thimble"
)

func setupText() []byte {
	logs := powers(new(bls12_381.Fr).SetRandom(), 4096)
	g1, g2 := multiples(bls12_381.G1Affine{}, logs), multiples(bls12_381.G2Affine{}, logs[:65])
	must(0, thimble.InverseFFT(ctx, logs))
	text := []byte("4096 65")
	for _, p := range multiples(g1[0], logs) {
		text = fmt.Appendf(text, " %x", must(p.MarshalBinary()))
	}
	for _, q := range g2 {
		text = fmt.Appendf(text, " %x", must(q.MarshalBinary()))
	}
	for _, p := range g1 {
		text = fmt.Appendf(text, " %x", must(p.MarshalBinary()))
	}
	return text
}

func TestBlobsAndCells(t *testing.T) {
	fails(t, thimble.ErrLength, errorOf(ethkzg.Load(ctx, []byte("4096 65"))))
	setup := must(ethkzg.Load(ctx, setupText()))
	defer setup.Close()
	succeeds(t, setup.Precompute(ctx, 1<<20))
	holds(t, setup.TableBytes() > 0)

	blob := (*ethkzg.Blob)(thimble.EncodeElements(random(4096, bls12_381.Fr{})))
	commitment, z := must(setup.Commit(ctx, blob)), ethkzg.Scalar{31: 1}
	proof, y, err := setup.Prove(ctx, blob, z)
	holds(t, err == nil && y == ethkzg.Scalar(blob[:32]))
	succeeds(t, setup.Verify(commitment, z, y, proof))
	fails(t, thimble.ErrVerify, setup.VerifyBlob(blob, commitment, proof))
	proof = must(setup.ProveBlob(ctx, blob, commitment))
	succeeds(t, setup.VerifyBlob(blob, commitment, proof))
	commitments := []ethkzg.Commitment{commitment, commitment}
	succeeds(t, setup.VerifyBlobs(ctx, []ethkzg.Blob{*blob, *blob}, commitments, []ethkzg.Proof{proof, proof}))
	fails(t, thimble.ErrLength, setup.VerifyBlobs(ctx, []ethkzg.Blob{*blob}, commitments, []ethkzg.Proof{proof}))

	cells, proofs := new([ethkzg.Cells]ethkzg.Cell), new([ethkzg.Cells]ethkzg.Proof)
	succeeds(t, setup.ComputeCells(ctx, cells, proofs, blob))
	succeeds(t, setup.VerifyCells(ctx, commitments, []uint64{70, 71}, cells[70:72], proofs[70:72]))
	fails(t, thimble.ErrVerify, setup.VerifyCells(ctx, commitments, []uint64{70, 72}, cells[70:72], proofs[70:72]))
	fails(t, thimble.ErrLength, setup.VerifyCells(ctx, commitments, []uint64{70}, cells[70:72], proofs[70:72]))

	recovered, indices := *cells, make([]uint64, 64)
	for i := range indices {
		indices[i], recovered[i] = uint64(64+i), ethkzg.Cell{}
	}
	succeeds(t, setup.RecoverCells(ctx, &recovered, nil, indices, recovered[64:]))
	holds(t, recovered == *cells)
}

// padded gives elements as EIP-2537 has them.
func padded(elements ...bls12_381.Fp) (out []byte) {
	for _, x := range elements {
		out = slices.Concat(out, make([]byte, 16), x.Bytes())
	}
	return out
}

func TestPrecompiles(t *testing.T) {
	word := func(n byte) []byte { return append(make([]byte, 31), n) }
	gives := func(precompile func([]byte) ([]byte, error), want []byte, input ...[]byte) {
		t.Helper()
		holds(t, bytes.Equal(must(precompile(slices.Concat(input...))), want))
		fails(t, thimble.ErrEncoding, errorOf(precompile(bytes.Repeat([]byte{0xff}, len(slices.Concat(input...))))))
	}

	b := multiples(bn254.G1Affine{}, powers(new(bn254.Fr).SetUint64(2), 2))
	once, twice := must(b[0].Encode(thimble.Uncompressed)), must(b[1].Encode(thimble.Uncompressed))
	gives(evm.BN254Add, twice, once, once)
	gives(evm.BN254Mul, twice, once, word(2))
	gives(evm.BN254Pairing, word(1), once, make([]byte, 128))

	g1 := func(p bls12_381.G1Affine) []byte { return padded(p.X, p.Y) }
	g2 := func(q bls12_381.G2Affine) []byte { return padded(q.X.C0, q.X.C1, q.Y.C0, q.Y.C1) }
	logs := powers(new(bls12_381.Fr).SetUint64(2), 2)
	p, q := multiples(bls12_381.G1Affine{}, logs), multiples(bls12_381.G2Affine{}, logs)
	gives(evm.BLS12G1Add, g1(p[1]), g1(p[0]), g1(p[0]))
	gives(evm.BLS12G2Add, g2(q[1]), g2(q[0]), g2(q[0]))
	gives(evm.BLS12G1MSM, g1(p[1]), g1(p[0]), word(2))
	gives(evm.BLS12G2MSM, g2(q[1]), g2(q[0]), word(2))
	gives(evm.BLS12Pairing, word(0), g1(p[0]), g2(q[0]))
	u, r, s := q[0].X, new(bls12_381.G1), new(bls12_381.G2)
	gives(evm.BLS12MapFpToG1, g1(r.ClearCofactor(r.MapToCurve(&u.C0)).Affine()), padded(u.C0))
	gives(evm.BLS12MapFp2ToG2, g2(s.ClearCofactor(s.MapToCurve(&u)).Affine()), padded(u.C0, u.C1))

	// The generator commits to the constant 1 under any setup.
	commitment, proof := must(p[0].MarshalBinary()), must(bls12_381.G1{}.MarshalBinary())
	hash := sha256.Sum256(commitment)
	hash[0] = 1
	output := must(evm.PointEvaluation(slices.Concat(hash[:], word(5), word(1), commitment, proof)))
	holds(t, bytes.Equal(output[32:], logs[0].Modulus().Bytes()))
	fails(t, thimble.ErrVerify, errorOf(evm.PointEvaluation(slices.Concat(hash[:], word(5), word(2), commitment, proof))))
}

func TestBanderwagon(t *testing.T) {
	var g banderwagon.PointAffine
	var p, q, sum banderwagon.Point
	values, bases := random(4, banderwagon.Fr{}), banderwagon.VerkleBases(4)

	holds(t, q.Mul(p.SetAffine(g.SetGenerator()), &values[0]).Equal(p.MulGenerator(&values[0])))
	holds(t, !p.IsIdentity() && q.Add(q.Sub(q.Double(&p), &p), p.Neg(&p)).IsIdentity())
	for i := range bases {
		sum.Add(&sum, p.MulVartime(p.SetAffine(&bases[i]), &values[i]))
	}
	succeeds(t, p.MSM(ctx, bases, values))
	succeeds(t, q.MSMVartime(ctx, bases, values))
	holds(t, slices.Equal(banderwagon.ToAffine([]banderwagon.Point{p, q}), slices.Repeat([]banderwagon.PointAffine{sum.Affine()}, 2)))
	holds(t, slices.Equal(banderwagon.MapToScalars([]banderwagon.Point{{}, p}), []banderwagon.Fr{{}, sum.MapToScalar()}))

	data := must(banderwagon.EncodePoints(bases, thimble.Uncompressed))
	holds(t, slices.Equal(must(banderwagon.DecodePoints(ctx, data, thimble.Uncompressed)), bases))
	succeeds(t, g.UnmarshalBinary(must(bases[1].MarshalBinary())))
	succeeds(t, g.SetCoordinates(g.X.Neg(&g.X), g.Y.Neg(&g.Y)))
	same(t, g, bases[1])
	fails(t, thimble.ErrUnsupported, errorOf(g.Encode(thimble.ArkCompressed)))

	pedersen := must(banderwagon.NewPedersen(ctx, bases, 1<<20))
	defer pedersen.Close()
	p = must(pedersen.CommitVartime(ctx, values))
	holds(t, p.Equal(&sum) && pedersen.TableBytes() > 0)
	p = must(pedersen.CommitSparseVartime([]int{0, 1, 2}, values[:3]))
	p = must(pedersen.UpdateVartime(&p, []int{3}, make([]banderwagon.Fr, 1), values[3:]))
	holds(t, p.Equal(&sum))
	fails(t, thimble.ErrArgument, errorOf(pedersen.CommitSparseVartime([]int{-1}, values[:1])))
	fails(t, thimble.ErrLength, errorOf(pedersen.CommitSparseVartime([]int{0}, values)))
	fails(t, thimble.ErrLength, errorOf(pedersen.UpdateVartime(&p, []int{0}, values[:1], nil)))
}
