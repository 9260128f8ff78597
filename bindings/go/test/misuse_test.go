package test

import (
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"testing"

	"thimble.invalid/thimble/bindings/go/bls"
	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/bn254"
	"thimble.invalid/thimble/bindings/go/thimble"
)

func TestJSONKeepsValuesAndChecksThem(t *testing.T) {
	type record struct {
		P bn254.G1Affine
		Q bn254.G2Affine
		K bn254.Fr
	}
	var before, after record
	before.P.SetGenerator()
	before.Q.SetGenerator()
	before.K.SetRandom()
	text, err := json.Marshal(before)
	if err = errors.Join(err, json.Unmarshal(text, &after)); err != nil || after != before {
		t.Errorf("%s came back as %v: %v", text, after, err)
	}
	for _, bad := range []string{`{"P":{}}`, `{"P":""}`, `{"P":"zz"}`, `{"K":"00"}`} {
		if json.Unmarshal([]byte(bad), &after) == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestViewMakesNoValidatedType(t *testing.T) {
	if _, err := thimble.View[bls.MinPKKey](make([]bls12_381.G1Affine, 1)); !errors.Is(err, thimble.ErrArgument) {
		t.Errorf("a key: %v", err)
	}
	if _, err := thimble.View[bls.MinPKSignature](make([]bls12_381.G2Affine, 1)); !errors.Is(err, thimble.ErrArgument) {
		t.Errorf("a signature: %v", err)
	}
}

func TestGoexitInProgressBecomesAPanic(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the call returned")
		}
	}()
	exit := thimble.Progress(func(_, _ uint64) { runtime.Goexit() })
	_ = thimble.FFT(context.Background(), make([]bn254.Fr, 1<<14), thimble.Threads(4), exit)
}
