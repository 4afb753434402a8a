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

func shellOf(c script.Call) *shell.Shell {
	s, ok := shell.LauncherService.Of(c)
	if !ok {
		c.Fail("the launcher needs a window; run `perigee` with no command")
	}
	return s
}

// launcherQuery declares a function that reads the shell. That may load a game, so the time is not charged to the launcher's scripts.
func launcherQuery(name, sig, doc string, answer func(script.Call, *shell.Shell) any) script.Func {
	return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Reads, Call: func(c script.Call) int {
		var result any
		c.Runtime.VM().WithoutTimeLimit(func() { result = answer(c, shellOf(c)) })
		return c.Return(result)
	}}
}

// request declares a function that acts on the shell once the launcher's tick has ended without an error.
func request(name, sig, doc string, prepare func(script.Call) shell.Request) script.Func {
	return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Changes, Call: func(c script.Call) int {
		c.Sim.Cue(prepare(c))
		return 0
	}}
}

// plainRequest declares a request with no arguments.
func plainRequest(name, doc string, act shell.Request) script.Func {
	return request(name, "", doc, func(script.Call) shell.Request { return act })
}

// whilePlaying skips a request if the game has been left by the time that it runs.
func whilePlaying(act shell.Request) shell.Request {
	return func(s *shell.Shell) {
		if s.Game != nil {
			act(s)
		}
	}
}

func shellProp(name, kind, doc string, get func(*shell.Shell) any) script.Prop {
	return script.Prop{Name: name, Type: kind, Doc: doc, Get: func(c script.Call) lua.LValue { return c.Runtime.ToLua(get(shellOf(c))) }}
}

func init() {
	register(script.Module{
		Name: "launcher", For: script.Launcher, Doc: "What only the launcher's scripts can do.",
		Props: []script.Prop{
			shellProp("playing", "string?", "The id of the paused game.", func(s *shell.Shell) any {
				if s.Game == nil {
					return nil
				}
				return s.Game.ID
			}),
			shellProp("leaves_to", `"launcher"|"desktop"|nil`, "Where leaving the game goes. It is nil on a web page, which cannot be left.", func(s *shell.Shell) any {
				if !s.SingleGame {
					return "launcher"
				}
				if runtime.GOOS == "js" {
					return nil
				}
				return "desktop"
			}),
			shellProp("problem", "string?", "Why the last game or save could not be started.", func(s *shell.Shell) any {
				if s.Problem == nil {
					return nil
				}
				return s.Problem.Detail()
			}),
		},
		Funcs: []script.Func{
			launcherQuery("games", "-> string[]", "Returns the games' ids.", func(_ script.Call, s *shell.Shell) any { return s.Library.GameIDs() }),
			launcherQuery("card", "game: string -> table", "Returns a game's title, description, controls, problem and whether it rewinds.", card),
			launcherQuery("saves", "game: string -> table[]", "Returns each slot with its time, seconds played, problem, and the mods that differ from now.", saves),
			{Name: "cover", Sig: "game: string, w: number, h: number -> boolean", When: script.InUI, Call: cover, Doc: "Shows a game's picture as a widget, if it has one."},
			request("preview", "game: string, x: number, y: number, w: number, h: number", "Has a game's bot play in an area of the screen, for this tick.", func(c script.Call) shell.Request {
				id, area := c.Arg(1).String(), rect(c, 2)
				return func(s *shell.Shell) { s.Preview.Show(id, area) }
			}),
			request("play", "game: string, slot?: string, match_mods?: boolean", "Starts a game, or goes on from a save.", func(c script.Call) shell.Request {
				id, slot, match := c.Arg(1).String(), optional(c.Arg(2)), c.Arg(3).Bool()
				return func(s *shell.Shell) { s.Launch(id, slot, match) }
			}),
			request("save", "slot: string", "Saves the paused game.", func(c script.Call) shell.Request {
				slot := session.Slots[c.Arg(1).Choice(session.Slots)]
				return whilePlaying(func(s *shell.Shell) { s.Game.SaveSlot(slot) })
			}),
			plainRequest("dismiss", "Forgets the problem.", func(s *shell.Shell) { s.Problem = nil }),
			plainRequest("resume", "Closes the pause menu.", func(s *shell.Shell) { s.Paused = false }),
			plainRequest("restart", "Starts the paused game afresh.", whilePlaying((*shell.Shell).Restart)),
			plainRequest("leave", "Leaves the paused game, with an autosave.", (*shell.Shell).Leave),
		},
	})
}

func card(c script.Call, s *shell.Shell) any {
	card := s.Library.Card(c.Arg(1).String())
	if card.Program == nil {
		return script.Table{"title": card.ID, "description": "", "controls": []string{}, "problem": card.Problem.Error()}
	}
	game := card.Program.Game
	return script.Table{"title": game.Title, "description": game.Description, "controls": game.Controls, "rewinds": game.Rewind}
}

func cover(c script.Call) int {
	card := shellOf(c).Library.Card(c.Arg(1).String())
	if card.Cover == nil {
		return c.Return(false)
	}
	look := drawlist.NewLook()
	look.Sprite = "(cover) " + card.ID
	c.Sim.Catalog.Sheets[look.Sprite] = drawlist.NewSheet(card.Cover, card.Cover.W, card.Cover.H)
	c.Sim.UI.Image(ui.Box{W: size(c.Arg(2)), H: size(c.Arg(3))}, look, geom.Vec{X: float64(card.Cover.W), Y: float64(card.Cover.H)})
	return c.Return(true)
}

func saves(c script.Call, s *shell.Shell) any {
	card := s.Library.Card(c.Arg(1).String())
	var slots []script.Table
	for _, name := range session.Slots {
		slot := script.Table{"slot": name}
		if save, used := s.Library.Saves(card)[name]; used && save.Problem != nil {
			slot["problem"] = save.Problem.Error()
		} else if used && card.Program != nil {
			slot["written"], slot["seconds"] = save.Written, save.Tick/world.TickRate
			slot["when"] = time.Unix(save.Written, 0).Format("2006-01-02 15:04")
			slot["mods"] = differingMods(save.Mods, card.Program.Versions())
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
