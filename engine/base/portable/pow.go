package portable

import "math"

// Pow returns x^y, with the special cases of math.Pow. It works with extra bits and rounds once,
// so it is exact whenever a float64 can hold the true result: 64^1.5 is 512.
func Pow(x, y float64) float64 {
	size, whole := math.Abs(x), y == math.Trunc(y)
	switch {
	case y == 2:
		return x * x
	case y == 0.5 && math.IsInf(x, -1), y == 0.5 && x == 0:
		return size // math.Sqrt would give NaN or -0
	case y == 0.5:
		return math.Sqrt(x)
	case !positiveAndFinite(size) || !positiveAndFinite(math.Abs(y)):
		return math.Pow(x, y) // 0, 1, an infinity or NaN
	case x < 0 && !whole:
		return math.NaN()
	case whole && math.Abs(y) <= 64 && size > 0x1p-14 && size < 0x1p14: // the result is far from overflow and underflow
		return wholePower(x, int(y))
	case x < 0 && math.Mod(y, 2) != 0:
		return -positivePower(size, y)
	}
	return positivePower(size, y)
}

// wholePower multiplies, which is quicker than logarithms. It also rounds ties correctly, such as that of 10^23.
func wholePower(x float64, n int) float64 {
	result, square := one, wide{hi: x}
	for bits := max(n, -n); ; square = square.times(square) {
		if bits&1 == 1 {
			result = result.times(square)
		}
		bits >>= 1
		if bits == 0 {
			break
		}
	}
	if n < 0 {
		return one.over(result).hi
	}
	return result.hi
}

func positivePower(x, y float64) float64 {
	log := wideLog(x)
	if rough := log.hi * y; math.Abs(rough) > expRange {
		return Exp(rough) // the wide product could overflow into NaN
	}
	return scaledExp(log.times(wide{hi: y}), 0)
}
