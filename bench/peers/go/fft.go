package main

import (
	"github.com/consensys/gnark-crypto/utils"
)

// fftSamples is how many values of a transform are reported.
const fftSamples = 61

type domain[K, Decimation, Option any] interface {
	FFT(values []K, decimation Decimation, options ...Option)
}

// addFFT takes a curve's fft.NewDomain, fft.DIF and fft.WithNbTasks. The domain is made off the clock.
func addFFT[K, Decimation, Option, DomainOption any, D domain[K, Decimation, Option]](
	to operations, newDomain func(uint64, ...DomainOption) D, dif Decimation, tasks func(int) Option,
) {
	to["fr_fft"] = func() {
		coefficients := operand[K](0)
		n := len(coefficients)
		prepared, values := newDomain(uint64(n)), operand[K](0)
		transform := func() {
			prepared.FFT(values, dif, tasks(1))
			utils.BitReverse(values)
		}
		serve(transform, func() []K {
			copy(values, coefficients)
			transform()
			samples := make([]K, fftSamples)
			for i := range samples {
				samples[i] = values[i*n/fftSamples]
			}
			return samples
		})
	}
	to["fr_domain_fft"] = to["fr_fft"]
}
