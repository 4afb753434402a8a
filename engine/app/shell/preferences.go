package shell

import (
	"bytes"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

// Preferences holds the player's settings, and stores each change.
type Preferences struct {
	Settings *session.Settings

	home           *session.Home
	notices        *Notices
	file           fileWatch
	changedOutside bool
}

func readPreferences(home *session.Home, notices *Notices, watch Watch) *Preferences {
	p := &Preferences{home: home, notices: notices, file: fileWatch{watch: watch}}
	if home.Dir != "" {
		p.file.follow([]string{home.SettingsPath()})
	}
	settings, err := home.ReadSettings()
	if err != nil {
		notices.Warn(err)
	}
	p.Settings = settings
	return p
}

// close tries once more to store what could not be stored before.
func (p *Preferences) close() {
	p.file.stop()
	p.sync()
}

// Change edits the settings and stores them.
func (p *Preferences) Change(edit func(*session.Settings)) {
	edit(p.Settings)
	p.sync()
}

// sync stores this window's changes, and takes in those of other processes.
func (p *Preferences) sync() {
	before := codec.Encode(p.Settings)
	if err := p.home.SyncSettings(p.Settings); err != nil {
		p.notices.Warn(err)
	}
	if !bytes.Equal(before, codec.Encode(p.Settings)) {
		p.changedOutside = true
	}
}

// refresh reports whether another process has changed the settings since the last call.
func (p *Preferences) refresh() bool {
	if p.file.changed() {
		p.sync()
	}
	changed := p.changedOutside
	p.changedOutside = false
	return changed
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
