package columns

import (
	"perigee/engine/base/portable"
	"perigee/engine/lua/vm"
)

// kernel is one operator or function of numbers. One that takes a single operand ignores b.
type kernel func(out, a, b *numbers, lanes lanes)

// Adding 0 turns -0 into 0, as gopher-lua's operators do. The conversion keeps the two steps from being fused.
var operators = map[string]kernel{
	"+": func(out, a, b *numbers, lanes lanes) {
		if len(lanes) == width {
			addAll(out, a, b)
			return
		}
		_, _, _ = out[0], a[0], b[0] // one check for nil, and not one in each turn
		for _, i := range lanes {
			out[i] = a[i] + b[i] + 0
		}
	},
	"-": func(out, a, b *numbers, lanes lanes) {
		if len(lanes) == width {
			subtractAll(out, a, b)
			return
		}
		_, _, _ = out[0], a[0], b[0]
		for _, i := range lanes {
			out[i] = a[i] - b[i] + 0
		}
	},
	"*": func(out, a, b *numbers, lanes lanes) {
		if len(lanes) == width {
			multiplyAll(out, a, b)
			return
		}
		_, _, _ = out[0], a[0], b[0]
		for _, i := range lanes {
			out[i] = float64(a[i]*b[i]) + 0
		}
	},
	"/": func(out, a, b *numbers, lanes lanes) {
		_, _, _ = out[0], a[0], b[0]
		for _, i := range lanes {
			out[i] = a[i]/b[i] + 0
		}
	},
	"%": binary(vm.Modulo),
	"^": unary(vm.Square), // vm has made a call of every other power
}

func negate(out, a, _ *numbers, lanes lanes) {
	for _, i := range lanes {
		out[i] = -a[i]
	}
}

func unary(fn func(float64) float64) kernel {
	return func(out, a, _ *numbers, lanes lanes) {
		for _, i := range lanes {
			out[i] = fn(a[i])
		}
	}
}

func binary(fn func(a, b float64) float64) kernel {
	return func(out, a, b *numbers, lanes lanes) {
		for _, i := range lanes {
			out[i] = fn(a[i], b[i])
		}
	}
}

func larger(out, a, b *numbers, lanes lanes) {
	for _, i := range lanes {
		out[i] = a[i]
		if b[i] > a[i] {
			out[i] = b[i]
		}
	}
}

func smaller(out, a, b *numbers, lanes lanes) {
	for _, i := range lanes {
		out[i] = a[i]
		if b[i] < a[i] {
			out[i] = b[i]
		}
	}
}

// mathKernel is a function of `math`. One that folds takes any number of arguments from one on.
type mathKernel struct {
	kernel    kernel
	arguments int
	folds     bool
}

// mathKernels is by the standard name, such as "math.floor".
var mathKernels = func() map[string]mathKernel {
	kernels := map[string]mathKernel{"math.max": {larger, 1, true}, "math.min": {smaller, 1, true}}
	for name, fn := range vm.UnaryMath {
		kernels["math."+name] = mathKernel{kernel: unary(fn), arguments: 1}
	}
	for name, fn := range vm.BinaryMath {
		kernels["math."+name] = mathKernel{kernel: binary(fn), arguments: 2}
	}
	return kernels
}()

// splitLess divides lanes by a < b, or by a <= b. It has no branch that the processor could guess wrongly.
func splitLess(yes, no *[width]uint8, a, b *numbers, orEqual bool, lanes lanes) (count int) {
	_, _, _, _ = yes[0], no[0], a[0], b[0]
	if orEqual {
		for seen, i := range lanes {
			yes[uint8(count)], no[uint8(seen-count)] = i, i
			count += one(a[i] <= b[i])
		}
		return count
	}
	for seen, i := range lanes {
		yes[uint8(count)], no[uint8(seen-count)] = i, i
		count += one(a[i] < b[i])
	}
	return count
}

// anyLess is much quicker than splitLess when the answer is no, as it is for the test of a rare branch.
func anyLess(a, b *numbers, orEqual bool, lanes lanes) bool {
	_, _ = a[0], b[0]
	if len(lanes) == width {
		lanes = everyLane[greaterUntil(a, b):]
	}
	for _, i := range lanes {
		if a[i] <= b[i] && (orEqual || a[i] < b[i]) {
			return true
		}
	}
	return false
}

// allUsual reports whether some numbers all lie in a range, and none is -0.
func allUsual(a *numbers, lanes lanes, least, most float64) bool {
	_ = a[0]
	if len(lanes) == width && least == -most {
		return portable.AllWithin(a[:], most)
	}
	for _, i := range lanes {
		if n := a[i]; !(n >= least && n <= most) || portable.IsNegativeZero(n) {
			return false
		}
	}
	return true
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
