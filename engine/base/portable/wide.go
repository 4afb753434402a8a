package portable

import "math"

// wide is a number with about 106 significant bits, held as the sum hi + lo. hi is that sum, rounded to a float64.
//
// In this package each product that is added to something is written float64(a * b), which forbids fusing.
// math.FMA is safe: where the processor lacks it, Go gives the same result in software.
type wide struct{ hi, lo float64 }

var one = wide{hi: 1}

// exactSum returns a + b with no rounding.
func exactSum(a, b float64) wide {
	hi := a + b
	fromB := hi - a
	return wide{hi, (a - (hi - fromB)) + (b - fromB)}
}

// tidy is a quicker exactSum, for a small part that is no larger than the large one.
func tidy(large, small float64) wide {
	hi := large + small
	return wide{hi, small - (hi - large)}
}

func (a wide) negated() wide { return wide{-a.hi, -a.lo} }

func (a wide) plus(b wide) wide {
	sum := exactSum(a.hi, b.hi)
	return tidy(sum.hi, sum.lo+(a.lo+b.lo))
}

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	hi := float64(a.hi * b.hi)
	lost := math.FMA(a.hi, b.hi, -hi)
	return tidy(hi, lost+(float64(a.hi*b.lo)+float64(a.lo*b.hi)))
}

func (a wide) over(b wide) wide {
	hi := float64(a.hi / b.hi)
	rest := math.FMA(-hi, b.hi, a.hi) + (a.lo - float64(hi*b.lo))
	return tidy(hi, rest/b.hi)
}

// polynomial returns c[0] + c[1]*x + c[2]*x^2 and so on.
func polynomial(x float64, c ...float64) float64 {
	sum := c[len(c)-1]
	for i := len(c) - 2; i >= 0; i-- {
		sum = float64(sum*x) + c[i]
	}
	return sum
}
