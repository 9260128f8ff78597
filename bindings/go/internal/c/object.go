package c

import (
	"errors"
	"runtime"
	"sync"
	"unsafe"
)

// ErrClosed is the failure of an Object that is closed or nil.
var ErrClosed = errors.New("thimble: use of an object that is closed, or was never made")

// An Object owns memory that must be released. That happens once: when it is closed and no call is using it, or
// else when it is collected.
type Object struct {
	contents sync.RWMutex // held during calls
	state    sync.Mutex   // guards the rest
	address  unsafe.Pointer
	release  func(unsafe.Pointer)
	users    int // the calls under way, and one more until Close
	closed   bool
	cleanup  runtime.Cleanup
}

// NewObject owns the address that create writes to out, unless it fails.
func NewObject(release func(unsafe.Pointer), create func(out unsafe.Pointer) error) (*Object, error) {
	var address unsafe.Pointer
	if err := create(At(&address)); err != nil {
		return nil, err
	}
	o := &Object{address: address, release: release, users: 1}
	o.cleanup = runtime.AddCleanup(o, release, address)
	return o, nil
}

// Hold keeps the address valid until Drop. It never waits for a call, so any objects may be held together.
func (o *Object) Hold() (unsafe.Pointer, error) {
	if o == nil {
		return nil, ErrClosed
	}
	o.state.Lock()
	defer o.state.Unlock()
	if o.closed {
		return nil, ErrClosed
	}
	o.users++
	return o.address, nil
}

// Drop ends a Hold.
func (o *Object) Drop() {
	o.state.Lock()
	defer o.state.Unlock()
	if o.users--; o.users == 0 {
		o.cleanup.Stop()
		o.release(o.address)
	}
}

// Read runs a call that leaves the object as it is.
func (o *Object) Read(call func(address unsafe.Pointer) error) error {
	return o.use(call, (*sync.RWMutex).RLock, (*sync.RWMutex).RUnlock)
}

// Write runs a call that needs the object to itself.
func (o *Object) Write(call func(address unsafe.Pointer) error) error {
	return o.use(call, (*sync.RWMutex).Lock, (*sync.RWMutex).Unlock)
}

func (o *Object) use(call func(unsafe.Pointer) error, lock, unlock func(*sync.RWMutex)) error {
	address, err := o.Hold()
	if err != nil {
		return err
	}
	defer o.Drop()
	lock(&o.contents)
	defer unlock(&o.contents)
	return call(address)
}

// Count asks the object for a number, which is 0 once it is closed.
func (o *Object) Count(ask func(unsafe.Pointer) int) (n int) {
	_ = o.Read(func(address unsafe.Pointer) error {
		n = ask(address)
		return nil
	})
	return n
}

// Close refuses later calls, and lets those under way finish. It may be repeated, and returns nil.
func (o *Object) Close() error {
	if o == nil {
		return nil
	}
	o.state.Lock()
	wasOpen := !o.closed
	o.closed = true
	o.state.Unlock()
	if wasOpen {
		o.Drop()
	}
	return nil
}
