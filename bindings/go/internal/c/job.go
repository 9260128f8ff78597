package c

// #include "job.h"
import "C"

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"runtime/cgo"
	"sync/atomic"
)

// Settings say how a long call runs. Zero or less means the default.
type Settings struct {
	Threads     int
	MemoryLimit int
	Progress    func(done, total uint64)
}

// An Option changes one of the Settings.
type Option func(*Settings)

// A job is a long call under way.
type job struct {
	Settings
	ctx      context.Context
	shared   *C.job
	unwatch  func() bool
	panicked any // in Progress
}

func start(ctx context.Context, options []Option) *job {
	j := &job{ctx: ctx, shared: new(C.job)}
	for _, option := range options {
		option(&j.Settings)
	}
	if j.Threads <= 0 {
		j.Threads = runtime.GOMAXPROCS(0)
	}
	j.shared.threads = C.uint32_t(min(j.Threads, math.MaxUint32))
	j.shared.memory_limit = C.size_t(max(j.MemoryLimit, 0))
	if ctx.Err() != nil {
		j.cancel()
	} else if ctx.Done() != nil {
		j.unwatch = context.AfterFunc(ctx, j.cancel)
	}
	if j.Progress != nil {
		j.shared.progress = C.uintptr_t(cgo.NewHandle(j))
	}
	return j
}

func (j *job) cancel() { atomic.StoreUint32((*uint32)(&j.shared.cancelled), 1) }

func (j *job) finish(status C.thimble_status) error {
	if j.unwatch != nil {
		j.unwatch()
	}
	if j.Progress != nil {
		cgo.Handle(j.shared.progress).Delete()
	}
	if j.panicked != nil {
		panic(j.panicked)
	}
	if status == C.THIMBLE_ERR_CANCELLED {
		// A stream recalls the cancellation of an earlier call, under another context.
		return cmp.Or(j.ctx.Err(), context.Canceled)
	}
	return failure(status)
}

//export thimbleGoProgress
func thimbleGoProgress(handle C.uintptr_t, done, total C.uint64_t) {
	j := cgo.Handle(handle).Value().(*job)
	// Neither a panic nor runtime.Goexit may unwind through C, where other threads are still at work.
	ended := make(chan any)
	go func() {
		var failure any = "thimble: a progress callback called runtime.Goexit"
		defer func() { ended <- cmp.Or(recover(), failure) }()
		j.Progress(uint64(done), uint64(total))
		failure = nil
	}()
	if failure := <-ended; failure != nil {
		j.panicked = failure
	}
	if j.panicked != nil || j.ctx.Err() != nil {
		j.cancel()
	}
}
