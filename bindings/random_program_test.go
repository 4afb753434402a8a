package bindings_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"perigee/engine/lua/script"
)

const (
	programTicks = 70 // long enough to pass a keyframe
	callsInTick  = 5
)

// operation is one thing that a script can do: call a function, or read or set a property or field.
type operation struct {
	name   string
	group  string // operations of one group work on the same state
	when   script.Mode
	result string // the type of its first result
	write  func(values) string
}

// libraryFunctions are the functions of Lua's own library that change the simulation.
var libraryFunctions = script.Module{Name: "math", Funcs: []script.Func{
	{Name: "random", Sig: "m?: integer, n?: integer -> number", When: script.Changes},
}}

// narrowed gives a narrower signature where some valid calls are meant to break the rules of this test.
var narrowed = map[string]string{
	// Given a stack level, it changes a function that outlives the tick, which is hidden state.
	"setfenv": "target: function, env: table -> function",
}

// waits are the functions that work only inside a task.
var waits = []string{"task.wait", "task.wait_for", "task.wait_until", "task.call"}

// operations lists all that the API declares for games.
// It leaves out the modules of bots, tests and the launcher, which drive a game from outside and have no saved state.
func operations(api *script.API) (all []operation) {
	function := func(name, group string, f script.Func, callee func(values) string) {
		_, results := script.ParseSig(f.Sig)
		result := strings.TrimSuffix(append(results, "")[0], "?")
		all = append(all, operation{name, group, f.When, result, func(v values) string {
			call := fmt.Sprintf("%s(%s)", callee(v), v.arguments(cmp.Or(narrowed[name], f.Sig)))
			if slices.Contains(waits, name) {
				call = fmt.Sprintf(`task.spawn(function() print("woke " .. show { %s }) end)`, call)
			}
			return "return " + call
		}})
	}
	method := func(kind string, f script.Func) {
		function(kind+":"+f.Name, kind, f, func(v values) string { return v.named(kind, "") + ":" + f.Name })
	}
	variable := func(name, group, kind, about string, settable bool, place func(values) string) {
		all = append(all, operation{name, group, script.Reads, "", func(v values) string { return "return " + place(v) }})
		if settable {
			all = append(all, operation{name + " =", group, script.Changes, "", func(v values) string { return place(v) + " = " + v.of(kind, about) }})
		}
	}
	for _, m := range append(slices.Clone(api.Modules), libraryFunctions) {
		if m.For != script.Everyone {
			continue
		}
		for _, f := range m.Funcs {
			name := strings.TrimPrefix(m.Name+"."+f.Name, ".")
			function(name, m.Name, f, func(values) string { return name })
		}
		for _, p := range m.Props {
			name := strings.TrimPrefix(m.Name+"."+p.Name, ".")
			variable(name, m.Name, p.Type, p.Name, p.Set != nil, func(values) string { return name })
		}
	}
	for _, f := range api.Fields {
		group := "Entity"
		if f.Look {
			group = "Look"
		}
		variable("Entity."+f.Name, group, f.Type, f.Name+" "+f.Doc, f.Set != nil, func(v values) string { return v.named("Entity", "") + "." + f.Name })
	}
	for _, f := range api.Methods {
		method("Entity", f)
	}
	for _, t := range api.Types {
		for _, f := range t.Methods {
			method(t.Name, f)
		}
	}
	return all
}

// call is one line of a program.
type call struct {
	operation string
	line      string
}

// program is the content of calls.lua. A call's number is its index, and a call that is left out keeps its line.
type program struct {
	seed    uint64
	opening string
	calls   []call
	// skipped calls stay in the source but are not made. Removing them could change how a kept function is told from its neighbours.
	skipped []int
}

func (p program) source() string {
	var text strings.Builder
	for _, number := range p.skipped {
		fmt.Fprintf(&text, "skip(%d) ", number)
	}
	for _, c := range p.calls {
		text.WriteString(c.line + "\n")
	}
	return text.String() + p.opening
}

// without returns the program with some calls left out.
func (p program) without(unwanted func(number int) bool) program {
	p.calls = slices.Clone(p.calls)
	for i := range p.calls {
		if unwanted(i) {
			p.calls[i] = call{}
		}
	}
	return p
}

// generator makes programs.
type generator struct {
	api        *script.API
	operations []operation
	opening    string
	loads      func(program) bool
}

// newGenerator finds a definition named "b" of each kind, so that a new kind is used too.
func newGenerator(api *script.API, loads func(program) bool) *generator {
	g := &generator{api: api, operations: operations(api), loads: loads}
	for _, name := range []string{"a", "b"} {
		g.opening += fmt.Sprintf("listen(%q)\n", name)
	}
	for _, e := range api.Events {
		if strings.Contains(e.Sig, "Entity") {
			g.opening += fmt.Sprintf("listen(%q)\n", e.Name)
		}
	}
	v := values{Rand: rand.New(rand.NewPCG(0, 0)), api: api}
	for _, kind := range api.Kinds {
		for range 50 {
			longer := g.opening + fmt.Sprintf("define(%q, \"b\", %s)\n", kind.Name, v.record(kind.Shape))
			if loads(program{opening: longer}) {
				g.opening = longer
				break
			}
		}
	}
	return g
}

// program makes a program. Most of its calls are from a few groups, so that they meet each other's state often.
// Stressed operations make up about half of those.
func (g *generator) program(seed uint64, stressed []operation) program {
	v := values{Rand: rand.New(rand.NewPCG(seed, 1)), api: g.api}
	var favourites []operation
	for range 2 + v.IntN(3) {
		group := pick(v, g.operations...).group
		for _, op := range g.operations {
			if op.group == group && (group != "Look" || v.chance(0.1)) || op.name == "world.spawn" {
				favourites = append(favourites, op)
			}
		}
	}
	if len(stressed) > 0 {
		favourites = append(favourites, slices.Repeat(stressed, 1+len(favourites)/len(stressed))...)
	}
	p := program{seed: seed, opening: g.opening}
	firstEntities := pick(v, 1, 1, 1, 20) // some state goes wrong only while the world is empty
	for tick := 1; tick <= programTicks; tick++ {
		if tick%30 == firstEntities {
			p.calls = append(p.calls, call{line: fmt.Sprintf(`at(%d, "update", populate)`, tick)})
		}
		for range callsInTick {
			g.addCall(&p, v, pick(v, pick(v, favourites, favourites, g.operations)...), tick)
		}
	}
	return p
}

// disruptive operations undo much of what the others have built, so they are used less often.
var disruptive = []string{"world.clear", "game.restart", "world.speed ="}

func (g *generator) addCall(p *program, v values, op operation, tick int) {
	if slices.Contains(disruptive, op.name) && v.chance(0.8) {
		return
	}
	v.wrongness = pick(v, 0, 0, 0.15, 0.4)
	attempt := fmt.Sprintf("try(%d, %q, function() %s end)", len(p.calls), op.result, op.write(v))
	if op.when == script.TopLevel || op.when == script.Always && v.chance(0.05) {
		// Some declarations are checked only once all have run. One that fails then would stop the whole program from loading.
		declarations := p.without(func(i int) bool { return strings.HasPrefix(p.calls[i].line, "at(") })
		declarations.calls = append(declarations.calls, call{line: attempt})
		if g.loads(declarations) {
			p.calls = append(p.calls, call{op.name, attempt})
		}
		return
	}
	event := pick(v, "update", "update", "late_update", "ui")
	switch {
	case v.chance(0.02) && op.name != "require": // package.loaded shows what drawing has loaded, as docs/lua.md warns
		event = pick(v, "update", "draw")
	case op.when == script.InUI:
		event = "ui"
	case op.when == script.InDraw:
		event = "draw"
	}
	if event == "draw" { // drawing may not keep a result
		attempt = strings.Replace(attempt, fmt.Sprintf(", %q,", op.result), ", nil,", 1)
	}
	p.calls = append(p.calls, call{op.name, fmt.Sprintf("at(%d, %q, function() %s end)", tick, event, attempt)})
}
