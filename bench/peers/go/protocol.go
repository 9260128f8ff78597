package main

// The worker's side of the protocol in bench/README.md.

import (
	"bufio"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"
	"unsafe"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// recast views the memory of a slice as another type. Both must be free of pointers.
func recast[To, From any](from []From) []To {
	var to To
	size := uintptr(len(from)) * unsafe.Sizeof(from[0])
	return unsafe.Slice((*To)(unsafe.Pointer(&from[0])), size/unsafe.Sizeof(to))
}

// operand reads a file of the command line, whose layout is gnark-crypto's own.
func operand[T any](index int) []T {
	return recast[T](must(os.ReadFile(os.Args[3+index])))
}

func decline() {
	fmt.Println("unsupported")
}

// serve times work as often as asked. results gives what it computed, off the clock.
func serve[T any](work func(), results func() []T) {
	debug.FreeOSMemory()
	fmt.Println("ready")
	out := bufio.NewWriter(os.Stdout)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		repeats := must(strconv.Atoi(lines.Text()))
		runtime.GC() // No round pays for the garbage of another.
		start := time.Now()
		for range repeats {
			work()
		}
		fmt.Fprintf(out, "%d ", time.Since(start).Nanoseconds())
		for _, limb := range recast[uint64](results()) {
			fmt.Fprintf(out, "%016x", limb)
		}
		fmt.Fprintln(out)
		out.Flush()
	}
}

// serveEach serves work that fills n results one by one, and reports each as finish gives it.
func serveEach[T, R any](n int, work func(out *T, i int), finish func(*T) R) {
	outs := make([]T, n)
	serve(func() {
		for i := range outs {
			work(&outs[i], i)
		}
	}, func() []R {
		results := make([]R, n)
		for i := range outs {
			results[i] = finish(&outs[i])
		}
		return results
	})
}

func itself[T any](value *T) T {
	return *value
}
