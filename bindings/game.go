package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
)

func init() {
	register(script.Module{
		Name: "game", Doc: "The game that is running.",
		Props: []script.Prop{
			{Name: "id", Type: "string", Steady: true, Doc: "The name of its folder or file.",
				Get: func(c script.Call) lua.LValue { return lua.LString(c.Runtime.Game.Name) }},
			{Name: "tick", Type: "integer", Steady: true, Doc: "The number of the tick: 1 in the first update. A restart does not reset it.",
				Get: func(c script.Call) lua.LValue { return lua.LNumber(c.Sim.Tick) }},
			{Name: "width", Type: "integer", Steady: true, Doc: "The width of the screen, from game.toml.",
				Get: func(c script.Call) lua.LValue { return lua.LNumber(c.Sim.Game.Width) }},
			{Name: "height", Type: "integer", Steady: true, Doc: "The height of the screen, from game.toml.",
				Get: func(c script.Call) lua.LValue { return lua.LNumber(c.Sim.Game.Height) }},
			{Name: "state", Type: "table", Steady: true, Doc: "The game's state, for mods and bots.",
				Get: func(c script.Call) lua.LValue { return c.Runtime.Owners.All()[0].State }},
			{Name: "tune", Type: "table", Steady: true, Doc: "The game's tunables, for mods and bots.",
				Get: func(c script.Call) lua.LValue { return c.Runtime.Owners.Tune(c.Runtime.Owners.All()[0]) }},
			{Name: "mods", Type: "table<string, string>", Doc: "The versions of the running mods, by name.",
				Get: func(c script.Call) lua.LValue {
					versions := script.Table{}
					for _, m := range c.Runtime.Mods {
						versions[m.Name] = m.Version
					}
					c.Charge(len(versions))
					return c.Runtime.ToLua(versions)
				}},
			{Name: "outcome", Type: `"won"|"lost"|nil`, Steady: true, Doc: "The outcome given to `game.report` since the last restart.",
				Get: func(c script.Call) lua.LValue { return c.Runtime.ToLua(orNil(c.Sim.Outcome)) }},
		},
		Funcs: []script.Func{
			{Name: "restart", When: script.Changes, Doc: "At the end of the tick, clears entities, timers and every state, then sends `start` again. Progress stays.",
				Call: restartGame},
			{Name: "report", Sig: `outcome: "won"|"lost"`, When: script.Changes, Doc: "Says how the game ended. A headless run stops there; a game in a window continues.",
				Call: func(c script.Call) int {
					outcomes := []string{"won", "lost"}
					c.Sim.Outcome = outcomes[c.Arg(1).Choice(outcomes)]
					return 0
				}},
			{Name: "quit", When: script.Changes, Doc: "Leaves the game at the end of the tick. A game started from the launcher returns to it.",
				Call: func(c script.Call) int {
					c.Sim.Cue(sim.Quit{})
					return 0
				}},
		},
	})
}
