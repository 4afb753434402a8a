package shell

import (
	"slices"

	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

// Controls returns a game's actions as the player has bound them.
func (d *Desk) Controls(id string, program *session.Program) input.Bindings {
	if len(d.Settings.Controls[id]) == 0 {
		return program.Sources.Actions
	}
	bindings := cloned(program.Sources.Actions)
	for action, controls := range d.Settings.Controls[id] {
		if _, exists := bindings[action]; exists {
			bindings[action] = controls
		}
	}
	return bindings
}

// reserved are the controls that the engine answers to in every game.
var reserved = []string{"backspace", "backquote", "pad_start", "pad_back", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12"}

// Rebind waits for a control, and binds it to an action in place of those on the same kind of device.
func (d *Desk) Rebind(card *Card, action string) {
	d.Capture(func(control string) {
		if slices.Contains(reserved, control) {
			d.Tell(phrase("{1} is kept for the engine", control))
			return
		}
		if control == "" {
			return
		}
		onPad := func(control string) bool { return input.DeviceOf(control) == input.Gamepad }
		kept := slices.DeleteFunc(slices.Clone(d.Controls(card.ID, card.Program)[action]), func(old string) bool { return onPad(old) == onPad(control) })
		d.ChangeSettings(func(s *session.Settings) {
			s.Controls[card.ID] = cloned(s.Controls[card.ID])
			s.Controls[card.ID][action] = append(kept, control)
		})
	})
}

// Capture hands the next control that is pressed to a function, in place of the launcher. Esc gives "".
func (d *Desk) Capture(take func(control string)) { d.capture = take }

// Capturing reports whether a control is being waited for.
func (d *Desk) Capturing() bool { return d.capture != nil }

func (d *Desk) captureControl(in *Input) bool {
	at := slices.IndexFunc(input.Controls, func(control string) bool { return in.Pressed(control) })
	if d.capture == nil || at < 0 {
		return false
	}
	take, control := d.capture, input.Controls[at]
	if d.capture = nil; control == "escape" {
		control = ""
	}
	take(control)
	d.mute(in.Hardware)
	return true
}
