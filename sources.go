// Package sources ties the C files to the Go binding, which is under bindings/go. Programs need not import it.
//
// Go overlooks a file that is included from outside a package's folder, unless it is also embedded. Then
// `go mod vendor` copies it, and a change to it rebuilds whatever imports this package directly. Nothing refers
// to the embedded copy, so the linker leaves it out.
package sources

import "embed"

//go:embed include src
//lint:ignore U1000 the pattern is all that matters
var files embed.FS
