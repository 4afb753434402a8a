package portable

import "math"

// The table of logarithms holds log(i/logSteps), for the values from 0.7 to 1.42.
const (
	logSteps          = 128
	firstLog, lastLog = 90, 182
)

var (
	ln2        = slowLog(2)
	ln10       = slowLog(1.25).plus(ln2.times(wide{hi: 3}))
	logarithms = makeLogarithms()
)

// slowLog is for x from 1/2 to 2. It sums log(x) = 2 * (s + s^3/3 + s^5/5 + ...), where s is (x-1) / (x+1).
func slowLog(x float64) wide {
	s := exactSum(x, -1).over(exactSum(x, 1))
	square := s.times(s)
	var sum wide
	for n := 69.0; n > 0; n -= 2 {
		sum = sum.times(square).plus(wide{hi: 2}.over(wide{hi: n}))
	}
	return sum.times(s)
}

func makeLogarithms() (logs [lastLog - firstLog + 1]wide) {
	for i := range logs {
		logs[i] = slowLog(float64(firstLog+i) / logSteps)
	}
	return logs
}

// wideLog returns the logarithm of a positive, finite x, to about 70 bits.
func wideLog(x float64) wide {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 { // so that the terms below do not cancel when x is near 1
		fraction, exponent = float64(2*fraction), exponent-1
	}
	step := int(float64(fraction*logSteps) + 0.5)
	known := float64(float64(step) / logSteps)
	// This is slowLog's series for fraction/known. s is under 0.003, so only the first term needs to be wide.
	s := wide{hi: fraction - known}.over(exactSum(fraction, known))
	square := s.hi * s.hi
	tail := float64(s.hi * square * polynomial(square, 2.0/3, 2.0/5, 2.0/7, 2.0/9))
	rest := tidy(s.hi+s.hi, tail+(s.lo+s.lo))
	return ln2.times(wide{hi: float64(exponent)}).plus(logarithms[step-firstLog]).plus(rest)
}

func positiveAndFinite(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

// Log returns the natural logarithm.
func Log(x float64) float64 {
	if !positiveAndFinite(x) {
		return math.Log(x) // an infinity or NaN
	}
	return wideLog(x).hi
}

// Log10 returns the logarithm to base 10. It is exact at powers of ten, which scripts count digits with.
func Log10(x float64) float64 {
	if !positiveAndFinite(x) {
		return math.Log(x) // an infinity or NaN
	}
	return wideLog(x).over(ln10).hi
}
