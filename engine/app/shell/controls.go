package shell

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"perigee/engine/content/input"
	"perigee/engine/content/sign"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
)

// Controls returns a game's actions as the player has bound them.
func (p *Preferences) Controls(id string, program *session.Program) input.Scheme {
	return program.Sources.Scheme.With(p.Settings.Controls[id])
}

// reserved are the controls that the engine uses in every game.
var reserved = []string{"backspace", "backquote", "pad_start", "pad_back", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12"}

// Bind binds a control to an action, of [keyboard.N] unless the share is 0.
// It replaces the action's controls on the same kind of device: gamepad, or keyboard and mouse.
func (p *Preferences) Bind(card *Card, share int, action, control string) {
	onPad := func(control string) bool { return input.DeviceOf(control) == input.Gamepad }
	switch {
	case slices.Contains(reserved, control):
		p.notices.Tell(phrase("{1} is kept for the engine", sign.Of(control, nil).Name))
		return
	case share != 0 && onPad(control):
		p.notices.Tell(phrase("Every gamepad has the first player's buttons"))
		return
	}
	controls := slices.Clone(p.Controls(card.ID, card.Program).Share(share)[action])
	controls = slices.DeleteFunc(controls, func(old string) bool { return onPad(old) == onPad(control) })
	controls = append(controls, control)
	p.Change(func(s *session.Settings) {
		s.Controls[card.ID] = cloned(s.Controls[card.ID])
		s.Controls[card.ID][input.ShareKey(share, action)] = controls
	})
}

// actionsInBraces matches "{jump}" and "{left right}".
var actionsInBraces = regexp.MustCompile(`\{[^{}]+\}`)

// ControlLines returns the `controls` of a game's game.toml, translated, with icons in the place of actions in braces.
// It leaves out a line whose actions have no control on the device in use.
func (s *Shell) ControlLines(card *Card) (lines []string) {
	scheme, last := s.Preferences.Controls(card.ID, card.Program), s.Input.last
	unknown := func(action string) bool { return scheme.Actions[action] == nil && action != input.Menu }
	for _, line := range card.Program.Game.Controls {
		usable := true
		line = actionsInBraces.ReplaceAllStringFunc(cmp.Or(s.Library.locale()[line], line), func(braces string) string {
			actions := strings.Fields(strings.Trim(braces, "{}"))
			if len(actions) == 0 || slices.ContainsFunc(actions, unknown) {
				return braces
			}
			signs := sign.OfActions(scheme, actions, input.Player{Device: last.Device}, nil, last.Layout)
			usable = usable && len(signs) > 0
			return sign.Icons(signs)
		})
		if usable {
			lines = append(lines, line)
		}
	}
	return lines
}

// Layout returns the layout of the player's keyboard.
func (f *InputFilter) Layout() input.Layout { return f.last.Layout }

// tellControls lets the scripts name the player's own controls.
func (g *Game) tellControls(layout input.Layout) {
	if g.playedByPerson() {
		g.SetOutside(func(o *sim.Outside) { o.Rebound, o.Layout = maps.Clone(g.preferences.Settings.Controls[g.ID]), layout })
	}
}

// FreeSeats makes every player join again, with whichever device they like.
func (g *Game) FreeSeats() { g.seats = input.Seats{} }

// rumble passes a rumble on to the devices that it reaches, unless the player has asked for less shake.
func (s *Shell) rumble(g *Game, r input.Rumble) {
	if g == s.Game && g.playedByPerson() && !s.Preferences.Settings.Calm {
		s.Shakes = append(s.Shakes, g.seats.Shakes(r, s.Input.last)...)
	}
}
