package vm_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/content/config"
	"perigee/engine/lua/vm"
)

var limits = config.Limits{Work: 20_000_000, Seconds: 60, CallDepth: 4000, MemoryMB: 1024, StringBytes: 1 << 20, SourceBytes: 1 << 20, SourceNesting: 200}

type state struct {
	*vm.VM
	globals *lua.LTable
}

func newState(t testing.TB) state { return newLimitedState(t, limits) }

func newLimitedState(t testing.TB, limits config.Limits) state {
	s := state{VM: vm.New(limits)}
	t.Cleanup(s.Close)
	s.Random, s.Print = func(*lua.LState) float64 { return 0.5 }, func(string) {}
	s.globals = s.L.NewTable()
	for _, name := range s.StandardNames() {
		s.globals.RawSetString(name, s.Standard(name))
	}
	s.globals.RawSetString(vm.SetGlobalName, s.L.NewFunction(func(L *lua.LState) int {
		s.globals.RawSet(L.Get(1), L.Get(2))
		return 0
	}))
	return s
}

func (s state) load(source string) (lua.LValue, error) {
	chunk, err := vm.Compile("case.lua", source, limits)
	if err != nil {
		return nil, err
	}
	return s.Load(chunk, s.globals), nil
}

func (s state) call(work int64, fn lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	results, f := s.Call(&work, fn, args...)
	if f != nil {
		return nil, f
	}
	return results, nil
}

func read(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func lines(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }

func cases(t testing.TB) []string {
	return slices.DeleteFunc(lines(read(t, "testdata/cases.txt")), func(line string) bool { return strings.HasPrefix(line, "--") })
}

// agree runs each case, and compares what it gives with what Lua 5.1 gave.
func agree(t *testing.T, cases, want []string) {
	if len(cases) != len(want) {
		t.Fatalf("%d cases and %d answers", len(cases), len(want))
	}
	s := newState(t)
	harness, _ := s.load(read(t, "testdata/show.lua"))
	show, _ := s.call(limits.Work, harness)
	for i, source := range cases {
		fn, err := s.load(source)
		var got []lua.LValue
		if err == nil {
			got, err = s.call(limits.Work, show[0], fn)
		}
		if err != nil || got[0].String() != want[i] {
			t.Errorf("%s\n got %v %v\nwant [%s]", source, got, err, want[i])
		}
	}
}

func realLua(t *testing.T, cases []string) []string {
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("lua5.1 is not installed")
	}
	command := exec.Command("lua5.1", "run.lua")
	command.Dir, command.Stdin = "testdata", strings.NewReader(strings.Join(cases, "\n"))
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return lines(string(output))
}

func TestGivesTheAnswersOfLua51(t *testing.T) {
	agree(t, cases(t), lines(read(t, "testdata/cases.out")))
}

func TestTheKeptAnswersAreThoseOfLua51(t *testing.T) {
	if !slices.Equal(realLua(t, cases(t)), lines(read(t, "testdata/cases.out"))) {
		t.Error("cases.out is out of date; see run.lua")
	}
}

// expand makes a random program from a grammar in which "<name>" stands for one of that name's forms. The first form ends the recursion.
func expand(random *rand.Rand, grammar map[string][]string, form string, depth int) string {
	before, rest, found := strings.Cut(form, "<@")
	if !found {
		return form
	}
	name, after, _ := strings.Cut(rest, ">")
	forms := grammar[name]
	if depth == 0 && len(name) > 1 {
		forms = forms[:1]
	}
	return before + expand(random, grammar, forms[random.IntN(len(forms))], max(0, depth-1)) + expand(random, grammar, after, depth)
}

var programs = map[string][]string{
	"v": {"a", "b", "c", "t.x", "t[1]", "G"},
	"l": {"a", "b", "c"},
	"k": {"a", "b", "c", "t.x", "t[1]", "G", "nil", "false", "true", "1", "2", `"s"`},
	"expr": {"<@k>", "<@k>", "(<@expr> and <@expr>)", "(<@expr> or <@expr>)", "<@expr> and <@expr> or <@expr>", "(not <@expr>)", "(<@expr> == <@expr>)",
		"(<@expr> ~= <@expr>)", "two(<@expr>, <@expr>)", "(n(<@expr>) + n(<@expr>))", "(n(<@expr>) < n(<@expr>))", "({<@expr>, y = <@expr>})[1]",
		"(function() return <@expr> end)()", "(n(<@expr>) .. n(<@expr>))", "select('#', <@expr>, <@expr>)", "..."},
	"stat": {"<@v> = <@k>;", "<@v> = <@expr>;", "<@v>, <@v> = <@expr>, <@expr>;", "<@v>, <@v>, <@v> = <@expr>;", "local <@l> = <@expr>;", "local <@l>, <@l> = <@expr>;", "local <@l>;",
		"<@stat> <@stat>", "if <@expr> then <@stat> end", "if <@expr> then <@stat> elseif <@expr> then else <@stat> end", "do <@stat> end", "log(<@expr>, <@expr>);",
		"for _ = 1, 2 do <@stat> if <@expr> then break end <@stat> end", "for _, <@l> in ipairs{1, 2} do <@stat> end", "while <@expr> do <@stat> break end",
		"repeat <@stat> until <@expr> or true;", "later[#later + 1] = function() return <@l> end;", "pcall(function(...) <@stat> error() end);"},
}

func TestRandomProgramsAgreeWithLua51(t *testing.T) {
	const frame = `G = nil; local out, later, t = {}, {}, {}; local function two(x, y) return y, x end; local function n(x) return x and 1 or 0 end;` +
		` local function log(...) for i = 1, select("#", ...) do out[#out + 1] = tostring((select(i, ...))) end end;` +
		` local a, b, c = 1, false, "c"; <@stat> <@stat> <@stat> <@stat> log(a, b, c, t.x, t[1], G); for _, f in ipairs(later) do log(f()) end; return table.concat(out, " ")`
	random := rand.New(rand.NewPCG(1, 1))
	var cases []string
	count := 500
	if os.Getenv("CI") != "" {
		count = 3000
	}
	for range count {
		cases = append(cases, strings.ReplaceAll(expand(random, programs, frame, 4), "(function() return", "(function(...) return"))
	}
	agree(t, cases, realLua(t, cases))
}

func TestRandomPatternsAgreeWithLua51(t *testing.T) {
	patterns := map[string][]string{
		"c":    {"a", "b", ".", "%a", "%d", "[ab]", "[^a]", "[a-c1]", "%(", " "},
		"q":    {"", "", "*", "+", "-", "?"},
		"s":    {"a", "b", "ab", "1", "(a)", " ", "", "ba"},
		"item": {"<@c><@q>", "<@item><@item>", "<@item><@item>", "(<@item>)", "()", "%b()", "%f[a]", "(<@c>)%1", "$", "^"},
	}
	random := rand.New(rand.NewPCG(2, 2))
	var cases []string
	for i := range 3000 {
		call := []string{`find("<@item>")`, `match("<@item>", 2)`, `gsub("<@item>", "[%0]")`}[i%3]
		cases = append(cases, expand(random, patterns, `return ("<@s><@s><@s><@s><@s>"):`+call, 3))
	}
	agree(t, cases, realLua(t, cases))
}

func mustNotBreak(t *testing.T, err error) {
	if err != nil && (strings.Contains(err.Error(), "internal error") || strings.Contains(err.Error(), "cannot be compiled")) {
		t.Fatal(err)
	}
}

func FuzzPattern(f *testing.F) {
	for _, seed := range [][3]string{{"hello", "(h)(.-)%f[%A]", "%2"}, {"a(b)", "%b()", "%"}, {"aaaaaaaaaaaaaaaaaaaaaaaa", strings.Repeat("a*", 20) + "b", ""}, {"]", "[^]", "%9"}} {
		f.Add(seed[0], seed[1], seed[2])
	}
	f.Fuzz(func(t *testing.T, subject, pattern, replacement string) {
		s := newState(t)
		fn, _ := s.load(`local s, p, r = ...; s:gsub(p, r); for _ in s:gmatch(p) do end; return s:find(p, -3)`)
		_, err := s.call(100_000, fn, lua.LString(subject), lua.LString(pattern), lua.LString(replacement))
		mustNotBreak(t, err)
	})
}

func FuzzCompile(f *testing.F) {
	for _, source := range append(cases(f), "x = "+strings.Repeat("{", 5000), "return "+strings.Repeat("x+", 5000)+"1", "#!/bin/lua\ngoto x", "break", "return ...,0x") {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		s := newState(t)
		fn, err := s.load(source)
		if err == nil {
			_, err = s.call(100_000, fn)
		}
		mustNotBreak(t, err)
	})
}

func TestLongConstructorsKeepEveryItem(t *testing.T) {
	s := newState(t)
	fn, err := s.load("local t = {" + strings.Repeat("1,", 60000) + "2}; return #t .. ' ' .. t[1] .. t[25551] .. t[#t]")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := s.call(limits.Work, fn); err != nil || fmt.Sprint(got) != "[60001 112]" {
		t.Error(got, err)
	}
}
