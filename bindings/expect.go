package bindings

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

var testShape = &script.Shape{Name: "TestOptions", Keys: []string{
	"seed?: integer -- The seed of the random stream. Default 1.", "bot?: boolean -- bot.lua plays, in place of the test's input.",
	"mods?: string[] -- The mods to switch on. A mod's own tests have it on already.", "set?: table<string, any> -- Tunables to override, by dotted name.",
}}

func init() {
	register(script.Module{For: script.Tests, Doc: "The .lua files in tests/ have the same API as the game's own files, plus these.", Shapes: []*script.Shape{testShape}, Funcs: []script.Func{
		{Name: "test", Sig: "name: string, options: TestOptions|fun(), body?: fun()", When: script.Always, Call: declareTest,
			Doc: "Declares a test, which gets a fresh game that has run its first tick. The options may be left out."},
	}})
	expects := func(name, sig, doc string, noteAt int, check func(script.Call) string) script.Func {
		return script.Func{Name: name, Sig: sig + ", note?: string", Doc: doc, When: script.Always, Call: func(c script.Call) int {
			if problem := check(c); problem != "" && c.Arg(noteAt).Nil() {
				vm.Raise(c.L, "%s", problem)
			} else if problem != "" {
				vm.Raise(c.L, "%s: %s", c.Arg(noteAt).Text(), problem)
			}
			return 0
		}}
	}
	unless := func(c script.Call, holds bool, wanted string) string {
		if holds {
			return ""
		}
		return "expected " + wanted + ", got " + c.Runtime.Inspector.Inspect(c.Arg(1).Value)
	}
	register(script.Module{Name: "expect", For: script.Tests, Doc: "Assertions. Each takes a note to show if it fails.", Funcs: []script.Func{
		expects("equal", "actual: any, wanted: any", "Compares two values, tables by their contents, and a text from `tr` by its English.", 3, func(c script.Call) string {
			if c.Arg(1).Value.Type() == lua.LTString && c.Arg(2).Value.Type() == lua.LTString {
				return unless(c, english(c.Arg(1).String()) == english(c.Arg(2).String()), c.Runtime.Inspector.Inspect(c.Arg(2).Value))
			}
			return unless(c, script.Equal(c.Arg(1).Value, c.Arg(2).Value), c.Runtime.Inspector.Inspect(c.Arg(2).Value))
		}),
		expects("near", "actual: number, wanted: number, within?: number", "Compares two numbers. By default they may differ by a millionth.", 4, func(c script.Call) string {
			within := size(c.Arg(3).Or(1e-6))
			return unless(c, math.Abs(c.Arg(1).Number()-c.Arg(2).Number()) <= within, script.Describe(c.Arg(2).Value)+" within "+vm.FormatNumber(within))
		}),
		expects("between", "actual: number, min: number, max: number", "Checks that a number is in a closed range.", 4, func(c script.Call) string {
			n := c.Arg(1).Number()
			return unless(c, n >= c.Arg(2).Number() && n <= c.Arg(3).Number(), script.Describe(c.Arg(2).Value)+" to "+script.Describe(c.Arg(3).Value))
		}),
		expects("truthy", "actual: any", "Checks that a value is neither nil nor false.", 2, func(c script.Call) string {
			return unless(c, lua.LVAsBool(c.Arg(1).Value), "a true value")
		}),
		expects("falsy", "actual: any", "Checks that a value is nil or false.", 2, func(c script.Call) string {
			return unless(c, lua.LVIsFalse(c.Arg(1).Value), "nil or false")
		}),
		expects("contains", "actual: string|table, wanted: any", "Checks that a string contains a substring, or that a list contains an item.", 3, func(c script.Call) string {
			wanted := "something that contains " + c.Runtime.Inspector.Inspect(c.Arg(2).Value)
			if c.Arg(1).IsTable() {
				return unless(c, slices.ContainsFunc(c.Arg(1).List(), func(item script.Arg) bool { return script.Equal(item.Value, c.Arg(2).Value) }), wanted)
			}
			return unless(c, strings.Contains(english(c.Arg(1).String()), c.Arg(2).String()), wanted)
		}),
		expects("fails", "body: fun(), part: string", "Checks that a function raises an error whose message contains the given text.", 3, func(c script.Call) string {
			c.L.Push(vm.Of(c.L).Standard("pcall"))
			c.L.Push(c.Arg(1).Func())
			c.L.Call(1, 2)
			succeeded, message := c.L.Get(-2) == lua.LTrue, c.L.Get(-1).String()
			c.L.Pop(2)
			if succeeded {
				return "expected an error, and there was none"
			} else if !strings.Contains(message, c.Arg(2).String()) {
				return "expected an error with " + script.Describe(c.Arg(2).Value) + ", got: " + message
			}
			return ""
		}),
	}})
}

func declareTest(c script.Call) int {
	given, body := c.Arg(2), c.Arg(3)
	if body.Nil() {
		given.Value, body = lua.LNil, given
	}
	r := given.Record(testShape)
	options := script.TestOptions{Seed: uint64(r.Get("seed").Or(1).Int(0, 1e12)), Bot: r.Get("bot").Bool(), Mods: r.Get("mods").Strings(), Set: map[string]string{}}
	sets := r.Get("set").Record(nil)
	for _, name := range sets.Names() {
		options.Set[name] = sets.Get(name).Value.String()
	}
	testRun(c).Tester.Declare(c, c.Arg(1).String(), options, body.Func())
	return 0
}
