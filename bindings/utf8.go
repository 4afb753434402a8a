package bindings

import (
	"math"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
	"perigee/engine/lua/script"
)

func init() {
	register(script.Module{
		Name: "utf8", Library: true, Doc: "Characters in UTF-8 text, as in Lua 5.3. Positions count bytes from 1, or from the end if they are negative.",
		Props: []script.Prop{
			{Name: "charpattern", Type: "string", Doc: "A pattern that matches one character.",
				Get: func(script.Call) lua.LValue { return lua.LString("[\x00-\x7F\xC2-\xF4][\x80-\xBF]*") }},
		},
		Funcs: []script.Func{
			{Name: "char", Sig: "...: integer -> string", When: script.Always, Call: utf8Char, Doc: "Returns the text of some code points."},
			{Name: "codepoint", Sig: "text: string, first?: integer, last?: integer -> integer ...", When: script.Always, Call: utf8Codepoint,
				Doc: "Returns the code points of the characters that start between two positions; by default, of the first one."},
			{Name: "codes", Sig: "text: string -> (fun(text: string, position: integer): integer, integer), string, integer", When: script.Always, Call: utf8Codes,
				Doc: "For `for position, code in utf8.codes(text) do`."},
			{Name: "len", Sig: "text: string, first?: integer, last?: integer -> integer?, integer?", When: script.Always, Call: utf8Len,
				Doc: "Counts the characters that start between two positions. Returns nil and a position if the bytes there are not UTF-8."},
			{Name: "next_code", Sig: "text: string, position: integer -> integer?, integer?", When: script.Always, Call: utf8NextCode,
				Doc: "The step of `utf8.codes`: returns the position and code point of the character after a position. Lua 5.3 has no name for it."},
			{Name: "offset", Sig: "text: string, n: integer, from?: integer -> integer?", When: script.Always, Call: utf8Offset,
				Doc: "Returns the position of the nth character from a position, or from the end if n is negative. With 0, of the character that holds that byte."},
		},
	})
}

// Lua 5.3 treats surrogates as ordinary three-byte characters, and Go refuses them.
const (
	firstSurrogate = 0xD800
	lastSurrogate  = 0xDFFF
)

func isContinuation(text string, at int) bool { return at < len(text) && !utf8.RuneStart(text[at]) }

// characterAt returns a size of 0 for bytes that are not UTF-8.
func characterAt(text string, at int) (code rune, size int) {
	code, size = utf8.DecodeRuneInString(text[at:])
	switch {
	case code != utf8.RuneError || size > 1:
		return code, size
	case text[at] == 0xED && isContinuation(text, at+1) && isContinuation(text, at+2):
		return 0xD000 | rune(text[at+1]&0x3F)<<6 | rune(text[at+2]&0x3F), 3
	}
	return 0, 0
}

func wholeNumber(a script.Arg) int {
	n := a.LuaNumber()
	if n != math.Trunc(n) || math.Abs(n) > 1<<53 {
		a.Want("a whole number")
	}
	return portable.Int(n)
}

// bytePosition reads a position that may count from the end.
func bytePosition(a script.Arg, text string) int {
	at := wholeNumber(a)
	if at < 0 {
		return max(0, len(text)+at+1)
	}
	return at
}

func utf8Char(c script.Call) int {
	var text []byte
	c.Charge(2 * c.L.GetTop())
	for i := 1; i <= c.L.GetTop(); i++ {
		code := wholeNumber(c.Arg(i))
		switch {
		case code < 0 || code > utf8.MaxRune:
			c.Fail("value out of range: %d is not from 0 to 0x10FFFF", code)
		case code >= firstSurrogate && code <= lastSurrogate:
			text = append(text, 0xED, 0x80|byte(code>>6)&0x3F, 0x80|byte(code)&0x3F)
		default:
			text = utf8.AppendRune(text, rune(code))
		}
	}
	c.FitString(len(text))
	return c.Return(string(text))
}

func utf8Codepoint(c script.Call) (count int) {
	const mostResults = 8000
	text := c.Arg(1).LuaString()
	first := bytePosition(c.Arg(2).Or(1), text)
	last := bytePosition(c.Arg(3).Or(first), text)
	if first < 1 || last > len(text) {
		c.Fail("position out of range: the text has %d bytes", len(text))
	}
	for at := first - 1; at < last; count++ {
		code, size := characterAt(text, at)
		if size == 0 {
			c.Fail("invalid UTF-8 code at byte %d", at+1)
		}
		if count == mostResults {
			c.Fail("string slice too long: it can return %d values", mostResults)
		}
		c.L.Push(lua.LNumber(code))
		at += size
	}
	c.Charge(count)
	return count
}

func utf8Codes(c script.Call) int {
	return c.Return(c.L.GetField(c.Global("utf8"), "next_code"), c.Arg(1).LuaString(), 0)
}

// utf8NextCode is a declared function and keeps no state, so that a task can be saved in the middle of the loop.
func utf8NextCode(c script.Call) int {
	text, previous := c.Arg(1).LuaString(), wholeNumber(c.Arg(2))
	at := 0
	if previous > 0 {
		at = nextStart(text, previous-1)
		c.Charge((at - previous) / 4)
	}
	if at >= len(text) {
		return 0
	}
	code, size := characterAt(text, at)
	if size == 0 || isContinuation(text, at+size) {
		c.Fail("invalid UTF-8 code at byte %d", at+size+1)
	}
	return c.Return(at+1, int(code))
}

func utf8Len(c script.Call) int {
	text := c.Arg(1).LuaString()
	first, last := bytePosition(c.Arg(2).Or(1), text), bytePosition(c.Arg(3).Or(-1), text)
	if first < 1 || first > len(text)+1 {
		c.Fail("initial position out of string")
	}
	if last > len(text) {
		c.Fail("final position out of string")
	}
	c.Charge(max(0, last-first) / 4)
	count := 0
	for at := first - 1; at < last; count++ {
		_, size := characterAt(text, at)
		if size == 0 {
			return c.Return(nil, at+1)
		}
		at += size
	}
	return c.Return(count)
}

func utf8Offset(c script.Call) int {
	text, n := c.Arg(1).LuaString(), wholeNumber(c.Arg(2))
	from := 1
	if n < 0 {
		from = len(text) + 1
	}
	from = bytePosition(c.Arg(3).Or(from), text)
	if from < 1 || from > len(text)+1 {
		c.Fail("position out of range: the text has %d bytes", len(text))
	}
	at := from - 1
	if n != 0 && isContinuation(text, at) {
		c.Fail("initial position is a continuation byte")
	}
	left := max(n-1, -n, 0) // characters to step over
	for ; n > 0 && left > 0 && at < len(text); left-- {
		at = nextStart(text, at)
	}
	for ; n < 0 && left > 0 && at > 0; left-- {
		at = startOf(text, at-1)
	}
	at = startOf(text, at)
	c.Charge(max(at-from, from-at) / 4)
	if left > 0 {
		return c.Return(nil)
	}
	return c.Return(at + 1)
}

func nextStart(text string, at int) int {
	at++
	for isContinuation(text, at) {
		at++
	}
	return at
}

func startOf(text string, at int) int {
	for at > 0 && isContinuation(text, at) {
		at--
	}
	return at
}
