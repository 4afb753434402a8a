package portable

import "math"

const (
	// The table of powers has this many steps from 1 to 2.
	expSteps = 64
	// Beyond this, e^x is infinite or zero as a float64.
	expRange = 750
)

var (
	powersOfTwo = makePowersOfTwo()
	expStep     = ln2.over(wide{hi: expSteps})
)

// makePowersOfTwo returns 2^(i/expSteps) for each i, from the Taylor series of e^x.
func makePowersOfTwo() (powers [expSteps]wide) {
	for i := range powers {
		x := expStep.times(wide{hi: float64(i)})
		sum := one
		for n := 28.0; n > 0; n-- {
			sum = one.plus(sum.times(x).over(wide{hi: n}))
		}
		powers[i] = sum
	}
	return powers
}

// wideExp returns e^x as fraction * 2^exponent, to about 68 bits. x must be within expRange.
func wideExp(x wide) (fraction wide, exponent int) {
	steps := math.Floor(float64(x.hi*(expSteps/math.Ln2)) + 0.5)
	rest := x.minus(expStep.times(wide{hi: steps}))
	// rest is under 0.006, so only the first term of the series of e^rest - 1 needs to be wide.
	r := rest.hi
	tail := float64(r * r * polynomial(r, 1.0/2, 1.0/6, 1.0/24, 1.0/120, 1.0/720, 1.0/5040))
	growth := tidy(r, tail+(rest.lo+float64(r*rest.lo)))
	step := int(steps) & (expSteps - 1)
	power := powersOfTwo[step]
	return power.plus(power.times(growth)), (int(steps) - step) / expSteps
}

// scaledExp returns e^x * 2^shift, for any x.
func scaledExp(x wide, shift int) float64 {
	switch {
	case x.hi != x.hi:
		return math.NaN()
	case x.hi > expRange:
		return math.Inf(1)
	case x.hi < -expRange:
		return 0
	}
	fraction, exponent := wideExp(x)
	return math.Ldexp(fraction.hi, exponent+shift)
}

// Exp returns e^x.
func Exp(x float64) float64 { return scaledExp(wide{hi: x}, 0) }

const (
	// Below this, sinh(x) and tanh(x) round to x.
	nearlyLinear = 0x1p-28
	// Above this, e^-x is too small to change a sum with e^x.
	oneSided = 40
)

// expBothWays returns e^x and e^-x, for an x within oneSided.
func expBothWays(x float64) (up, down wide) {
	fraction, exponent := wideExp(wide{hi: x})
	up = wide{math.Ldexp(fraction.hi, exponent), math.Ldexp(fraction.lo, exponent)}
	return up, one.over(up)
}

// Sinh returns the hyperbolic sine.
func Sinh(x float64) float64 {
	switch size := math.Abs(x); {
	case !(size > nearlyLinear):
		return x
	case size > oneSided:
		return math.Copysign(scaledExp(wide{hi: size}, -1), x)
	}
	up, down := expBothWays(x)
	return up.minus(down).hi / 2
}

// Cosh returns the hyperbolic cosine.
func Cosh(x float64) float64 {
	if size := math.Abs(x); !(size <= oneSided) {
		return scaledExp(wide{hi: size}, -1)
	}
	up, down := expBothWays(x)
	return up.plus(down).hi / 2
}

// Tanh returns the hyperbolic tangent.
func Tanh(x float64) float64 {
	switch size := math.Abs(x); {
	case !(size > nearlyLinear):
		return x
	case size > oneSided:
		return math.Copysign(1, x)
	}
	up, down := expBothWays(x)
	return up.minus(down).over(up.plus(down)).hi
}
