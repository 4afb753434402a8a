package config

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
)

// CheckActions lowers the case of the controls in the document's [actions], and refuses unknown ones.
func (d *Document) CheckActions(actions input.Bindings) error {
	return d.checkBindings(actions, "actions")
}

func (d *Document) checkBindings(bindings input.Bindings, table ...string) error {
	for _, action := range bindings.Actions() {
		for i, control := range bindings[action] {
			bindings[action][i] = strings.ToLower(control)
			if !slices.Contains(input.Controls, bindings[action][i]) {
				return d.Errorf(append(table, action), "%s; docs/input.md lists them", fault.Unknown("control", control, input.Controls))
			}
		}
	}
	return nil
}

// checkControls checks [actions], [keyboard.N] and [touch].
func (d *Document) checkControls(g *Game) error {
	if err := d.CheckActions(g.Actions); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(g.Keyboard)) {
		if err := d.checkShare(g, name); err != nil {
			return err
		}
	}
	if g.Touch == nil {
		return nil
	}
	return d.checkTouch(g)
}

func (d *Document) checkAction(g *Game, action string, key ...string) error {
	if known := input.Combine(g.Actions).Actions(); !slices.Contains(known, action) {
		return d.Errorf(key, "%s; actions are named under [actions]", fault.Unknown("action", action, known))
	}
	return nil
}

func (d *Document) checkShare(g *Game, name string) error {
	n, _ := strconv.Atoi(name)
	if n < 2 || n > g.Players || strconv.Itoa(n) != name {
		return d.Errorf([]string{"keyboard", name}, "[keyboard.N] needs an N from 2 up to `players`, which is %d", g.Players)
	}
	share := g.Keyboard[name]
	if err := d.checkBindings(share, "keyboard", name); err != nil {
		return err
	}
	canJoin := false
	for _, action := range share.Actions() {
		if err := d.checkAction(g, action, "keyboard", name, action); err != nil {
			return err
		}
		for _, control := range share[action] {
			if input.DeviceOf(control) == input.Gamepad {
				return d.Errorf([]string{"keyboard", name, action}, "%s is no key; each gamepad uses [actions]", control)
			}
			canJoin = canJoin || !g.Actions.Binds(control)
		}
	}
	if !canJoin {
		return d.Errorf([]string{"keyboard", name}, "[keyboard.%d] needs a key that [actions] does not use, for its player to join with", n)
	}
	return nil
}

func (d *Document) checkTouch(g *Game) error {
	for i, stick := range []input.TouchStick{g.Touch.Stick, g.Touch.RightStick} {
		for _, action := range slices.DeleteFunc(stick.Actions(), func(action string) bool { return action == "" }) {
			if err := d.checkAction(g, action, "touch", []string{"stick", "right_stick"}[i]); err != nil {
				return err
			}
		}
	}
	unplaced := 0
	for _, b := range g.Touch.Buttons {
		if err := d.checkAction(g, b.Action, "touch", "buttons"); err != nil {
			return err
		}
		if b.X == 0 || b.Y == 0 {
			unplaced++
		}
	}
	if unplaced > input.MostPlacedButtons {
		return d.Errorf([]string{"touch", "buttons"}, "the engine has places for %d buttons; give the others an x and a y", input.MostPlacedButtons)
	}
	return nil
}
