package vm_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// returned runs source, and returns its results on one line.
func (s state) returned(t *testing.T, source string) string {
	t.Helper()
	fn, err := s.load(source)
	if err != nil {
		t.Fatal(err)
	}
	results, err := s.call(limits.Work, fn)
	if err != nil {
		return err.Error()
	}
	return strings.Trim(fmt.Sprint(results), "[]")
}

func TestEveryWayToWriteAPowerIsExact(t *testing.T) {
	s := newState(t)
	for _, form := range []string{"64 ^ 1.5", "x ^ 1.5", "64 ^ y", "x ^ y", "(8 * 8) ^ (3 / 2)", "2 ^ 3 ^ 2", "math.pow(x, y)", `"64" ^ y`, `x ^ "1.5"`, "(1 / x) ^ -y"} {
		if got := s.returned(t, "local x, y = 64, 1.5; return "+form+" - 512"); got != "0" {
			t.Errorf("%s misses 512 by %s", form, got)
		}
	}
}

func TestThePowerOperatorKeepsLuasRules(t *testing.T) {
	s := newState(t)
	const setup = `local v = setmetatable({}, { __pow = function(a, b) return type(a) .. type(b), "extra" end }); local function two() return 2, 3 end; `
	for source, want := range map[string]string{
		`return v ^ 3, 3 ^ v, v ^ 2, "3" ^ v`:                  "tablenumber numbertable tablenumber stringtable",
		`return two() ^ two(), 3 ^ two()`:                      "4 9",
		`local x = 3; x = x ^ x + x; return x, -2 ^ 4, 2 ^ -1`: "30 -16 0.5",
		`return tostring(10 ^ 999), tostring((-8) ^ (1 / 3))`:  "inf nan",
		`local size; return size ^ 3`:                          "case.lua:1: attempt to perform arithmetic on a nil value (size)",
		"local t = {}\nreturn 3 ^ t":                           "case.lua:2: attempt to perform arithmetic on a table value (t)",
	} {
		if got := s.returned(t, setup+source); got != want {
			t.Errorf("%s gave %q, want %q", source, got, want)
		}
	}
}

// rewriter.power leaves x ^ 2 to gopher-lua for this reason.
func TestGopherLuaSquaresByMultiplying(t *testing.T) {
	L, random := stockState(t), rand.New(rand.NewPCG(1, 1))
	square := stockFunction(t, L, `local x = ...; return x ^ 2`)
	for range 10000 {
		x := math.Ldexp(random.NormFloat64(), random.IntN(900)-450)
		L.Push(square)
		L.Push(lua.LNumber(x))
		L.Call(1, 1)
		if got := L.Get(-1); got != lua.LNumber(x*x) {
			t.Fatalf("%v ^ 2 is %v", x, got)
		}
		L.Pop(1)
	}
}

// The C library under lua5.1 does not always round to the nearest, so a few results may differ in the last bit.
func TestPowersAndLogarithmsAgreeWithLua51(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var cases []string
	for range 1000 {
		x, y := random.Float64()*100, random.NormFloat64()*8
		for _, form := range []string{
			fmt.Sprintf("%v ^ %v", x, y), fmt.Sprintf("%.2f ^ %.0f", 1+x/100, y*4), fmt.Sprintf("%.0f ^ (1 / 3)", math.Pow(math.Ceil(x), 3)),
			fmt.Sprintf("math.exp(%v)", y), fmt.Sprintf("math.log(%v)", x),
		} {
			cases = append(cases, `return ("%.17g"):format(`+form+`)`)
		}
	}
	s, inexact := newState(t), 0
	for i, answer := range realLua(t, cases) {
		want, err := strconv.ParseFloat(strings.Trim(answer, `"`), 64)
		got, _ := strconv.ParseFloat(s.returned(t, cases[i]), 64)
		if err != nil || math.Nextafter(got, want) != want {
			t.Fatalf("%s gave %v, and lua5.1 gave %s", cases[i], got, answer)
		}
		if got != want {
			inexact++
		}
	}
	if inexact > len(cases)/200 {
		t.Errorf("%d of %d results differ in the last bit", inexact, len(cases))
	}
}
