// Package zcash has the group hashes of Zcash's protocol specification, on pallas, vesta and jubjub.
package zcash

import (
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	jubjubTables "thimble.invalid/thimble/bindings/go/internal/c/jubjub"
	pallasTables "thimble.invalid/thimble/bindings/go/internal/c/pallas"
	vestaTables "thimble.invalid/thimble/bindings/go/internal/c/vesta"
	"thimble.invalid/thimble/bindings/go/jubjub"
	"thimble.invalid/thimble/bindings/go/pallas"
	"thimble.invalid/thimble/bindings/go/vesta"
)

type groupHash func(out, domain unsafe.Pointer, domainLen int, message unsafe.Pointer, messageLen int) error

func hashed[P any](hash groupHash, domain string, message []byte) (point P, err error) {
	err = hash(c.At(&point), c.Items([]byte(domain)), len(domain), c.Items(message), len(message))
	return point, err
}

// PallasGroupHash is GroupHash under a domain of up to 227 bytes, such as "z.cash:Orchard".
func PallasGroupHash(domain string, message []byte) (pallas.Point, error) {
	return hashed[pallas.Point](pallasTables.ProtocolsCalls.ZcashPallasGroupHash, domain, message)
}

// VestaGroupHash is GroupHash under a domain of up to 228 bytes.
func VestaGroupHash(domain string, message []byte) (vesta.Point, error) {
	return hashed[vesta.Point](vestaTables.ProtocolsCalls.ZcashVestaGroupHash, domain, message)
}

// JubjubGroupHashVartime is Sapling's GroupHash under a domain of 8 bytes, such as "Zcash_gd". About 55% of all
// messages have none, and give thimble.ErrNotOnCurve.
func JubjubGroupHashVartime(domain string, message []byte) (jubjub.PointAffine, error) {
	return hashed[jubjub.PointAffine](jubjubTables.ProtocolsCalls.ZcashJubjubGroupHashVartime, domain, message)
}

// JubjubFindGroupHashVartime is FindGroupHash, which makes Sapling's generators.
func JubjubFindGroupHashVartime(domain string, message []byte) (jubjub.PointAffine, error) {
	return hashed[jubjub.PointAffine](jubjubTables.ProtocolsCalls.ZcashJubjubFindGroupHashVartime, domain, message)
}
