package bindings

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/app/shell"
	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/ui"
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
				if s.OnWeb {
					return nil
				}
				return "desktop"
			}),
			shellProp("prompt", `"start"|"restart"|nil`, "What to show in place of the pause menu.", func(s *shell.Shell) any { return orNil(string(s.Prompt)) }),
			shellProp("on_web", "boolean", "Whether this is a web page, which has no mods folder.", func(s *shell.Shell) any { return s.OnWeb }),
			shellProp("problem", "string?", "Why the last game or save could not be started.", func(s *shell.Shell) any {
				if s.Problem == nil {
					return nil
				}
				return s.Problem.Detail()
			}),
		},
		Funcs: []script.Func{
			launcherQuery("games", "-> string[]", "Returns the games' ids.", func(_ script.Call, s *shell.Shell) any { return s.Library.GameIDs() }),
			launcherQuery("card", "game: string -> table", "Returns a game's title, description, controls, problem, and which parts of the pause menu apply to it.", card),
			launcherQuery("entries", "-> table[]", "Returns the paused game's own entries for the menu, each with its id, label and question.", menuEntries),
			request("choose_entry", "id: string", "Closes the pause menu, and tells the game.", func(c script.Call) shell.Request {
				id := c.Arg(1).String()
				return whilePlaying(func(s *shell.Shell) { s.ChooseEntry(id) })
			}),
			{Name: "cover", Sig: "game: string, w: number, h: number -> boolean", When: script.InUI, Call: cover, Doc: "Shows a game's picture as a widget, if it has one."},
			request("preview", "game: string, x: number, y: number, w: number, h: number", "Has a game's bot play in an area of the screen, for this tick.", func(c script.Call) shell.Request {
				id, area := c.Arg(1).String(), rect(c, 2)
				return func(s *shell.Shell) { s.Preview.Show(id, area) }
			}),
			request("play", "game: string, slot?: string, match_mods?: boolean", "Starts a game, or goes on from a save.", func(c script.Call) shell.Request {
				id, slot, match := c.Arg(1).String(), optional(c.Arg(2)), c.Arg(3).Bool()
				return func(s *shell.Shell) { s.Launch(id, slot, match) }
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
	inSpace := s.Game == nil || sim.Space.Of(s.Game.Now.Sim).Save() != nil || len(s.Game.Now.Runtime.Definitions.IDs("model")) > 0
	return script.Table{
		"title": game.Title, "description": game.Description, "controls": s.ControlLines(card), "rewinds": game.Rewind, "players": game.Players,
		"quick_save": game.Shell.QuickSave, "restart": game.Shell.Restart, "slots": game.Shell.Slots,
		"moddable": !s.OnWeb || len(card.Program.Mods) > 0, "in_3d": inSpace, "looks": inSpace || s.Game.Now.Sim.Captured,
	}
}

func menuEntries(_ script.Call, s *shell.Shell) any {
	entries := []script.Table{}
	if s.Game == nil {
		return entries
	}
	byOrder := func(a, b sim.MenuEntry) int { return cmp.Compare(a.Order, b.Order) }
	for _, entry := range slices.SortedStableFunc(slices.Values(s.Game.Now.Sim.Menu), byOrder) {
		if slices.Contains(s.Game.Now.Sim.MenuHidden, entry.ID) {
			continue
		}
		entries = append(entries, script.Table{"id": entry.ID, "label": entry.Label, "question": orNil(entry.Question)})
	}
	return entries
}

func cover(c script.Call) int {
	card := shellOf(c).Library.Card(c.Arg(1).String())
	return c.Return(showPicture(c, "(cover) "+card.ID, card.Cover, 2))
}

// showPicture declares a widget whose size is in two arguments, and reports whether there was a picture to show.
func showPicture(c script.Call, sprite string, picture *asset.Image, sizeAt int) bool {
	if picture == nil {
		return false
	}
	if sheet := c.Sim.Catalog.Sheets[sprite]; sheet == nil || sheet.Image != picture {
		c.Sim.Catalog.Sheets[sprite] = drawlist.NewSheet(picture, picture.W, picture.H)
	}
	look := drawlist.NewLook()
	look.Sprite = sprite
	c.Sim.UI.Image(ui.Box{W: size(c.Arg(sizeAt)), H: size(c.Arg(sizeAt + 1))}, look, geom.Vec{X: float64(picture.W), Y: float64(picture.H)})
	return true
}
