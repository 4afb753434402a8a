package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/desk"
	"perigee/engine/host"
	"perigee/engine/script"
)

func deskOf(c script.Call) *desk.Desk {
	d, ok := c.Runtime.Services.(*desk.Desk)
	if !ok {
		c.Fail("the launcher needs a window; run `perigee` with no command")
	}
	return d
}

// request declares a function that acts on the desk once the launcher's tick has ended well.
func request(name, sig, doc string, prepare func(script.Call) desk.Request) script.Func {
	return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Changes, Call: func(c script.Call) int {
		c.Sim.Cue(prepare(c))
		return 0
	}}
}

func init() {
	register(script.Module{
		Name: "launcher", For: script.Launcher, Doc: "What only the launcher can do.",
		Props: []script.Prop{{Name: "playing", Type: "string?", Doc: "The id of the paused game.", Get: func(c script.Call) lua.LValue {
			if g := deskOf(c).Game; g != nil {
				return lua.LString(g.ID)
			}
			return lua.LNil
		}}},
		Funcs: []script.Func{
			{Name: "games", Sig: "-> string[]", When: script.Reads, Doc: "Returns the games' ids.", Call: func(c script.Call) int { return c.Return(deskOf(c).GameIDs()) }},
			request("play", "game: string", "Starts a game.", func(c script.Call) desk.Request {
				id := c.Arg(1).String()
				return func(d *desk.Desk) {
					if err := d.Play(d.Card(id).Project, host.Options{Choices: d.Settings.Choices(id), Seed: 1}); err != nil {
						d.Refuse(err)
					}
				}
			}),
			request("resume", "", "Closes the pause menu.", func(script.Call) desk.Request { return func(d *desk.Desk) { d.Paused = false } }),
			request("leave", "", "Leaves the paused game, with an autosave.", func(script.Call) desk.Request { return (*desk.Desk).Leave }),
		},
	})
}
