// Package portable is arithmetic that gives the same bits on every processor. Simulation code uses it in place of
// the parts of Go that do not:
//
//   - math.Exp and math.Log are written in assembly on some processors, and math.Pow and others call them.
//   - The sign of a NaN depends on the processor that made it.
//   - Converting a float that does not fit an integer gives a different result on each processor.
//   - On some processors the compiler fuses a*b + c into one instruction, which rounds once and not twice.
//     Only a compiler flag prevents that in other people's code: see CompilerFlags and Arithmetic.
//
// guard_test.go keeps the first three out of the engine.
package portable

import (
	"math"
	"math/bits"
	"runtime"
)

// CompilerFlags is the value of go build's -gcflags that stops the compiler from fusing.
const CompilerFlags = "all=-d=fmahash=qn"

// Standard is the Arithmetic of every build that gives the same results as every other such build.
const Standard = "portable"

// Arithmetic names how this build calculates: Standard, or a text that says what else its results depend on.
func Arithmetic() string {
	build := runtime.GOARCH + ", " + runtime.Version()
	switch {
	case fuses():
		return "fused (" + build + ")"
	case runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" && runtime.GOARCH != "wasm":
		return "untested (" + build + ")"
	}
	return Standard
}

// fuses tries a product whose last bit, 2^-60, survives only if it is not rounded before the sum.
func fuses() bool { return multiplyAdd(1+0x1p-30, 1-0x1p-30, -1) != 0 }

// multiplyAdd is not inlined, so that the compiler cannot work out the result in advance.
//
//go:noinline
func multiplyAdd(a, b, c float64) float64 { return a*b + c }

// Int drops the fraction. A number that does not fit gives the nearest int, and NaN gives 0.
func Int[F ~float32 | ~float64](x F) int {
	switch {
	case x > math.MinInt && x < math.MaxInt:
		return int(x)
	case x > 0:
		return math.MaxInt
	case x < 0:
		return math.MinInt
	}
	return 0
}

// Fitting is a quicker Int, for a number that the caller has checked to fit.
func Fitting(x float64) int { return int(x) }

// Copysign is math.Copysign, except that a NaN counts as positive.
func Copysign(size, sign float64) float64 {
	if sign != sign {
		return math.Abs(size)
	}
	return math.Copysign(size, sign)
}

// IsNegativeZero tells -0 from 0.
func IsNegativeZero(x float64) bool { return math.Float64bits(x) == 1<<63 }

// AllWithin reports whether some numbers all lie from -most to most, and none is -0.
func AllWithin(numbers []float64, most float64) bool {
	// With the sign moved to the lowest bit, numbers are in order of size, and NaN comes last.
	limit := math.Float64bits(most)<<1 | 1
	for _, n := range numbers {
		if size := bits.RotateLeft64(math.Float64bits(n), 1); size > limit || size == 1 {
			return false
		}
	}
	return true
}

// Bits is math.Float64bits, except that every NaN gives the same bits.
func Bits(x float64) uint64 {
	if x != x {
		return math.Float64bits(math.NaN())
	}
	return math.Float64bits(x)
}
