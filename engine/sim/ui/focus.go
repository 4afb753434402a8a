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
	for _, t := range slices.Backward(u.Targets) {
		if !t.Rect.Contains(u.Pointer()) {
			continue
		}
		clicked := u.input.Pressed(input.UIClick)
		u.hovered = t.ID
		if t.Focusable && (clicked || u.input.PointerMoved()) {
			u.Focus = t.ID
		}
		if clicked {
			u.Held, u.activated = t.ID, t.ID
		}
		return
	}
}

func (u *UI) navigate() {
	from := u.Target(u.Focus)
	if from == nil {
		return
	}
	way := u.direction()
	switch {
	case way == geom.Vec{}:
	case from.Adjusts && way.X != 0:
		u.adjusted = way.X
	default:
		u.Focus = u.neighbour(from, way)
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

// neighbour returns the nearest widget in a direction, favouring those in line. Past the last, it wraps round.
func (u *UI) neighbour(from *Target, way geom.Vec) string {
	best, least := from.ID, math.Inf(1)
	for _, t := range u.Targets {
		offset := t.Rect.Center().Sub(from.Rect.Center())
		along, across := offset.Dot(way), math.Abs(offset.Cross(way))
		spans := geom.Vec{X: t.Rect.W + from.Rect.W, Y: t.Rect.H + from.Rect.H}.Scale(0.5)
		gap, aside := math.Abs(along)-math.Abs(spans.Dot(way)), max(0, across-math.Abs(spans.Cross(way))+1)
		cost := gap + 4*aside + across/100
		if along < 0 {
			cost = 1e6 + along + across/100
		}
		if t.Focusable && t.ID != from.ID && gap > -1 && (along > 0 || aside == 0) && cost < least {
			best, least = t.ID, cost
		}
	}
	return best
}

// settleFocus keeps the focus on a widget that exists, and reports whether it had to move it.
func (u *UI) settleFocus(before []Target) bool {
	if t := u.Target(u.Focus); t != nil && t.Focusable {
		return false
	}
	lost, was := slices.IndexFunc(before, func(t Target) bool { return t.ID == u.Focus }), u.Focus
	sameScreen := lost >= 0 && slices.ContainsFunc(before, func(t Target) bool { return t.Focusable && u.Target(t.ID) != nil })
	u.Focus, u.Repeat = "", 0
	least := math.Inf(1)
	for i, t := range u.Targets {
		cost := float64(i)
		if sameScreen {
			cost = t.Rect.Center().Sub(before[lost].Rect.Center()).Length()
		} else if t.Preferred {
			cost = -1
		}
		if t.Focusable && cost < least {
			u.Focus, least = t.ID, cost
		}
	}
	return u.Focus != was && u.Focus != ""
}
