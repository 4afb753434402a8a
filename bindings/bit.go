package bindings

import (
	"fmt"
	"math"
	"math/bits"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/lua/script"
)

func init() {
	register(script.Module{
		Name: "bit", Library: true, Doc: "Operations on 32 bits, as in LuaJIT. Results are signed, and a shift uses the lowest 5 bits of its count.",
		Funcs: []script.Func{
			onBits("tobit", "Wraps a number into the signed 32-bit range.", func(x uint32) uint32 { return x }),
			onBits("bnot", "Flips every bit.", func(x uint32) uint32 { return ^x }),
			onBits("bswap", "Reverses the four bytes.", bits.ReverseBytes32),
			combining("band", "Returns the bits that are set in all the numbers.", func(a, b uint32) uint32 { return a & b }),
			combining("bor", "Returns the bits that are set in any of the numbers.", func(a, b uint32) uint32 { return a | b }),
			combining("bxor", "Returns the bits that are set in an odd count of the numbers.", func(a, b uint32) uint32 { return a ^ b }),
			shifting("lshift", "Shifts left.", func(x uint32, n int) uint32 { return x << n }),
			shifting("rshift", "Shifts right, and fills with zeros.", func(x uint32, n int) uint32 { return x >> n }),
			shifting("arshift", "Shifts right, and keeps the sign.", func(x uint32, n int) uint32 { return uint32(int32(x) >> n) }),
			shifting("rol", "Rotates left.", bits.RotateLeft32),
			shifting("ror", "Rotates right.", func(x uint32, n int) uint32 { return bits.RotateLeft32(x, -n) }),
			{Name: "tohex", Sig: "x: number, digits?: integer -> string", When: script.Always, Call: toHex,
				Doc: "Returns the lowest hexadecimal digits, up to 8. A negative count gives capital letters."},
		},
	})
}

// word reads a number as 32 bits. It rounds a half to the even side, as LuaJIT does.
func word(a script.Arg) uint32 {
	n := a.LuaNumber()
	switch {
	case !geom.Finite(n):
		return 0
	case math.Abs(n) >= 1<<62:
		n = math.Mod(n, 1<<32) // keeps the low bits of a number that does not fit an int
	}
	return uint32(portable.Int(math.RoundToEven(n)))
}

func returnWord(c script.Call, x uint32) int {
	c.L.Push(lua.LNumber(int32(x)))
	return 1
}

func onBits(name, doc string, change func(uint32) uint32) script.Func {
	return script.Func{Name: name, Sig: "x: number -> integer", Doc: doc, When: script.Always,
		Call: func(c script.Call) int { return returnWord(c, change(word(c.Arg(1)))) }}
}

func combining(name, doc string, combine func(a, b uint32) uint32) script.Func {
	return script.Func{Name: name, Sig: "x: number, ...: number -> integer", Doc: doc, When: script.Always,
		Call: func(c script.Call) int {
			count := c.L.GetTop()
			c.Charge(count)
			x := word(c.Arg(1))
			for i := 2; i <= count; i++ {
				x = combine(x, word(c.Arg(i)))
			}
			return returnWord(c, x)
		}}
}

func shifting(name, doc string, shift func(x uint32, n int) uint32) script.Func {
	return script.Func{Name: name, Sig: "x: number, count: integer -> integer", Doc: doc, When: script.Always,
		Call: func(c script.Call) int { return returnWord(c, shift(word(c.Arg(1)), int(word(c.Arg(2))&31))) }}
}

func toHex(c script.Call) int {
	const mostDigits = 8
	text := fmt.Sprintf("%08x", word(c.Arg(1)))
	digits := int(int32(word(c.Arg(2).Or(mostDigits))))
	if digits < 0 {
		text, digits = strings.ToUpper(text), -digits
	}
	return c.Return(text[mostDigits-min(digits, mostDigits):])
}
