package test

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/bn254"
	"thimble.invalid/thimble/bindings/go/internal/c"
	"thimble.invalid/thimble/bindings/go/thimble"
)

func manyTerms(n int) ([]bn254.G1Affine, []bn254.Fr) {
	logs := random(256, bn254.Fr{})
	return slices.Repeat(multiples(bn254.G1Affine{}, logs), n/256), slices.Repeat(logs, n/256)
}

func TestCancellation(t *testing.T) {
	var sum bn254.G1
	points, scalars := manyTerms(1 << 17)

	// Left alone, this takes seconds.
	soon, cancel := context.WithTimeout(ctx, 10*time.Millisecond)
	defer cancel()
	fails(t, context.DeadlineExceeded, sum.MSM(soon, points, scalars, thimble.Threads(2)))
	fails(t, context.DeadlineExceeded, sum.MSMVartime(soon, points[:1], scalars[:1]))
	fails(t, context.DeadlineExceeded, thimble.FFT(soon, scalars[:2]))

	midway, cancel := context.WithCancel(ctx)
	defer cancel()
	reports := 0
	fails(t, context.Canceled, sum.MSMVartime(midway, points, scalars, thimble.Progress(func(done, total uint64) {
		reports++
		holds(t, done < total)
		cancel()
	})))
	same(t, reports, 1)

	stream := must(thimble.NewStream[bn254.G1Affine](1 << 20))
	defer stream.Close()
	fails(t, context.Canceled, stream.FeedVartime(midway, points, scalars))
	fails(t, context.Canceled, errorOf(stream.FinishVartime(ctx)))
}

func TestOptions(t *testing.T) {
	var want, got bn254.G1
	points, scalars := manyTerms(1 << 11)
	succeeds(t, want.MSMVartime(ctx, points, scalars, thimble.Threads(1)))

	finished := false
	progress := thimble.Progress(func(done, total uint64) { finished = done == total })
	succeeds(t, got.MSMVartime(ctx, points, scalars, thimble.Threads(3), thimble.MemoryLimit(1<<18), progress))
	holds(t, finished && got.Equal(&want))

	failing := thimble.Progress(func(uint64, uint64) { panic("stop") })
	same(t, panicOf(func() { _ = got.MSMVartime(ctx, points, scalars, thimble.Threads(3), failing) }), "stop")

	best := thimble.Backend()
	succeeds(t, thimble.SelectBackend("portable"))
	same(t, thimble.Backend(), "portable")
	succeeds(t, thimble.SelectBackend(best))
	fails(t, thimble.ErrUnsupported, thimble.SelectBackend("portable\x00"))
	holds(t, thimble.Version() != "" && thimble.ErrLength.Error() != thimble.ErrVerify.Error())
}

var escaped any

func TestMembersBesideGoPointers(t *testing.T) {
	record := &struct {
		next  *int
		k     [1]bn254.Fr
		p     [1]bn254.G1Affine
		sum   bn254.G1
		bytes [40]byte
	}{next: new(int)}
	escaped = record

	record.k[0].SetBytesReduced(record.bytes[:]).Wipe()
	succeeds(t, record.sum.MSMVartime(ctx, record.p[:], record.k[:]))
	e := thimble.NewExpander(thimble.SHA256, record.bytes[:])
	must(e.Write(record.bytes[:]))
	succeeds(t, e.Expand(record.bytes[:]))
}

func TestNilPanicsInGo(t *testing.T) {
	var p bn254.G1
	holds(t, panicOf(func() { p.Add(&p, nil) }) != nil)
	holds(t, panicOf(func() { p.MulGenerator(nil) }) != nil)
	holds(t, panicOf(func() { p.MulTable(new(bn254.G1Table), new(bn254.Fr)) }) != nil)
}

func TestArithmeticDoesNotAllocate(t *testing.T) {
	same(t, testing.AllocsPerRun(10, func() {
		var x bn254.Fr
		var p bn254.G1
		p.MulGenerator(x.Mul(x.SetUint64(3), &x)).Add(&p, &p)
	}), 0)
}

func TestCloseDuringUse(t *testing.T) {
	points, scalars := manyTerms(256)
	bases := must(thimble.NewBases(ctx, points, thimble.DefaultBases))
	want := must(bases.MSMVartime(ctx, scalars))
	var users sync.WaitGroup
	for range 4 {
		users.Add(1)
		go func() {
			defer users.Done()
			closing := thimble.Progress(func(uint64, uint64) { _ = bases.Close() })
			if sum, err := bases.MSMVartime(ctx, scalars, closing); err != nil {
				fails(t, thimble.ErrClosed, err)
			} else {
				holds(t, sum.Equal(&want))
			}
		}()
	}
	users.Wait()
	fails(t, thimble.ErrClosed, bases.Precompute(ctx, 0))
	same(t, bases.Len(), 0)
}

func TestObjectsAreReleasedOnce(t *testing.T) {
	released := make(chan bool, 4)
	newObject := func() *c.Object {
		return must(c.NewObject(func(unsafe.Pointer) { released <- true }, func(unsafe.Pointer) error { return nil }))
	}
	object := newObject()
	succeeds(t, object.Read(func(unsafe.Pointer) error {
		defer func() { same(t, len(released), 0) }()
		return object.Close()
	}))
	succeeds(t, object.Close())
	same(t, len(released), 1)

	newObject()
	for deadline := time.Now().Add(time.Minute); len(released) < 2 && time.Now().Before(deadline); {
		runtime.GC()
	}
	runtime.GC()
	same(t, len(released), 2)
}
