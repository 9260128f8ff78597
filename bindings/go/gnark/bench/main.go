// Bench measures what the binding adds to a pairing, and what a user of gnark-crypto gains on an MSM.
// Each figure is the least processor time of interleaved runs on one thread. It fails if the sums differ.
package main

/*
#include <time.h>

void thimble_bls12_381_pairing(void *out, const void *p, const void *q);

static void pairings(char *out, const char *p, const char *q, int count)
{
	while (count--)
		thimble_bls12_381_pairing(out, p, q);
}

static long long nanoseconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
	return now.tv_sec * 1000000000LL + now.tv_nsec;
}
*/
import "C"

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"runtime"
	"time"
	"unsafe"

	"github.com/consensys/gnark-crypto/ecc"
	theirs "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bls12-381/fr"

	"gnark"
	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/thimble"
)

func race(rounds int, runs ...func()) (least [2]time.Duration) {
	least = [2]time.Duration{math.MaxInt64, math.MaxInt64}
	for range rounds {
		for i, run := range runs {
			start := C.nanoseconds()
			run()
			least[i] = min(least[i], time.Duration(C.nanoseconds()-start))
		}
	}
	return least
}

func pairing(rounds int) {
	const count = 4
	p, q, z := new(bls12_381.G1Affine).SetGenerator(), new(bls12_381.G2Affine).SetGenerator(), new(bls12_381.GT)
	least := race(rounds, func() {
		C.pairings((*C.char)(unsafe.Pointer(z)), (*C.char)(unsafe.Pointer(p)), (*C.char)(unsafe.Pointer(q)), count)
	}, func() {
		for range count {
			z.Pair(p, q)
		}
	})
	fmt.Printf("pairing: %v from C, %v from Go (%+.2f%%)\n", least[0]/count, least[1]/count,
		100*(least[1].Seconds()/least[0].Seconds()-1))
}

func msm(rounds, logN int) {
	logs, scalars := make(fr.Vector, 1<<logN), make(fr.Vector, 1<<logN)
	logs.MustSetRandom()
	scalars.MustSetRandom()
	_, _, generator, _ := theirs.Generators()
	points := theirs.BatchScalarMultiplicationG1(&generator, logs)

	var want, got theirs.G1Affine
	var err1, err2 error
	least := race(rounds, func() {
		_, err1 = want.MultiExp(points, scalars, ecc.MultiExpConfig{NbTasks: 1})
	}, func() {
		got, err2 = gnark.MultiExp(context.Background(), points, scalars, thimble.Threads(1))
	})
	if err := errors.Join(err1, err2); err != nil || got != want {
		log.Fatalf("the sums differ (error: %v)", err)
	}
	fmt.Printf("MSM of 2^%d: %v in gnark-crypto, %v through thimble (%.2f times as fast)\n", logN, least[0], least[1],
		least[0].Seconds()/least[1].Seconds())
}

func main() {
	rounds := flag.Int("rounds", 7, "how often to run each MSM")
	logN := flag.Int("log-n", 16, "the logarithm of the number of points")
	flag.Parse()
	if *rounds < 1 || *logN < 0 || *logN > 30 {
		log.Fatal("-rounds must be positive, and -log-n from 0 to 30")
	}
	runtime.GOMAXPROCS(1)
	fmt.Println("bls12_381 on", thimble.Backend())
	pairing(50 * *rounds)
	msm(*rounds, *logN)
}
