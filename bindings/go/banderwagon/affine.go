// Package banderwagon has the group of Ethereum's Verkle trees, and Pedersen commitments in it.
//
// An element is a pair of points of bandersnatch, (x, y) and (-x, -y), and has that curve's scalars. Encodings,
// bases and commitments are those of go-ipa. The rules of package thimble hold here too.
package banderwagon

import (
	"context"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/bandersnatch"
	"thimble.invalid/thimble/bindings/go/internal/c"
	tables "thimble.invalid/thimble/bindings/go/internal/c/bandersnatch"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// The lengths of the encodings. Those of arkworks are [thimble.ErrUnsupported].
const (
	PointCompressedBytes   = 32
	PointUncompressedBytes = 64
)

// Fp is a coordinate, and Fr a scalar.
type (
	Fp = bandersnatch.Fp
	Fr = bandersnatch.Fr
)

var group = &tables.BanderwagonCalls

// A PointAffine is an element for storing, encoding and MSMs. The zero value is no element.
type PointAffine struct{ X, Y Fp }

func encodedSize(encoding thimble.Encoding) int {
	if encoding == thimble.Uncompressed || encoding == thimble.ArkUncompressed {
		return PointUncompressedBytes
	}
	return PointCompressedBytes
}

// SetGenerator sets p to the element of bandersnatch's generator.
func (p *PointAffine) SetGenerator() *PointAffine {
	group.GroupGenerator(c.At(p))
	return p
}

// SetCoordinates sets p to the element of the point (x, y), and checks that it lies in the group.
func (p *PointAffine) SetCoordinates(x, y *Fp) error {
	given := PointAffine{*x, *y} // which may be parts of p
	return group.GroupFromCoordinates(c.At(p), c.At(&given.X), c.At(&given.Y))
}

// Decode reads untrusted bytes, and checks that they are an element.
func (p *PointAffine) Decode(data []byte, encoding thimble.Encoding) error {
	return group.GroupDecode(c.At(p), c.Items(data), len(data), int32(encoding))
}

// Encode returns the element's bytes.
func (p *PointAffine) Encode(encoding thimble.Encoding) ([]byte, error) {
	return c.Filled(encodedSize(encoding), func(out unsafe.Pointer, n int) error {
		return group.GroupEncode(out, n, c.At(p), int32(encoding))
	})
}

// MarshalBinary is Encode, compressed.
func (p PointAffine) MarshalBinary() ([]byte, error) { return p.Encode(thimble.Compressed) }

// UnmarshalBinary is Decode, compressed.
func (p *PointAffine) UnmarshalBinary(data []byte) error { return p.Decode(data, thimble.Compressed) }

// MarshalText is MarshalBinary in hexadecimal, for JSON and the like.
func (p PointAffine) MarshalText() ([]byte, error) { return c.ToText(p) }

// UnmarshalText reads that, with the same checks.
func (p *PointAffine) UnmarshalText(text []byte) error { return c.FromText(p, text) }

// DecodePoints reads encodings that lie end to end. A bad one gives a [thimble.PointError].
func DecodePoints(
	ctx context.Context, data []byte, encoding thimble.Encoding, options ...thimble.Option,
) ([]PointAffine, error) {
	return c.Decoded[PointAffine](data, encodedSize(encoding), func(out, firstBad unsafe.Pointer, n int) error {
		return group.GroupDecodeArray(ctx, out, firstBad, n, c.Items(data), len(data), int32(encoding), options)
	})
}

// EncodePoints returns the elements' encodings end to end.
func EncodePoints(points []PointAffine, encoding thimble.Encoding) ([]byte, error) {
	return c.Filled(len(points)*encodedSize(encoding), func(out unsafe.Pointer, n int) error {
		return group.GroupEncodeArray(out, n, c.Items(points), len(points), int32(encoding))
	})
}
