package bindings

import (
	"reflect"

	"perigee/engine/app/shell"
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
		Funcs: []script.Func{
			launcherQuery("option", "name: string -> any", "Returns one of the player's options.", func(c script.Call, s *shell.Shell) any {
				_, field := script.Key(c.Arg(1), "option", options)
				return reflect.ValueOf(field(s.Preferences.Settings)).Elem().Interface()
			}),
			request("set_option", "name: string, value: any", "Changes an option, and keeps it.", setOption),
			launcherQuery("languages", "game?: string -> table[]", "Returns the languages that the launcher, a game and its mods have, each with its code and name.", languageList),
		},
	})
}

func setOption(c script.Call) shell.Request {
	_, field := script.Key(c.Arg(1), "option", options)
	var value any
	switch field(shellOf(c).Preferences.Settings).(type) {
	case *float64:
		value = c.Arg(2).Between(0, 10)
	case *bool:
		value = c.Arg(2).Bool()
	default:
		value = c.Arg(2).String()
	}
	return func(s *shell.Shell) {
		s.Preferences.Change(func(settings *session.Settings) { reflect.ValueOf(field(settings)).Elem().Set(reflect.ValueOf(value)) })
	}
}

func languageList(c script.Call, s *shell.Shell) any {
	var card *shell.Card
	if !c.Arg(1).Nil() {
		card = s.Library.Card(c.Arg(1).String())
	}
	var languages []script.Table
	for _, language := range s.Library.Languages(card) {
		languages = append(languages, script.Table{"code": language.Code, "name": language.Name})
	}
	return languages
}
