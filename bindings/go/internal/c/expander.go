package c

/*
#include <thimble/hash.h>

void thimble_go_begin_custom(thimble_expander *expander, uintptr_t handle, uint16_t digest_bytes,
                             uint16_t block_bytes, const uint8_t *dst, size_t dst_len);

static inline void feed(thimble_expander *expander, const uint8_t *bytes, size_t len)
{
	thimble_expander_feed(expander, bytes, len);
}
*/
import "C"

import (
	"io"
	"math"
	"runtime"
	"runtime/cgo"
	"unsafe"
)

// A Hash is a caller's hash function. Read gives one whole digest, or more of an extendable output.
type Hash interface {
	io.ReadWriter
	Reset()
}

// An Expander is C's, with the means for it to reach a Hash.
type Expander struct {
	state C.thimble_expander
	hash  *hashOwner
}

// A hashOwner keeps a handle valid for as long as some copy of an Expander refers to it.
type hashOwner struct{ *hashCalls }

type hashCalls struct {
	Hash
	err      error
	panicked any
}

func bytesOf(data []byte) (*C.uint8_t, C.size_t) {
	return (*C.uint8_t)(Items(data)), C.size_t(len(data))
}

// Begin starts on one of the library's hashes, in the order of thimble.Hash.
func (e *Expander) Begin(hash int, dst []byte) {
	switch tag, n := bytesOf(dst); hash {
	case 0:
		C.thimble_expander_begin_sha256(&e.state, tag, n)
	case 1:
		C.thimble_expander_begin_sha384(&e.state, tag, n)
	case 2:
		C.thimble_expander_begin_sha512(&e.state, tag, n)
	case 3:
		C.thimble_expander_begin_blake2b(&e.state, tag, n)
	}
}

// BeginCustom starts on the caller's. A blockBytes of 0 marks an extendable output.
func (e *Expander) BeginCustom(hash Hash, digestBytes, blockBytes int, dst []byte) {
	if uint(digestBytes) > math.MaxUint16 || uint(blockBytes) > math.MaxUint16 {
		return // and ending it fails
	}
	e.hash = &hashOwner{&hashCalls{Hash: hash}}
	handle := cgo.NewHandle(e.hash.hashCalls)
	runtime.AddCleanup(e.hash, cgo.Handle.Delete, handle)
	tag, n := bytesOf(dst)
	C.thimble_go_begin_custom(&e.state, C.uintptr_t(handle), C.uint16_t(digestBytes), C.uint16_t(blockBytes), tag, n)
}

// Feed appends to the message.
func (e *Expander) Feed(data []byte) {
	start, n := bytesOf(data)
	C.feed(&e.state, start, n)
}

// End runs a function that ends the expander. A failure or panic of the Hash takes the place of its status.
func (e *Expander) End(end func(state unsafe.Pointer) error) error {
	err := end(At(&e.state))
	if e.hash != nil && e.hash.panicked != nil {
		panic(e.hash.panicked)
	}
	if e.hash != nil && e.hash.err != nil {
		return e.hash.err
	}
	return err
}

// Expand ends it with uniform bytes.
func (e *Expander) Expand(out []byte) error {
	start, n := bytesOf(out)
	return e.End(func(state unsafe.Pointer) error {
		return failure(C.thimble_expander_end(start, n, (*C.thimble_expander)(state)))
	})
}

// onHash runs one step of a hash for C, through which no panic may unwind.
func onHash(handle C.uintptr_t, step func(Hash) (int, error)) (status C.thimble_status) {
	calls := cgo.Handle(handle).Value().(*hashCalls)
	defer func() {
		if calls.panicked = recover(); calls.panicked != nil || calls.err != nil {
			status = C.THIMBLE_ERR_ARGUMENT
		}
	}()
	_, calls.err = step(calls.Hash)
	return C.THIMBLE_OK
}

//export thimbleGoHashBegin
func thimbleGoHashBegin(handle C.uintptr_t) C.thimble_status {
	return onHash(handle, func(hash Hash) (int, error) {
		hash.Reset()
		return 0, nil
	})
}

//export thimbleGoHashFeed
func thimbleGoHashFeed(handle C.uintptr_t, data *byte, n C.size_t) C.thimble_status {
	return onHash(handle, func(hash Hash) (int, error) { return hash.Write(unsafe.Slice(data, n)) })
}

//export thimbleGoHashRead
func thimbleGoHashRead(handle C.uintptr_t, out *byte, n C.size_t) C.thimble_status {
	return onHash(handle, func(hash Hash) (int, error) { return io.ReadFull(hash, unsafe.Slice(out, n)) })
}
