// Package c makes every call into C. The packages below it compile the C files of each curve, and list its
// functions in tables, so that one generic Go function serves all the curves.
package c

/*
#include <stdlib.h>
#include <thimble/thimble.h>

#cgo noescape wipe
#cgo nocallback wipe
static void wipe(char *memory, size_t len) { thimble_wipe(memory, len); }
*/
import "C"

import (
	"strings"
	"unsafe"

	_ "thimble.invalid/thimble"                             // so that Go tracks the C files
	_ "thimble.invalid/thimble/bindings/go/internal/c/core" // which defines what is called here
)

// This does not compile on a 32-bit target, where Go may align a uint64 less than C does.
const _ = unsafe.Sizeof(uintptr(0)) - 8

// Status is a failure that the C library reports.
type Status int32

// The statuses of <thimble/thimble.h>.
const (
	ErrArgument      Status = C.THIMBLE_ERR_ARGUMENT
	ErrLength        Status = C.THIMBLE_ERR_LENGTH
	ErrEncoding      Status = C.THIMBLE_ERR_ENCODING
	ErrNotOnCurve    Status = C.THIMBLE_ERR_NOT_ON_CURVE
	ErrNotInSubgroup Status = C.THIMBLE_ERR_NOT_IN_SUBGROUP
	ErrVerify        Status = C.THIMBLE_ERR_VERIFY
	ErrMemory        Status = C.THIMBLE_ERR_MEMORY
	ErrUnsupported   Status = C.THIMBLE_ERR_UNSUPPORTED
)

func (s Status) Error() string {
	return "thimble: " + C.GoString(C.thimble_status_message(C.thimble_status(s)))
}

func failure(status C.thimble_status) error {
	if status == C.THIMBLE_OK {
		return nil
	}
	return Status(status)
}

func address(function unsafe.Pointer) C.uintptr_t { return C.uintptr_t(uintptr(function)) }

// Version is that of the C library.
func Version() string { return C.GoString(C.thimble_version()) }

// Backend names the arithmetic in use.
func Backend() string { return C.GoString(C.thimble_backend()) }

// SelectBackend switches it.
func SelectBackend(name string) error {
	if strings.ContainsRune(name, 0) {
		return ErrUnsupported
	}
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return failure(C.thimble_backend_select(text))
}

// Wipe zeroes n bytes that hold no pointer.
func Wipe(memory unsafe.Pointer, n int) { C.wipe((*C.char)(memory), C.size_t(n)) }
