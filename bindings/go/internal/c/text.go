package c

import (
	"encoding"
	"encoding/hex"
	"fmt"
)

// ToText is a value's binary form in hexadecimal. Without a text form, encoding/json would write nothing of a point,
// and read that back as the identity.
func ToText(value encoding.BinaryMarshaler) ([]byte, error) {
	data, err := value.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return hex.AppendEncode(nil, data), nil
}

// FromText reads that, with every check of the binary form. Text that is not hexadecimal spoils the value as bad
// bytes would.
func FromText(value encoding.BinaryUnmarshaler, text []byte) error {
	data, err := hex.AppendDecode(nil, text)
	if err != nil {
		_ = value.UnmarshalBinary(nil)
		return fmt.Errorf("%w: %w", ErrEncoding, err)
	}
	return value.UnmarshalBinary(data)
}
