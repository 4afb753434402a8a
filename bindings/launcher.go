package bindings

import (
	"maps"
	"runtime"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/app/shell"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
	"perigee/engine/sim/ui"
	"perigee/engine/sim/world"
)

func deskOf(c script.Call) *shell.Desk {
	d, ok := c.Runtime.Services.(*shell.Desk)
	if !ok {
		c.Fail("the launcher needs a window; run `perigee` with no command")
	}
	return d
}

// asks declares a function that reads the desk. Reading may load a game, which is not the launcher's time to answer for.
func asks(name, sig, doc string, answer func(script.Call, *shell.Desk) any) script.Func {
	return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Reads, Call: func(c script.Call) int {
		var result any
		c.Runtime.VM().WithoutTimeLimit(func() { result = answer(c, deskOf(c)) })
		return c.Return(result)
	}}
}

// request declares a function that acts on the desk once the launcher's tick has ended well.
func request(name, sig, doc string, prepare func(script.Call) shell.Request) script.Func {
	return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Changes, Call: func(c script.Call) int {
		c.Sim.Cue(prepare(c))
		return 0
	}}
}

// order is a request with no arguments.
func order(name, doc string, act shell.Request) script.Func {
	return request(name, "", doc, func(script.Call) shell.Request { return act })
}

// whilePlaying passes over a request that has outlived its game.
func whilePlaying(act shell.Request) shell.Request {
	return func(d *shell.Desk) {
		if d.Game != nil {
			act(d)
		}
	}
}

func deskProp(name, kind, doc string, get func(*shell.Desk) any) script.Prop {
	return script.Prop{Name: name, Type: kind, Doc: doc, Get: func(c script.Call) lua.LValue { return c.Runtime.ToLua(get(deskOf(c))) }}
}

func init() {
	register(script.Module{
		Name: "launcher", For: script.Launcher, Doc: "What only the launcher's scripts can do.",
		Props: []script.Prop{
			deskProp("playing", "string?", "The id of the paused game.", func(d *shell.Desk) any {
				if d.Game == nil {
					return nil
				}
				return d.Game.ID
			}),
			deskProp("leaves_to", `"launcher"|"desktop"|nil`, "Where leaving the game goes. A web page has nowhere.", func(d *shell.Desk) any {
				if !d.Alone {
					return "launcher"
				}
				if runtime.GOOS == "js" {
					return nil
				}
				return "desktop"
			}),
			deskProp("problem", "string?", "Why the last game or save could not be started.", func(d *shell.Desk) any {
				if d.Problem == nil {
					return nil
				}
				return d.Problem.Detail()
			}),
		},
		Funcs: []script.Func{
			asks("games", "-> string[]", "Returns the games' ids.", func(_ script.Call, d *shell.Desk) any { return d.GameIDs() }),
			asks("card", "game: string -> table", "Returns a game's title, description, controls, problem and whether it rewinds.", card),
			asks("saves", "game: string -> table[]", "Returns each slot with its time, seconds played, problem, and the mods that differ from now.", saves),
			{Name: "cover", Sig: "game: string, w: number, h: number -> boolean", When: script.InUI, Call: cover, Doc: "Shows a game's picture as a widget, if it has one."},
			request("preview", "game: string, x: number, y: number, w: number, h: number", "Has a game's bot play in an area of the screen, for this tick.", func(c script.Call) shell.Request {
				id, area := c.Arg(1).String(), rect(c, 2)
				return func(d *shell.Desk) { d.Preview(id, area) }
			}),
			request("play", "game: string, slot?: string, match_mods?: boolean", "Starts a game, or goes on from a save.", func(c script.Call) shell.Request {
				id, slot, match := c.Arg(1).String(), optional(c.Arg(2)), c.Arg(3).Bool()
				return func(d *shell.Desk) { d.Launch(id, slot, match) }
			}),
			request("save", "slot: string", "Saves the paused game.", func(c script.Call) shell.Request {
				slot := session.Slots[c.Arg(1).Choice(session.Slots)]
				return whilePlaying(func(d *shell.Desk) { d.SaveSlot(slot) })
			}),
			order("dismiss", "Forgets the problem.", func(d *shell.Desk) { d.Problem = nil }),
			order("resume", "Closes the pause menu.", func(d *shell.Desk) { d.Paused = false }),
			order("restart", "Starts the paused game afresh.", whilePlaying((*shell.Desk).Restart)),
			order("leave", "Leaves the paused game, with an autosave.", (*shell.Desk).Leave),
		},
	})
}

func card(c script.Call, d *shell.Desk) any {
	card := d.Card(c.Arg(1).String())
	if card.Program == nil {
		return script.Table{"title": card.ID, "description": "", "controls": []string{}, "problem": card.Problem.Error()}
	}
	game := card.Program.Game
	return script.Table{"title": game.Title, "description": game.Description, "controls": game.Controls, "rewinds": game.Rewind}
}

func cover(c script.Call) int {
	card := deskOf(c).Card(c.Arg(1).String())
	if card.Cover == nil {
		return c.Return(false)
	}
	look := drawlist.NewLook()
	look.Sprite = "(cover) " + card.ID
	c.Sim.Catalog.Sheets[look.Sprite] = drawlist.NewSheet(card.Cover, card.Cover.W, card.Cover.H)
	c.Sim.UI.Image(ui.Box{W: size(c.Arg(2)), H: size(c.Arg(3))}, look, geom.Vec{X: float64(card.Cover.W), Y: float64(card.Cover.H)})
	return c.Return(true)
}

func saves(c script.Call, d *shell.Desk) any {
	card := d.Card(c.Arg(1).String())
	var slots []script.Table
	for _, name := range session.Slots {
		slot := script.Table{"slot": name}
		if save, used := d.Saves(card)[name]; used && save.Problem != nil {
			slot["problem"] = save.Problem.Error()
		} else if used && card.Program != nil {
			slot["written"], slot["seconds"] = save.Written, save.Tick/world.TickRate
			slot["when"], slot["mods"] = time.Unix(save.Written, 0).Format("2006-01-02 15:04"), differingMods(save.Mods, card.Program.Versions())
		}
		slots = append(slots, slot)
	}
	return slots
}

func differingMods(then, now map[string]string) (mods []script.Table) {
	both := maps.Clone(now)
	maps.Copy(both, then)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		if then[name] != now[name] {
			mods = append(mods, script.Table{"name": name, "saved": orNil(then[name]), "now": orNil(now[name])})
		}
	}
	return mods
}
