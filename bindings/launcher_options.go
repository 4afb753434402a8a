package bindings

import (
	"reflect"
	"slices"
	"strings"

	"perigee/engine/app/shell"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
)

// options gives each of the player's settings by name, as a pointer.
var options = map[string]func(*session.Settings) any{
	"volume":       func(s *session.Settings) any { return &s.Volume },
	"music_volume": func(s *session.Settings) any { return &s.MusicVolume },
	"sound_volume": func(s *session.Settings) any { return &s.SoundVolume },
	"render_scale": func(s *session.Settings) any { return &s.RenderScale },
	"sensitivity":  func(s *session.Settings) any { return &s.Sensitivity },
	"fullscreen":   func(s *session.Settings) any { return &s.Fullscreen },
	"calm":         func(s *session.Settings) any { return &s.Calm },
	"language":     func(s *session.Settings) any { return &s.Language },
}

func init() {
	register(script.Module{
		Name: "launcher", For: script.Launcher,
		Props: []script.Prop{deskProp("capturing", "boolean", "Whether `rebind` is waiting for a control.", func(d *shell.Desk) any { return d.Capturing() })},
		Funcs: []script.Func{
			asks("option", "name: string -> any", "Returns one of the player's options.", func(c script.Call, d *shell.Desk) any {
				_, in := script.Key(c.Arg(1), "option", options)
				return reflect.ValueOf(in(d.Settings)).Elem().Interface()
			}),
			request("set_option", "name: string, value: any", "Changes an option, and keeps it.", setOption),
			asks("languages", "game?: string -> table[]", "Returns the languages that the launcher, a game and its mods have, each with its code and name.", languageList),
			asks("actions", "game: string -> table[]", "Returns a game's own actions, each with its keys and its gamepad buttons.", actionList),
			request("rebind", "game: string, action: string", "Binds the next key or button that is pressed. Esc cancels.", func(c script.Call) shell.Request {
				id, action := c.Arg(1).String(), c.Arg(2).String()
				return func(d *shell.Desk) { d.Rebind(d.Card(id), action) }
			}),
			request("reset_controls", "game: string", "Puts back the game's own bindings.", func(c script.Call) shell.Request {
				id := c.Arg(1).String()
				return func(d *shell.Desk) { d.ChangeSettings(func(s *session.Settings) { delete(s.Controls, id) }) }
			}),
			order("stop_capturing", "Gives up waiting for a control.", func(d *shell.Desk) { d.Capture(nil) }),
		},
	})
}

func setOption(c script.Call) shell.Request {
	_, in := script.Key(c.Arg(1), "option", options)
	var value any
	switch in(deskOf(c).Settings).(type) {
	case *float64:
		value = c.Arg(2).Between(0, 10)
	case *bool:
		value = c.Arg(2).Bool()
	default:
		value = c.Arg(2).String()
	}
	return func(d *shell.Desk) {
		d.ChangeSettings(func(s *session.Settings) { reflect.ValueOf(in(s)).Elem().Set(reflect.ValueOf(value)) })
	}
}

func languageList(c script.Call, d *shell.Desk) any {
	var card *shell.Card
	if !c.Arg(1).Nil() {
		card = d.Card(c.Arg(1).String())
	}
	var languages []script.Table
	for _, language := range d.Languages(card) {
		languages = append(languages, script.Table{"code": language.Code, "name": language.Name})
	}
	return languages
}

func actionList(c script.Call, d *shell.Desk) any {
	var actions []script.Table
	card := d.Card(c.Arg(1).String())
	if card.Program == nil {
		return actions
	}
	bindings := d.Controls(card.ID, card.Program)
	for _, name := range slices.DeleteFunc(bindings.Actions(), func(name string) bool { return strings.HasPrefix(name, "ui_") }) {
		var keys, buttons []string
		for _, control := range bindings[name] {
			if input.DeviceOf(control) == input.Gamepad {
				buttons = append(buttons, control)
			} else {
				keys = append(keys, control)
			}
		}
		actions = append(actions, script.Table{"name": name, "keys": keys, "buttons": buttons})
	}
	return actions
}
