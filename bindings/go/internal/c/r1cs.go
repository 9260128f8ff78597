package c

// #include <thimble/r1cs.h>
import "C"

import (
	"fmt"
	"unsafe"
)

// ConstraintError says which constraint is the first that a witness does not satisfy.
type ConstraintError struct{ Index int }

func (e *ConstraintError) Error() string {
	return fmt.Sprintf("%v (constraint %d)", ErrVerify, e.Index)
}

func (e *ConstraintError) Unwrap() error { return ErrVerify }

// LocateConstraint runs a call on a witness, and adds to ErrVerify the index that it wrote, if that is not SIZE_MAX.
func LocateConstraint(call func(failing unsafe.Pointer) error) error {
	failing := -1
	err := call(At(&failing))
	if err == ErrVerify && failing >= 0 {
		return &ConstraintError{failing}
	}
	return err
}

// These are the functions of <thimble/r1cs.h>, which serve every curve by its name.

func name(curve string) *C.char { return (*C.char)(Items([]byte(curve + "\x00"))) }

func system(r1cs unsafe.Pointer) *C.thimble_r1cs { return (*C.thimble_r1cs)(r1cs) }

func octets(data []byte) *C.uint8_t { return (*C.uint8_t)(Items(data)) }

func length[T any](items []T) C.size_t { return C.size_t(len(items) * Size[T]()) }

// R1csDecode writes the address of a new system to out.
func R1csDecode(out unsafe.Pointer, curve string, file []byte) error {
	return failure(C.thimble_r1cs_decode((**C.thimble_r1cs)(out), name(curve), octets(file), length(file)))
}

// R1csEncode returns a .r1cs file.
func R1csEncode(r1cs unsafe.Pointer) ([]byte, error) {
	return Filled(int(C.thimble_r1cs_encoded_size(system(r1cs))), func(out unsafe.Pointer, n int) error {
		return failure(C.thimble_r1cs_encode((*C.uint8_t)(out), C.size_t(n), system(r1cs)))
	})
}

// R1csFree releases a system.
func R1csFree(r1cs unsafe.Pointer) { C.thimble_r1cs_free(system(r1cs)) }

// R1csConstraintCount counts the constraints.
func R1csConstraintCount(r1cs unsafe.Pointer) int {
	return int(C.thimble_r1cs_constraint_count(system(r1cs)))
}

// R1csVariableCount counts the elements of a witness.
func R1csVariableCount(r1cs unsafe.Pointer) int {
	return int(C.thimble_r1cs_variable_count(system(r1cs)))
}

// R1csPublicCount counts the public ones.
func R1csPublicCount(r1cs unsafe.Pointer) int { return int(C.thimble_r1cs_public_count(system(r1cs))) }

// R1csCheckVartime checks a witness.
func R1csCheckVartime[E any](r1cs unsafe.Pointer, witness []E) error {
	return LocateConstraint(func(failing unsafe.Pointer) error {
		return failure(C.thimble_r1cs_check_vartime((*C.size_t)(failing), system(r1cs), Items(witness), length(witness)))
	})
}

// WtnsDecode reads a .wtns file.
func WtnsDecode[E any](curve string, file []byte) ([]E, error) {
	var count C.size_t
	if err := failure(C.thimble_wtns_count(&count, name(curve), octets(file), length(file))); err != nil {
		return nil, err
	}
	witness := make([]E, count)
	status := C.thimble_wtns_decode(Items(witness), length(witness), name(curve), octets(file), length(file))
	if err := failure(status); err != nil {
		return nil, err
	}
	return witness, nil
}

// WtnsEncode returns a .wtns file.
func WtnsEncode[E any](curve string, witness []E) ([]byte, error) {
	size := C.thimble_wtns_encoded_size(name(curve), C.size_t(len(witness)))
	return Filled(int(size), func(out unsafe.Pointer, _ int) error {
		return failure(C.thimble_wtns_encode((*C.uint8_t)(out), size, name(curve), Items(witness), length(witness)))
	})
}
