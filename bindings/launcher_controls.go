package bindings

import (
	"perigee/engine/app/shell"
	"perigee/engine/content/input"
	"perigee/engine/content/sign"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
)

func init() {
	register(script.Module{
		Name: "launcher", For: script.Launcher,
		Props: []script.Prop{shellProp("capturing", "boolean", "Whether `rebind` is waiting for a control.", func(s *shell.Shell) any { return s.Input.Capturing() })},
		Funcs: []script.Func{
			launcherQuery("actions", "game: string -> table[]",
				"Returns the actions that a game is played with, each with its keys, its gamepad buttons and its clashes. One of `[keyboard.N]` has N as its `share`.", actionList),
			request("rebind", "game: string, action: string, share?: integer", "Binds the next key or button that is pressed. Esc cancels.", func(c script.Call) shell.Request {
				id, action, share := c.Arg(1).String(), c.Arg(2).String(), c.Arg(3).Or(0).Int(0, 99)
				return func(s *shell.Shell) {
					card := s.Library.Card(id)
					s.Input.Capture(func(control string) { s.Preferences.Bind(card, share, action, control) })
				}
			}),
			request("reset_controls", "game: string", "Puts back the game's own bindings.", func(c script.Call) shell.Request {
				id := c.Arg(1).String()
				return func(s *shell.Shell) {
					s.Preferences.Change(func(settings *session.Settings) { delete(settings.Controls, id) })
				}
			}),
			plainRequest("stop_capturing", "Gives up waiting for a control.", func(s *shell.Shell) { s.Input.Capture(nil) }),
			plainRequest("free_seats", "Makes the paused game's players join again, with whichever devices they like.", func(s *shell.Shell) {
				if s.Game != nil {
					s.Game.FreeSeats()
				}
			}),
		},
	})
}

func actionList(c script.Call, s *shell.Shell) any {
	var actions []script.Table
	card := s.Library.Card(c.Arg(1).String())
	if card.Program == nil {
		return actions
	}
	scheme, layout := s.Preferences.Controls(card.ID, card.Program), s.Input.Layout()
	for _, share := range append([]int{0}, scheme.ShareNumbers()...) {
		for _, name := range scheme.Share(share).Actions() {
			if !input.IsGameAction(name) {
				continue
			}
			var keys, buttons []string
			for _, control := range scheme.Share(share)[name] {
				if input.DeviceOf(control) == input.Gamepad {
					buttons = append(buttons, control)
				} else {
					keys = append(keys, control)
				}
			}
			var clashes []script.Table
			for _, clash := range scheme.Clashes(share, name, card.Program.Sources.Scheme) {
				clashes = append(clashes, script.Table{"icon": sign.Of(clash.Control, layout).Icon(), "name": clash.Action, "share": orNil(clash.Share)})
			}
			actions = append(actions, script.Table{"name": name, "share": orNil(share), "keys": keys, "buttons": buttons, "clashes": clashes})
		}
	}
	return actions
}
