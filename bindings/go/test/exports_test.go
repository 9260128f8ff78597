package test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// leftOut gives the reason for each C function that is not bound.
var leftOut = map[string]string{
	`^thimble_(sha\d+|blake2[bs])_`: "Go has its own hashes",
	`^thimble_random$`:              "seeds come from crypto/rand",
	`^thimble_curve_`:               "the curves are packages, and their sizes constants",
	`^thimble_(r1cs|circom)_curve$`: "the curves are packages, and a file for another is refused",
	`^thimble_circuit_`:             "the circuit builder is for C and Python",
	`^thimble_mpi_`:                 "they are in another library",
}

// TestEveryFunctionIsBound wants each exported function called: by name, or through its entry in a table.
func TestEveryFunctionIsBound(t *testing.T) {
	called, entries := map[string]bool{}, map[string]string{}
	use, entry := regexp.MustCompile(`[. ]\w+[(,)]`), regexp.MustCompile(`\.(\w+) = (thimble_\w+),`)
	succeeds(t, filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, ".c") ||
			strings.HasSuffix(path, "_test.go") || strings.Contains(path, "gnark") {
			return err
		}
		text := string(must(os.ReadFile(path)))
		if strings.HasPrefix(text, "// Code generated") {
			for _, match := range entry.FindAllStringSubmatch(text, -1) {
				entries[match[2]] = "." + match[1]
			}
			return nil
		}
		for _, match := range use.FindAllString(strings.NewReplacer("C.", " ", "\t", " ").Replace(text), -1) {
			called[strings.TrimSpace(match[:len(match)-1])] = true
		}
		return nil
	}))

	declaration, count := regexp.MustCompile(`THIMBLE_API[\w\s*]*?\b(thimble_\w+)\(`), 0
	for _, header := range must(filepath.Glob("../../../include/thimble/*.h")) {
		for _, match := range declaration.FindAllStringSubmatch(string(must(os.ReadFile(header))), -1) {
			count++
			name := match[1]
			known := called[name] || called[entries[name]]
			for pattern := range leftOut {
				known = known || regexp.MustCompile(pattern).MatchString(name)
			}
			if !known {
				t.Errorf("%s is neither bound nor left out", name)
			}
		}
	}
	holds(t, count > len(entries) && len(entries) > 0)
}
