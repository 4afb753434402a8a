package vm

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

func addMathConstants(module *lua.LTable) {
	module.RawSetString("pi", lua.LNumber(math.Pi))
	module.RawSetString("huge", lua.LNumber(math.Inf(1)))
}

func (vm *VM) mathFunctions() map[string]lua.LGFunction {
	functions := map[string]lua.LGFunction{
		"frexp": func(L *lua.LState) int {
			fraction, exponent := math.Frexp(checkNumber(L, 1))
			return Return(L, lua.LNumber(fraction), lua.LNumber(exponent))
		},
		"ldexp": func(L *lua.LState) int {
			return Return(L, lua.LNumber(math.Ldexp(checkNumber(L, 1), max(-9999, min(9999, checkInt(L, 2))))))
		},
		"modf": func(L *lua.LState) int {
			whole, fraction := math.Modf(checkNumber(L, 1))
			if math.IsInf(whole, 0) {
				fraction = portable.Copysign(0, whole)
			}
			return Return(L, lua.LNumber(whole), lua.LNumber(fraction))
		},
		"max":        vm.extreme(func(n, best float64) bool { return n > best }),
		"min":        vm.extreme(func(n, best float64) bool { return n < best }),
		"random":     RandomFrom(func(L *lua.LState) float64 { return vm.Random(L) }),
		"randomseed": SeedWith(func(L *lua.LState, seed uint64) { vm.Seed(L, seed) }),
	}
	for name, fn := range UnaryMath {
		functions[name] = func(L *lua.LState) int { return Return(L, vm.Box(fn(checkNumber(L, 1)))) }
	}
	for name, fn := range BinaryMath {
		functions[name] = func(L *lua.LState) int { return Return(L, vm.Box(fn(checkNumber(L, 1), checkNumber(L, 2)))) }
	}
	return functions
}

// UnaryMath and BinaryMath are the functions of `math` that take one and two numbers, and give one.
var (
	UnaryMath = map[string]func(float64) float64{
		"abs": math.Abs, "acos": math.Acos, "asin": math.Asin, "atan": math.Atan, "ceil": math.Ceil, "cos": math.Cos,
		"cosh": portable.Cosh, "exp": portable.Exp, "floor": math.Floor, "log": portable.Log, "log10": portable.Log10, "rad": geom.Radians,
		"sin": math.Sin, "sinh": portable.Sinh, "sqrt": math.Sqrt, "tan": math.Tan, "tanh": portable.Tanh,
		"deg": func(radians float64) float64 { return radians / (math.Pi / 180) },
	}
	BinaryMath = map[string]func(a, b float64) float64{"atan2": math.Atan2, "fmod": math.Mod, "mod": math.Mod, "pow": portable.Pow}
)

func (vm *VM) extreme(beats func(n, best float64) bool) lua.LGFunction {
	return func(L *lua.LState) int {
		best := checkNumber(L, 1)
		for i := 2; i <= L.GetTop(); i++ {
			if n := checkNumber(L, i); beats(n, best) {
				best = n
			}
		}
		return Return(L, vm.Box(best))
	}
}

// SeedWith returns math.randomseed for a stream. As in Lua 5.1, only the whole part of the seed counts.
func SeedWith(seed func(L *lua.LState, seed uint64)) lua.LGFunction {
	return func(L *lua.LState) int {
		seed(L, uint64(toInteger(checkNumber(L, 1))))
		return 0
	}
}

// RandomFrom returns math.random for a stream of numbers in [0, 1).
func RandomFrom(next func(L *lua.LState) float64) lua.LGFunction {
	return func(L *lua.LState) int { return random(L, next) }
}

func random(L *lua.LState, next func(L *lua.LState) float64) int {
	count := L.GetTop()
	if count == 0 {
		return Return(L, lua.LNumber(next(L)))
	}
	if count > 2 {
		Raise(L, "wrong number of arguments")
	}
	low, high := 1, checkInt(L, count)
	if count == 2 {
		low = checkInt(L, 1)
	}
	if low > high {
		badArgument(L, count, "interval is empty")
	}
	return Return(L, lua.LNumber(low+portable.Int(next(L)*float64(high-low+1))))
}
