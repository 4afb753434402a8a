package ui

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

// A held direction repeats after this many ticks, then every so many.
const (
	repeatDelay = 20
	repeatEvery = 5
)

var directions = []struct {
	action string
	way    geom.Vec
}{{input.UIUp, geom.Vec{Y: -1}}, {input.UIDown, geom.Vec{Y: 1}}, {input.UILeft, geom.Vec{X: -1}}, {input.UIRight, geom.Vec{X: 1}}}

func (u *UI) point() {
	clicked, typing := u.input.Pressed(input.UIClick), u.Typing() && !u.keyboardOpen()
	for i := range slices.Backward(u.Targets) {
		t := &u.Targets[i]
		if !u.Seen(t).Contains(u.Pointer()) {
			continue
		}
		u.hovered = t.ID
		// Only a click moves the focus into or out of a text field, so that a nudge of the mouse does not break off typing.
		drawsFocus := u.input.PointerMoved() && t.Focusable && !t.Edits && !typing && u.Grab == nil
		if drawsFocus || clicked && (t.Focusable || t.Edits) {
			u.Focus, u.steady = t.ID, t.ID
		}
		if clicked && !u.grab(t) {
			u.Held, u.activated = t.ID, t.ID
		}
		break
	}
	u.typing.leaving = typing && clicked && u.Focus == u.Field.ID && u.hovered != u.Focus
}

func (u *UI) navigate() {
	from := u.Target(u.Focus)
	if from == nil {
		if left := u.Target(u.Left); u.Left != "" && left != nil && left.Focusable && u.input.Pressed(input.UIAccept) {
			u.Focus, u.usedPress = u.Left, true
		}
		return
	}
	way := u.direction()
	switch {
	case way == geom.Vec{}:
	case from.Adjusts && way.X != 0:
		u.adjusted = way.X
	case !u.moveInScroll(from, way):
		u.Focus = u.neighbour(from, way, func(t *Target, ahead bool) bool { return u.mayEnter(t, way, ahead) })
	}
	// A slow frame can put a direction and accept in one tick. Apply the move first, as the player did,
	// unless it came from key repeat, which the player did not intend.
	if u.input.Pressed(input.UIAccept) {
		if u.Repeat > 1 {
			u.Focus = from.ID
		}
		u.activated = u.Focus
	}
}

func (u *UI) direction() geom.Vec {
	for _, d := range directions {
		if u.input.Pressed(d.action) {
			u.Repeat = 1
			return d.way
		}
	}
	for _, d := range directions {
		if u.Repeat > 0 && u.input.Now.Down(d.action) {
			u.Repeat++
			if u.Repeat > repeatDelay && u.Repeat%repeatEvery == 0 {
				return d.way
			}
			return geom.Vec{}
		}
	}
	u.Repeat = 0
	return geom.Vec{}
}

// mayEnter reports whether the focus can move to a widget from outside its scrolling area. It does not wrap round into the middle of one.
func (u *UI) mayEnter(t *Target, way geom.Vec, ahead bool) bool {
	if t.In == "" {
		return true
	}
	s := u.scroll(t.In)
	return s == nil || !u.hidden(t) && (ahead || !s.canMove(-way.Y))
}

// neighbour returns the nearest allowed widget in a direction, favouring those in line. Past the last, it wraps round.
func (u *UI) neighbour(from *Target, way geom.Vec, allowed func(t *Target, ahead bool) bool) string {
	best, least := from.ID, math.Inf(1)
	for i := range u.Targets {
		t := &u.Targets[i]
		offset := t.Rect.Center().Sub(from.Rect.Center())
		along, across := offset.Dot(way), math.Abs(offset.Cross(way))
		spans := geom.Vec{X: t.Rect.W + from.Rect.W, Y: t.Rect.H + from.Rect.H}.Scale(0.5)
		gap, aside := math.Abs(along)-math.Abs(spans.Dot(way)), max(0, across-math.Abs(spans.Cross(way))+1)
		cost := gap + 4*aside + across/100
		if along < 0 {
			cost = 1e6 + along + across/100
		}
		if t.Focusable && t.ID != from.ID && gap > -1 && (along > 0 || aside == 0) && cost < least && allowed(t, along > 0) {
			best, least = t.ID, cost
		}
	}
	return best
}

// settleFocus keeps the focus on a widget that exists.
func (u *UI) settleFocus(before []Target) {
	if u.typing.leaving && u.Focus == u.typing.into {
		u.Left = u.Focus
	} else if t := u.Target(u.Focus); t != nil && (t.Focusable || t.Edits) {
		u.Left = ""
		return
	}
	lost := slices.IndexFunc(before, func(t Target) bool { return t.ID == u.Focus })
	sameScreen := lost >= 0 && slices.ContainsFunc(before, func(t Target) bool { return (t.Focusable || t.ID == before[lost].In) && u.Target(t.ID) != nil })
	u.Focus, u.Repeat = "", 0
	least := math.Inf(1)
	for i, t := range u.Targets {
		cost := float64(i)
		if sameScreen {
			cost = t.Rect.Center().Sub(before[lost].Rect.Center()).Length()
		} else if t.Preferred {
			cost = -1
		}
		if u.hidden(&t) && (sameScreen || !t.Preferred) || t.Edits && sameScreen {
			cost += 1e6
		}
		if t.Focusable && cost < least && (!t.Edits || u.Left == "" || u.Target(u.Left) == nil) {
			u.Focus, least = t.ID, cost
		}
	}
	if u.Focus != "" || u.Target(u.Left) == nil {
		u.Left = ""
	}
}
