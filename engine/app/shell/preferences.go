package shell

import (
	"slices"

	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

// Preferences holds the player's settings, and stores each change.
type Preferences struct {
	Settings *session.Settings

	home    *session.Home
	notices *Notices
}

func readPreferences(home *session.Home, notices *Notices) *Preferences {
	settings, err := home.ReadSettings()
	if err != nil {
		notices.Warn(err)
	}
	return &Preferences{Settings: settings, home: home, notices: notices}
}

// Change edits the settings and stores them.
func (p *Preferences) Change(edit func(*session.Settings)) {
	edit(p.Settings)
	if err := p.home.WriteSettings(p.Settings); err != nil {
		p.notices.Warn(err)
	}
}

// Controls returns a game's actions as the player has bound them.
func (p *Preferences) Controls(id string, program *session.Program) input.Bindings {
	if len(p.Settings.Controls[id]) == 0 {
		return program.Sources.Actions
	}
	bindings := cloned(program.Sources.Actions)
	for action, controls := range p.Settings.Controls[id] {
		if _, exists := bindings[action]; exists {
			bindings[action] = controls
		}
	}
	return bindings
}

// reserved are the controls that the engine uses in every game.
var reserved = []string{"backspace", "backquote", "pad_start", "pad_back", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12"}

// Bind binds a control to an action. It replaces the action's controls on the same kind of device: gamepad, or keyboard and mouse.
func (p *Preferences) Bind(card *Card, action, control string) {
	if slices.Contains(reserved, control) {
		p.notices.Tell(phrase("{1} is kept for the engine", control))
		return
	}
	onPad := func(control string) bool { return input.DeviceOf(control) == input.Gamepad }
	controls := slices.Clone(p.Controls(card.ID, card.Program)[action])
	controls = slices.DeleteFunc(controls, func(old string) bool { return onPad(old) == onPad(control) })
	controls = append(controls, control)
	p.Change(func(s *session.Settings) {
		s.Controls[card.ID] = cloned(s.Controls[card.ID])
		s.Controls[card.ID][action] = controls
	})
}
