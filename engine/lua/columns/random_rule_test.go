package columns_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// ruleWriter makes random Lua for testdata/playground.lua, whose names it uses.
type ruleWriter struct {
	*rand.Rand
	// oddness is how many in a hundred choices give something that is not plainly numeric.
	oddness int
	locals  []string
	named   int
}

func (w *ruleWriter) pick(choices ...string) string { return choices[w.IntN(len(choices))] }
func (w *ruleWriter) isOdd() bool                   { return w.IntN(100) < w.oddness }

// fill picks a pattern, and replaces each N in it with a number, C with a condition, V with any value and F with a field.
func (w *ruleWriter) fill(depth int, patterns ...string) string {
	var text strings.Builder
	for _, letter := range w.pick(patterns...) {
		switch letter {
		case 'N':
			text.WriteString(w.number(depth - 1))
		case 'C':
			text.WriteString(w.condition(depth - 1))
		case 'V':
			text.WriteString(w.anyValue(depth - 1))
		case 'F':
			text.WriteString(w.pick("x", "y", "vx", "vy", "angle", "alpha", "hp", "hp", "heat", "heat", "armour"))
		default:
			text.WriteRune(letter)
		}
	}
	return text.String()
}

func (w *ruleWriter) number(depth int) string {
	switch {
	case w.isOdd() && w.IntN(3) == 0:
		return w.fill(depth, "(-0)", "(0/0)", "math.huge", "1e308", "5e-324", `"7"`, "e.rare", "e.mixed", "math.random()", "counted(N)", "#e.name",
			"lazy.anything", "old_style(N)", "e.friend.F", "e.friend.F", "state.leader.F", "e.def.armour", "recurse(e.kind * 6)", "math.max(some(N))", "(e.kind % 0)", "(-(e.kind * 0))")
	case depth > 0 && w.IntN(4) > 0:
		return w.fill(depth, "(N + N)", "(N - N)", "(N * N)", "(N * 0.5)", "(N / 3)", "(N / (1 + math.abs(N)))", "(N % 7)", "(N % -2.5)", "(N ^ 2)",
			"(math.abs(N) ^ 0.3)", "(- N)", "(C and N or N)", "(e.rare or N)", "math.floor(N)", "math.ceil(N)", "math.sin(N)", "math.cos(N)", "sqrt(math.abs(N))",
			"math.min(N, N)", "math.max(N, N, N)", "math.atan2(N, N)", "math.fmod(N, 3)", "math.deg(N)", "math.tanh(N)",
			"clamp(N, -5, N)", "rules.scaled(N)", "rules.wrapped(N, e)", "math.max(rules.wrapped(N, e))", "math.min(both(N, N))", "(both(N, N))", "strength(e)")
	case len(w.locals) > 0 && w.IntN(3) == 0:
		return w.pick(w.locals...)
	}
	return w.fill(0, "e.F", "e.F", "e.F", "e.F", "e.kind", "e.id", "0", "1", "2", "0.1", "37.5", "math.pi",
		"pace", "shared", "tune.pull", "game.tick", "game.width", "state.wind", "state.costs[e.kind]", "e.stats.power", "gravity")
}

func (w *ruleWriter) anyValue(depth int) string {
	return w.fill(depth, "N", "N", "C", "nil", "e", "e.friend", "e.name", `"b"`, "e.mixed", "e.rare", "e.stats", "e.hidden", "(C and N)", "(e.mixed or e.rare)")
}

func (w *ruleWriter) condition(depth int) string {
	if w.isOdd() {
		return w.fill(depth, "(V < V)", "(N <= V)", "e:alive()", `e:has_tag("thing")`, "(e.stats == state.twin)", "(N / N > N % N)")
	}
	if depth > 0 && w.IntN(3) == 0 {
		return w.fill(depth, "(C and C)", "(C or C)", "(not C)", "(V == V)", "(V ~= V)")
	}
	return w.fill(depth, "(N < N)", "(N <= N)", "(N > N)", "(N >= N)", "(N == N)", "(e.kind ~= 2)", "(e.id % 9 == 0)", "e.mixed", "e.hidden", "state.calm", `(e.name == "a")`)
}

// sideEffect is what only a plain call can do. Most change something that later entities may have read.
func (w *ruleWriter) sideEffect() string {
	return w.fill(2, `emit("noted", e, N)`, "e:destroy()", "e.friend:destroy()", "e.friend.F = N", "state.leader.F = N", "state.leader = e", "shared = N",
		"state.wind = N", "state.calm = not state.calm", "state.costs[e.kind] = N", "e.friend.stats.power = N", "e.rare = V", "e.friend.rare = V", "e.friend.heat = nil",
		"e.F = V", "e.hidden = V", "e.id = 1", `e.friend:set_tag("thing", false)`, `world.spawn { tags = { "thing" } }`, "sqrt = math.abs", "e.friend.hidden = C",
		"for i = 1, 3 do e.hp = e.hp + i end", `error("at " .. e.id)`, `world.each("few", function(o) o.heat = o.heat + e.kind end)`, `e.friend.def = defs.thing.heavy`,
		`e.friend:after(1, "noted")`, `e.friend:attach(e, { x = 3 })`, `steer.stop(e.friend)`, "e.lifetime = 5", `world.spawn { x = e.x, def = defs.thing.heavy }`,
		"for i = 1, 20 do e.friend.hp = i end e.hp = 1", "e.friend.hp = 1 for i = 1, 20 do e.hp = i end",
		`table.insert(state.log, world.count("thing") + #world.in_circle(e.x, e.y, 30, "thing"))`)
}

func (w *ruleWriter) statement(depth int) string {
	switch choice := w.IntN(10); {
	case w.isOdd():
		return fmt.Sprintf("if e.id %% %d == 0 then %s end", 1+w.IntN(20), w.sideEffect())
	case choice < 2:
		value := w.number(3)
		w.named++
		w.locals = append(w.locals, fmt.Sprint("v", w.named%4)) // so that some hide others
		return "local " + w.locals[len(w.locals)-1] + " = " + value
	case choice < 4 && depth > 0:
		text := "if " + w.condition(2) + " then\n" + w.block(depth-1) + w.pick("", "", "return\n")
		if w.IntN(3) == 0 {
			text += "elseif " + w.condition(2) + " then\n" + w.block(depth-1)
		}
		if w.IntN(2) == 0 {
			text += "else\n" + w.block(depth-1)
		}
		return text + "end"
	case choice < 6 && len(w.locals) > 0:
		return w.pick(w.locals...) + w.fill(3, " = N", ", e.F = N, N")
	}
	return w.fill(3, "e.F = N", "e.F = N", "e.F = N", "e.F, e.F = N, N", "e.F, e.F = both(N, N)", "e.hidden = not C", "e.mixed = N > 0 and N", "hurt(e, N)", "do local o = e o.F = N end")
}

func (w *ruleWriter) block(depth int) (text string) {
	outer := len(w.locals)
	for range 1 + w.IntN(2+depth) {
		text += w.statement(depth) + "\n"
	}
	w.locals = w.locals[:outer]
	return text
}

func randomRule(random *rand.Rand) string {
	w := &ruleWriter{Rand: random, oddness: []int{0, 5, 15, 30}[random.IntN(4)]}
	return "function(e)\n" + w.block(3) + "end"
}
