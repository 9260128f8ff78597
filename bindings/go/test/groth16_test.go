package test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"testing"

	"thimble.invalid/thimble/bindings/go/bn254"
	"thimble.invalid/thimble/bindings/go/groth16"
	"thimble.invalid/thimble/bindings/go/thimble"
)

func integers(values ...uint32) []byte { return must(binary.Append(nil, binary.LittleEndian, values)) }

// iden3File holds these sections, numbered from 1.
func iden3File(magic string, version uint32, sections ...[]byte) []byte {
	file := append([]byte(magic), integers(version, uint32(len(sections)))...)
	for i, section := range sections {
		file = slices.Concat(file, integers(uint32(i+1), uint32(len(section)), 0), section)
	}
	return file
}

func modulusOf[F thimble.Field](example thimble.Element[F]) []byte {
	modulus := example.Modulus().FillBytes(example.Bytes())
	slices.Reverse(modulus)
	return append(integers(uint32(len(modulus))), modulus...)
}

// fourthRoot is a .r1cs file, and its witness (1, x^4, x, x^2), of which x^4 is public.
func fourthRoot[S thimble.Field](x thimble.Element[S]) ([]byte, []thimble.Element[S]) {
	p := powers(&x, 5)
	var rows []byte
	for _, variable := range []uint32{2, 2, 3, 3, 3, 1} {
		rows = slices.Concat(rows, integers(1, variable), p[0].BytesLE())
	}
	header := append(modulusOf(x), integers(4, 1, 0, 1, 4, 0, 2)...)
	file := iden3File("r1cs", 1, header, rows, integers(0, 0, 1, 0, 2, 0, 3, 0))
	return file, []thimble.Element[S]{p[0], p[4], p[1], p[2]}
}

func failsAt(t *testing.T, constraint int, err error) {
	t.Helper()
	var located *groth16.ConstraintError
	holds(t, errors.Is(err, thimble.ErrVerify) && errors.As(err, &located) && located.Index == constraint)
}

func testR1CS[S thimble.ScalarField](t *testing.T, x thimble.Element[S]) {
	file, witness := fourthRoot(*x.SetRandom())
	system := must(groth16.DecodeR1CS[thimble.Element[S]](file))
	same(t, [3]int{system.ConstraintCount(), system.VariableCount(), system.PublicCount()}, [3]int{2, 4, 1})
	holds(t, bytes.Equal(must(system.Encode()), file))
	holds(t, slices.Equal(must(groth16.DecodeWitness[thimble.Element[S]](must(groth16.EncodeWitness(witness)))), witness))

	succeeds(t, system.CheckVartime(witness))
	witness[1] = x
	failsAt(t, 1, system.CheckVartime(witness))
	fails(t, thimble.ErrLength, system.CheckVartime(witness[:3]))
	succeeds(t, system.Close())
	fails(t, thimble.ErrClosed, system.CheckVartime(witness))
}

func testGroth16[G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField](
	t *testing.T, proof groth16.Proof[G, H, CG, CH, S],
) {
	file, witness := fourthRoot(random[S](1)[0])
	system := must(groth16.DecodeR1CS[thimble.Element[S]](file))
	key := must(groth16.SetupSinglePartyVartime[groth16.Key[G, H, CG, CH, S]](ctx, system))
	proof = must(key.ProveVartime(ctx, witness))
	verifier := must(key.Verifier())
	succeeds(t, verifier.Verify(ctx, witness[1:2], &proof))
	fails(t, thimble.ErrVerify, verifier.Verify(ctx, witness[2:3], &proof))
}

func TestGroth16(t *testing.T) {
	file, witness := fourthRoot(*new(bn254.Fr).SetRandom())
	key := must(groth16.SetupSinglePartyVartime[bn254.Groth16Key](ctx, must(groth16.DecodeR1CS[bn254.Fr](file))))
	verifier := must(groth16.NewVerifier(ctx, must(must(key.Verifier()).VerifyingKey())))
	same(t, [3]int{key.VariableCount(), key.PublicCount(), verifier.PublicCount()}, [3]int{4, 1, 1})

	data := must(key.Encode(ctx))
	proofs := []bn254.Groth16Proof{
		must(must(groth16.DecodeKey[bn254.Groth16Key](ctx, data)).ProveVartime(ctx, witness)),
		must(must(groth16.DecodeKeyUnchecked[bn254.Groth16Key](ctx, data)).ProveVartime(ctx, witness)),
	}
	public, other := witness[1:2], witness[2:3]
	holds(t, proofs[0] != proofs[1])
	succeeds(t, verifier.VerifyMany(ctx, [][]bn254.Fr{public, public}, proofs))
	succeeds(t, verifier.VerifyMany(ctx, nil, nil))
	fails(t, thimble.ErrVerify, verifier.VerifyMany(ctx, [][]bn254.Fr{public, other}, proofs))
	fails(t, thimble.ErrLength, verifier.VerifyMany(ctx, [][]bn254.Fr{public}, proofs))
	fails(t, thimble.ErrLength, verifier.VerifyMany(ctx, [][]bn254.Fr{witness[1:3], nil}, proofs))
	fails(t, thimble.ErrLength, verifier.Verify(ctx, nil, &proofs[0]))

	witness[1] = witness[2]
	failsAt(t, 1, errorOf(key.ProveVartime(ctx, witness)))
	fails(t, thimble.ErrLength, errorOf(key.ProveVartime(ctx, nil)))
	succeeds(t, errors.Join(key.Close(), verifier.Close()))
	fails(t, thimble.ErrClosed, errorOf(key.Verifier()))
	fails(t, thimble.ErrClosed, errorOf(verifier.VerifyingKey()))
}

func TestFilesOfCircom(t *testing.T) {
	file, witness := fourthRoot(bn254.Fp{})
	fails(t, thimble.ErrArgument, errorOf(groth16.DecodeR1CS[bn254.Fr](file)))
	fails(t, thimble.ErrLength, errorOf(groth16.DecodeR1CS[bn254.Fr](nil)))
	fails(t, thimble.ErrLength, errorOf(groth16.EncodeWitness([]bn254.Fr{})))
	header := append(modulusOf(bn254.Fr{}), integers(1)...)
	tooLarge := iden3File("wtns", 2, header, modulusOf(witness[0])[4:])
	fails(t, thimble.ErrEncoding, errorOf(groth16.DecodeWitness[bn254.Fr](tooLarge)))
}

// A key for the constant 1 alone, in which every point is a generator, or all but the last.
func TestZkey(t *testing.T) {
	g := bytesOf([]bn254.G1Affine{*new(bn254.G1Affine).SetGenerator()})
	h := bytesOf([]bn254.G2Affine{*new(bn254.G2Affine).SetGenerator()})
	header := slices.Concat(modulusOf(bn254.Fp{}), modulusOf(bn254.Fr{}), integers(1, 0, 2), g, g, h, h, g, h)
	file := iden3File("zkey", 1, integers(1), header, g, integers(0), g, g, h, nil, slices.Concat(g, g))

	same(t, must(groth16.LoadZkey[bn254.Groth16Key](ctx, file)).VariableCount(), 1)
	file[len(file)-len(g)] ^= 1
	fails(t, thimble.ErrNotOnCurve, errorOf(groth16.LoadZkey[bn254.Groth16Key](ctx, file)))
	same(t, must(groth16.LoadZkeyUnchecked[bn254.Groth16Key](ctx, file)).VariableCount(), 1)
}
