package input

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// Scheme is all the bindings of a game.
type Scheme struct {
	Actions Bindings
	// Shares are the keys of further players on the same keyboard, by the N of [keyboard.N].
	Shares map[string]Bindings
	Touch  TouchControls
}

// ShareKey is the name under which a player's settings keep an action of [keyboard.N]. For share 0 it is the action.
func ShareKey(share int, action string) string {
	if share == 0 {
		return action
	}
	return fmt.Sprintf("keyboard.%d.%s", share, action)
}

// Share returns the bindings of [keyboard.N], or the main ones for 0.
func (s Scheme) Share(share int) Bindings {
	if share == 0 {
		return s.Actions
	}
	return s.Shares[strconv.Itoa(share)]
}

// ShareNumbers returns the N of each [keyboard.N], in order.
func (s Scheme) ShareNumbers() (numbers []int) {
	for _, name := range slices.Sorted(maps.Keys(s.Shares)) {
		n, _ := strconv.Atoi(name) // game.toml has been checked
		numbers = append(numbers, n)
	}
	return numbers
}

// With returns the scheme as a player has rebound it. The changes are by ShareKey.
func (s Scheme) With(changes Bindings) Scheme {
	if len(changes) == 0 {
		return s
	}
	rebound := func(share int) Bindings {
		own := maps.Clone(s.Share(share))
		for action := range own {
			if controls, changed := changes[ShareKey(share, action)]; changed {
				own[action] = controls
			}
		}
		return own
	}
	changed := Scheme{Actions: rebound(0), Shares: map[string]Bindings{}, Touch: s.Touch}
	for _, share := range s.ShareNumbers() {
		changed.Shares[strconv.Itoa(share)] = rebound(share)
	}
	return changed
}

// Binds reports whether a control triggers an action that the game is played with.
func (b Bindings) Binds(control string) bool { return b.bindsAny(control, IsGameAction) }

func (b Bindings) bindsAny(control string, counts func(action string) bool) bool {
	for action, controls := range b {
		if counts(action) && slices.Contains(controls, control) {
			return true
		}
	}
	return false
}

// lent reports whether a key belongs to one of the players who share the keyboard.
func (s Scheme) lent(control string, players []Player) bool {
	return slices.ContainsFunc(players, func(p Player) bool { return p.Share != 0 && s.Share(p.Share).Binds(control) })
}

// Clash is another action that one of an action's controls triggers too.
type Clash struct {
	Control, Action string
	Share           int
}

// Clashes returns the clashes of an action that a player has made. Those that the game's own scheme has are meant.
func (s Scheme) Clashes(share int, action string, own Scheme) (clashes []Clash) {
	for _, control := range s.Share(share)[action] {
		for _, otherShare := range append([]int{0}, s.ShareNumbers()...) {
			for _, other := range s.Share(otherShare).Actions() {
				both := func(in Scheme) bool {
					return slices.Contains(in.Share(share)[action], control) && slices.Contains(in.Share(otherShare)[other], control)
				}
				if (other != action || otherShare != share) && IsGameAction(other) && both(s) && !both(own) {
					clashes = append(clashes, Clash{control, other, otherShare})
				}
			}
		}
	}
	return clashes
}

// Menu stands in for an action where a sign is asked for. It is whatever opens the pause menu.
const Menu = "ui_menu"

// Control returns the first of an action's controls on a player's device, or "". The keyboard and the mouse stand in for each other.
func (s Scheme) Control(action string, p Player, all []Player) string {
	controls := s.Share(p.Share)[action]
	if action == Menu {
		controls = []string{"escape", "pad_start"}
	}
	standIn := ""
	for _, control := range controls {
		switch device := DeviceOf(control); {
		case p.Share == 0 && IsGameAction(action) && s.lent(control, all):
		case device == p.Device:
			return control
		case device != Gamepad && p.Device != Gamepad:
			standIn = cmp.Or(standIn, control)
		}
	}
	return standIn
}
