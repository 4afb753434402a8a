package portable_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"

	"perigee/engine/base/portable"
)

func same(a, b float64) bool { return portable.Bits(a) == portable.Bits(b) }

func TestPowIsExactWhenTheResultFits(t *testing.T) {
	// (root^(2^halvings))^(n / 2^halvings) is root^n.
	for root := int64(2); root <= 300; root++ {
		for halvings := range 4 {
			base := new(big.Int).Exp(big.NewInt(root), big.NewInt(1<<halvings), nil)
			for n := int64(1); base.BitLen() <= 53; n++ {
				want := new(big.Int).Exp(big.NewInt(root), big.NewInt(n), nil)
				if want.BitLen() > 53 {
					break
				}
				x, y := float64(base.Int64()), math.Ldexp(float64(n), -halvings)
				if got := portable.Pow(x, y); got != float64(want.Int64()) {
					t.Fatalf("%v^%v is %v, not %v", x, y, got, want)
				}
			}
		}
	}
	for n := -1074; n <= 1023; n++ {
		if got := portable.Pow(2, float64(n)); got != math.Ldexp(1, n) {
			t.Errorf("2^%d is %v", n, got)
		}
	}
}

func TestPowersOfTenAreTheNumbersThatPeopleWrite(t *testing.T) {
	for n := -307; n <= 308; n++ {
		want, _ := strconv.ParseFloat("1e"+strconv.Itoa(n), 64)
		if got := portable.Pow(10, float64(n)); got != want {
			t.Errorf("10^%d is %v", n, got)
		}
		if got := portable.Log10(want); got != float64(n) {
			t.Errorf("log10(%v) is %v", want, got)
		}
	}
}

const precision = 200

func precise(x float64) *big.Float { return new(big.Float).SetPrec(precision).SetFloat64(x) }

// preciseExp sums the series for a tiny part of x, and squares the result back up.
func preciseExp(x *big.Float) *big.Float {
	const halvings = 24
	part, sum := new(big.Float).SetMantExp(x, -halvings), precise(1)
	for n := 14.0; n > 0; n-- {
		sum.Mul(sum, part).Quo(sum, precise(n)).Add(sum, precise(1))
	}
	for range halvings {
		sum.Mul(sum, sum)
	}
	return sum
}

// preciseLog improves Go's answer by Newton's method.
func preciseLog(x float64) *big.Float {
	log := precise(math.Log(x))
	for range 2 {
		step := precise(x)
		step.Quo(step, preciseExp(log)).Sub(step, precise(1))
		log.Add(log, step)
	}
	return log
}

func TestResultsAreRoundedToTheNearestOrVeryNearly(t *testing.T) {
	check := func(name string, x, got float64, want *big.Float) {
		t.Helper()
		miss, _ := new(big.Float).Sub(precise(got), want).Float64()
		lastPlace := math.Nextafter(math.Abs(got), math.Inf(1)) - math.Abs(got)
		if math.Abs(miss) > 0.51*lastPlace {
			t.Fatalf("%s of %v is %v, which is off by %v of its last place", name, x, got, miss/lastPlace)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		x := math.Ldexp(random.Float64()-0.5, 11-random.IntN(45)) * 0.6
		up, down := preciseExp(precise(x)), preciseExp(precise(-x))
		sum, difference := new(big.Float).Add(up, down), new(big.Float).Sub(up, down)
		check("Exp", x, portable.Exp(x), up)
		check("Tanh", x, portable.Tanh(x), new(big.Float).Quo(difference, sum))
		check("Sinh", x, portable.Sinh(x), difference.Quo(difference, precise(2)))
		check("Cosh", x, portable.Cosh(x), sum.Quo(sum, precise(2)))

		base := math.Exp(x)
		log := preciseLog(base)
		check("Log", base, portable.Log(base), log)
		check("Log10", base, portable.Log10(base), new(big.Float).Quo(log, preciseLog(10)))
		for _, y := range []float64{random.Float64(), (random.Float64() - 0.5) * 1200 / x, float64(random.IntN(129) - 64)} {
			if math.Abs(x*y) < 650 {
				check("a power", base, portable.Pow(base, y), preciseExp(new(big.Float).Mul(log, precise(y))))
			}
		}
	}
}

func TestSpecialCasesAreThoseOfGo(t *testing.T) {
	values := []float64{math.NaN()}
	for _, v := range []float64{0, 5e-324, 1e-300, 0.5, 1, 2, 3, 2.5, 709, 711, 1025, 1 << 53, 1e300, math.MaxFloat64, math.Inf(1)} {
		values = append(values, v, -v)
	}
	agree := func(got, want float64) bool { return same(got, want) || math.Abs(got/want-1) < 1e-12 }
	for _, x := range values {
		for _, y := range values {
			if got, want := portable.Pow(x, y), math.Pow(x, y); !agree(got, want) && math.Abs(x) != 5e-324 {
				t.Errorf("%v^%v is %v, not %v", x, y, got, want)
			}
		}
		for name, pair := range map[string][2]func(float64) float64{
			"Exp": {portable.Exp, math.Exp}, "Log": {portable.Log, math.Log}, "Log10": {portable.Log10, math.Log10},
			"Sinh": {portable.Sinh, math.Sinh}, "Cosh": {portable.Cosh, math.Cosh}, "Tanh": {portable.Tanh, math.Tanh},
		} {
			// Go's logarithm of the smallest numbers is wrong on amd64.
			if got, want := pair[0](x), pair[1](x); !agree(got, want) && x != 5e-324 {
				t.Errorf("%s(%v) is %v, not %v", name, x, got, want)
			}
		}
	}
	if got := portable.Log(5e-324); got != -1074*math.Ln2 {
		t.Errorf("the logarithm of the smallest number is %v", got)
	}
}

func TestNumbersThatDoNotFitGiveOneAnswer(t *testing.T) {
	for x, want := range map[float64]int{
		2.9: 2, -2.9: -2, 0x1p63: math.MaxInt, -0x1p63: math.MinInt, 1e300: math.MaxInt, math.Inf(-1): math.MinInt, math.NaN(): 0,
	} {
		if got := portable.Int(x); got != want {
			t.Errorf("Int(%v) is %d", x, got)
		}
	}
	negativeNaN := math.Copysign(math.NaN(), -1)
	if !same(negativeNaN, math.NaN()) || portable.Copysign(-2, negativeNaN) != 2 || portable.Copysign(2, -1) != -2 {
		t.Error("the sign of a NaN can be seen")
	}
}

var sink float64

func BenchmarkPow(b *testing.B) {
	for _, y := range []float64{3, 1.7} {
		b.Run(strconv.FormatFloat(y, 'g', -1, 64), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				sink = portable.Pow(1.1+float64(i&255), y)
			}
		})
	}
}

func TestAllWithin(t *testing.T) {
	for _, n := range []float64{0, 5e-324, -5e-324, 7, -7} {
		if !portable.AllWithin([]float64{1, n}, 7) {
			t.Errorf("%v is refused", n)
		}
	}
	for _, n := range []float64{math.Copysign(0, -1), math.Nextafter(7, 8), math.Nextafter(-7, -8), math.Inf(-1), math.NaN()} {
		if portable.AllWithin([]float64{1, n}, 7) {
			t.Errorf("%v is accepted", n)
		}
	}
}
