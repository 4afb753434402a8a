package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/content/text"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

func init() {
	register(script.Module{
		Doc: "The kernel: saved data, events, timers, rules and definitions.",
		Props: []script.Prop{
			{Name: "state", Type: "table", Doc: "The saved data of this game or mod. A value set at a file's top level is only a default: it never replaces an existing value.",
				Get: func(c script.Call) lua.LValue { return c.Owner().State }},
			{Name: "progress", Type: "table", Doc: "Like state, but kept between runs: high scores and unlocks. It cannot hold entities.",
				Get: func(c script.Call) lua.LValue { return c.Owner().Progress }},
			{Name: "tune", Type: "table", Doc: "The read-only values of this game's or mod's tuning.toml.",
				Get: func(c script.Call) lua.LValue { return c.Runtime.Owners.Tune(c.Owner()) }},
			{Name: "rules", Type: "table<string, function>", Doc: "Named functions that mods can wrap or replace. `function rules.name(...)` defines one, and `rules.name(...)` calls its whole chain.",
				Get: func(c script.Call) lua.LValue { return c.Runtime.Rules.Table() }},
			{Name: "defs", Type: "table<string, table<string, any>>", Doc: "The read-only definitions, as `defs[kind][id]`. Each has its `id` as a field.",
				Get: func(c script.Call) lua.LValue { return c.Runtime.Definitions.Table() }},
		},
		Funcs: []script.Func{
			{Name: "on", Sig: "event: string, handler: function", When: script.TopLevel, Call: on,
				Doc: "Adds a handler. The game's handlers run first, then each mod's in load order."},
			{Name: "emit", Sig: "event: string, ...: any", When: script.Changes, KeepsFields: true,
				Doc: "Queues an event. It is delivered when the current phase of the tick ends.",
				Call: func(c script.Call) int {
					c.Runtime.Events.Emit(c, ownEvent(c.Arg(1)), 2)
					return 0
				}},
			{Name: "after", Sig: "seconds: number, what: string|function, ...: any -> Timer", When: script.Changes, KeepsFields: true,
				Doc:  "Calls a function, or emits the event of that name, after some seconds of world time. The timer lasts through reloads, saves and rewinds.",
				Call: func(c script.Call) int { return after(c, nil) }},
			{Name: "wrap", Sig: "rule: string, wrapper: (fun(inner: function, ...: any): ...), order?: number", When: script.TopLevel,
				Doc: "Wraps a rule. A wrapper with a higher order (default 0) is further out, so it is called first. At equal orders, the later mod's is further out.",
				Call: func(c script.Call) int {
					c.Runtime.Rules.Wrap(declarer(c), c.Arg(1).String(), c.Arg(2).Func(), c.Arg(3).Or(0).Number())
					return 0
				}},
			{Name: "define", Sig: "kind: string, id: string, fields: table", When: script.TopLevel,
				Doc: "Adds a read-only definition. With `extends = id`, it inherits from another of its kind after all patches are applied.",
				Call: func(c script.Call) int {
					declarer(c)
					c.Runtime.Definitions.Define(c, c.Arg(1).String(), c.Arg(2).String(), c.Arg(3))
					return 0
				}},
			{Name: "patch", Sig: "kind: string, id: string, fields: table", When: script.TopLevel,
				Doc: "Changes a definition: records are merged, and lists are replaced.",
				Call: func(c script.Call) int {
					declarer(c)
					c.Runtime.Definitions.Patch(c, c.Arg(1), c.Arg(2), c.Arg(3))
					return 0
				}},
			{Name: "validate", Sig: "kind: string, check: (fun(def: any): string?, string?)", When: script.TopLevel,
				Doc: "Checks each definition of a kind once all are loaded. To refuse one, return the reason and the key at fault; the error names the line that wrote that key.",
				Call: func(c script.Call) int {
					c.Runtime.Definitions.CheckKind(declarer(c), c.Arg(1).String(), c.Arg(2).Func())
					return 0
				}},
			{Name: "class", Sig: "name: string -> table", When: script.TopLevel,
				Doc:  "Returns a metatable for methods. Its instances can be kept in state, and get the new methods on reload.",
				Call: func(c script.Call) int { return c.Return(c.Runtime.Classes.Declare(c, className(c.Arg(1)))) }},
			{Name: "cache", Sig: "-> table", When: script.Always,
				Doc:  "Returns a table for results that can be worked out again. Its contents are never saved, give no warning of hidden state, and may be gone in the next tick.",
				Call: func(c script.Call) int { return c.Return(c.Runtime.VM().NewCache()) }},
			{Name: "migrate", Sig: "version: integer, state?: fun(state: table), progress?: fun(progress: table)", When: script.TopLevel, Call: migrate,
				Doc: "Upgrades older data to a version. Each migration runs once, in order, at load or reload, before defaults are filled in. It never runs on new data."},
			{Name: "require", Sig: "module: string -> any", When: script.Always,
				Doc:  "Runs a module once and returns its result: one of your own (`a.b` is a/b.lua or a/b/init.lua), of a dependency (`thatmod.api`), of the game (`breakout.field`) or of `lib`.",
				Call: func(c script.Call) int { return c.Return(c.Runtime.Files.Require(c, c.Arg(1).String())) }},
			{Name: "tr", Sig: "text: string, ...: string|number -> string", When: script.Always, Call: translate,
				Doc: "Marks English text to be shown in the player's language, with `{1}`, `{2}`... for the values. Join the result to other text freely, but do not cut or measure it."},
			{Name: "warn", Sig: "message: string", When: script.Always,
				Doc: "Shows the game's author a warning, once, with its line. It makes `perigee check` fail.",
				Call: func(c script.Call) int {
					place := c.Place()
					c.Charge(500)
					c.Sim.Cue(sim.Warning{Error: fault.At(place.File, place.Line, "%s", c.Arg(1).Text())})
					return 0
				}},
		},
		Methods: []script.Func{
			{Name: "after", Sig: "seconds: number, what: string|function, ...: any -> Timer", When: script.Changes, KeepsFields: true,
				Doc:  "Like `after`, with this entity as the first argument. Destroying the entity cancels the timer.",
				Call: func(c script.Call) int { return after(c, c.Self()) }},
		},
		Types: []script.Type{{Name: "Timer", Doc: "A waiting event or call. It can be kept in state.", Ended: timerEnded, Methods: []script.Func{
			{Name: "cancel", When: script.Changes, KeepsFields: true, Doc: "Stops the timer, if it has not fired.",
				Call: func(c script.Call) int {
					c.Sim.Timers.Cancel(c.SelfID("Timer"))
					return 0
				}},
			{Name: "done", Sig: "-> boolean", When: script.Reads, Doc: "Returns whether it has fired or been cancelled.",
				Call: func(c script.Call) int { return c.Return(timerEnded(c.Runtime, c.SelfID("Timer"))) }},
			{Name: "remaining", Sig: "-> number?", When: script.Reads, Doc: "Returns the seconds left, or nil once it has fired or been cancelled.",
				Call: func(c script.Call) int {
					if seconds, waiting := c.Sim.Timers.Remaining(c.SelfID("Timer")); waiting {
						return c.Return(seconds)
					}
					return c.Return(nil)
				}},
		}}},
		Events: []script.Event{
			{Name: script.StartEvent, Doc: "Once, before the first tick of a game or mod, and again after a restart. A mod gets it when it first joins a run or a save."},
			{Name: sim.UIEvent, Sig: "dt: number", Doc: "Each tick, first. Declare widgets here. dt is as in `update`."},
			{Name: sim.UpdateEvent, Sig: "dt: number", Doc: "Each tick, after timers and before movement. dt is 1/60 s times `world.speed`."},
			{Name: sim.LateUpdateEvent, Sig: "dt: number", Doc: "Each tick, after movement and contacts, and before animation and cameras."},
			{Name: script.DrawEvent, Doc: "Each frame, between ticks. It may only read, and add to the picture with `draw`."},
			{Name: script.ReloadEvent, Doc: "After the files, mods or tunables have changed, and after loading a save that was made with other mods. An error here refuses the edit."},
			{Name: script.CheckEvent, Doc: "Once in `perigee check`, after the game has started. Report what you find with `warn`."},
		},
	})
}

// declarer returns the place of a declaration, and fails if a bot makes it.
func declarer(c script.Call) script.Place {
	place := c.Place()
	if c.Runtime.Owners.IsBot(place.Owner) {
		c.Fail("a bot may only play through its input")
	}
	return place
}

func className(a script.Arg) string {
	if a.String() == "" {
		a.Want("a name")
	}
	return a.String()
}

func on(c script.Call) int {
	name, place := c.Arg(1).String(), c.Place()
	if c.Runtime.Owners.IsBot(place.Owner) {
		c.Arg(1).Choice([]string{script.StartEvent, sim.UpdateEvent})
	}
	c.Runtime.Events.On(place, name, c.Arg(2).Func())
	return 0
}

var phaseEvents = []string{script.StartEvent, sim.UIEvent, sim.UpdateEvent, sim.LateUpdateEvent, script.DrawEvent, script.ReloadEvent}

// ownEvent reads the name of an event that a script may raise.
func ownEvent(a script.Arg) string {
	name := a.String()
	if slices.Contains(phaseEvents, name) || script.IsInternalEvent(name) {
		a.Fail("only the engine raises %q; choose another name", name)
	}
	return name
}

func after(c script.Call, subject *world.Entity) int {
	seconds := size(c.Arg(1))
	switch what := c.Arg(2); what.Value.Type() {
	case lua.LTFunction:
		return c.Return(c.Runtime.Events.After(c, seconds, script.CallEvent, subject, 2))
	case lua.LTString:
	default:
		what.Want("a function or the name of an event")
	}
	return c.Return(c.Runtime.Events.After(c, seconds, ownEvent(c.Arg(2)), subject, 3))
}

func timerEnded(rt *script.Runtime, id uint64) bool {
	_, waiting := rt.Sim.Timers.Remaining(id)
	return !waiting
}

func migrate(c script.Call) int {
	var steps [2]*lua.LFunction
	for i := range steps {
		if step := c.Arg(2 + i); !step.Nil() {
			steps[i] = step.Func()
		}
	}
	c.Runtime.Store.Migrate(c, c.Arg(1).Int(1, 1e9), steps[0], steps[1])
	return 0
}

func translate(c script.Call) int {
	values, length := make([]string, len(c.Rest(2))), len(c.Arg(1).Text())
	for i := range values {
		values[i] = c.Arg(2 + i).Text()
		length += len(values[i])
	}
	c.FitString(length)
	return c.Return(text.Phrase(c.Arg(1).String(), values...))
}
