package ui

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

const (
	// scrollStep is how far a notch of the wheel or an arrow key scrolls, in pixels.
	scrollStep = 60
	// stickSpeed is how far a stick scrolls in a tick, in pixels.
	stickSpeed = 16
	// deepestScroll bounds a walk through nested areas, which a damaged save could make a circle of.
	deepestScroll = 16
)

// Grab is a press of the pointer inside a scrolling area. It is a click until it moves.
type Grab struct {
	ID            string
	From, Offset  float64 // the pointer's y and the area's offset at the press
	Thumb, Moved  bool    `cbor:",omitempty"`
	ClicksOnLetGo string  `cbor:",omitempty"`
}

// refocus says where the focus goes after its area has scrolled under it.
type refocus struct {
	in     string
	near   geom.Vec
	always bool // even if its widget is still in view
}

// scrollsAround returns the areas that a widget is in, innermost first. An area counts as in itself.
func (u *UI) scrollsAround(id string) (areas []*Scroll) {
	if len(u.Scrolls) == 0 {
		return nil
	}
	for t, depth := u.Target(id), 0; t != nil && depth < deepestScroll; t, depth = u.Target(t.In), depth+1 {
		if s := u.scroll(t.ID); s != nil {
			areas = append(areas, s)
		}
		if t.In == "" {
			break
		}
	}
	return areas
}

func (s *Scroll) canMove(way float64) bool {
	return way < 0 && s.Offset > 0 || way > 0 && s.Offset < s.Most
}

// moveBy scrolls the innermost of some areas that can go that way, and returns it.
func moveBy(areas []*Scroll, distance float64) *Scroll {
	for _, s := range areas {
		if s.canMove(distance) {
			s.Offset = geom.Clamp(s.Offset+distance, 0, s.Most)
			return s
		}
	}
	return nil
}

// keepFocusInView makes the focus, if it is in an area, stay in its view. Given a y, the focus moves there.
func (u *UI) keepFocusInView(s *Scroll, y *float64) {
	if t := u.Target(u.Focus); s != nil && t != nil && t.In == s.ID {
		u.refocus = refocus{s.ID, t.Rect.Center(), y != nil}
		if y != nil {
			u.refocus.near.Y = *y
		}
	}
}

// scrollByInput applies the wheel, the stick, the page keys and a drag.
func (u *UI) scrollByInput() {
	if len(u.Scrolls) == 0 {
		u.Grab = nil
		return
	}
	u.followGrab()
	in, areas := u.input, u.scrollsAround(u.Focus)
	if under := u.scrollsAround(u.hovered); in.Now.Device.Points() || len(areas) == 0 {
		areas = under
	}
	if len(areas) == 0 && !in.Now.Device.Points() && u.Focus != "" {
		areas = u.frontScroll() // as for a long text over a row of buttons
	}
	if len(areas) == 0 {
		return
	}
	pressed := func(back, forward string) float64 { return oneIf(in.Pressed(forward)) - oneIf(in.Pressed(back)) }
	wheel, page, end := pressed(input.UIScrollUp, input.UIScrollDown), pressed(input.UIPageUp, input.UIPageDown), pressed(input.UIFirst, input.UILast)
	u.usedPress = u.usedPress || wheel != 0 || page != 0 || end != 0
	distance := wheel * u.Theme.Scaled(scrollStep)
	if in.Now.Device == input.Gamepad {
		distance = (in.Now.Value(input.UIScrollDown) - in.Now.Value(input.UIScrollUp)) * u.Theme.Scaled(stickSpeed)
	}
	u.keepFocusInView(moveBy(areas, distance), nil)
	if page == 0 && end == 0 {
		return
	}
	s := areas[0]
	y := s.View.Center().Y + (page+end)*s.View.H // at an end, the focus goes to the first or last control
	if t := u.Target(u.Focus); end == 0 && s.canMove(page) && t != nil {
		y = t.Rect.Center().Y
	}
	moveBy(areas[:1], page*max(s.View.H/2, s.View.H-u.Theme.Scaled(scrollStep)/2)+end*s.Most)
	u.keepFocusInView(s, &y)
}

func (u *UI) frontScroll() []*Scroll {
	for _, t := range slices.Backward(u.Targets) {
		if s := u.scroll(t.ID); s != nil && s.Most > 0 {
			return []*Scroll{s}
		}
	}
	return nil
}

// grab begins a drag of the area that a widget is in, and reports whether it did. The widget is then clicked when the pointer lets go.
func (u *UI) grab(t *Target) bool {
	areas := u.scrollsAround(t.ID)
	at := slices.IndexFunc(areas, func(s *Scroll) bool { return s.Most > 0 })
	if at < 0 || t.Adjusts || t.Draggable || t.Edits {
		return false
	}
	s, pointer := areas[at], u.Pointer()
	onBar := t.ID == s.ID && pointer.X >= s.View.X+s.View.W-u.Theme.Scaled(gutter)
	if thumb := u.thumb(s); onBar && (pointer.Y < thumb.Y || pointer.Y > thumb.Y+thumb.H) {
		s.Offset = geom.Clamp(s.Offset+u.perThumbPixel(s)*(pointer.Y-thumb.Center().Y), 0, s.Most)
	}
	u.Grab = &Grab{ID: s.ID, From: pointer.Y, Offset: s.Offset, Thumb: onBar, Moved: onBar, ClicksOnLetGo: t.ID}
	return true
}

func (u *UI) perThumbPixel(s *Scroll) float64 { return s.Most / max(1, s.View.H-u.thumb(s).H) }

func (u *UI) followGrab() {
	g := u.Grab
	if g == nil {
		return
	}
	s, moved := u.scroll(g.ID), u.Pointer().Y-g.From
	if s == nil || s.Most == 0 {
		u.Grab = nil
		return
	}
	g.Moved = g.Moved || math.Abs(moved) >= dragThreshold
	if g.Thumb {
		moved *= -u.perThumbPixel(s)
	}
	if g.Moved {
		s.Offset = geom.Clamp(g.Offset-moved, 0, s.Most)
		u.keepFocusInView(s, nil)
	}
	if !u.input.Now.Down(input.UIClick) {
		u.Grab = nil
		if !g.Moved && u.hovered == g.ClicksOnLetGo {
			u.activated = g.ClicksOnLetGo
		}
	}
}

// moveInScroll handles a direction for a widget in a scrolling area, and reports whether it did.
// The focus goes to the next control in the area. Where there is none within reach, the area scrolls.
func (u *UI) moveInScroll(from *Target, way geom.Vec) bool {
	areas := u.scrollsAround(from.ID)
	if len(areas) == 0 {
		return false
	}
	s := areas[0]
	next := u.neighbour(from, way, func(t *Target, ahead bool) bool {
		inReach := t.Rect.Y < s.View.Y+2*s.View.H && t.Rect.Y+t.Rect.H > s.View.Y-s.View.H
		return t.In == s.ID && ahead && inReach
	})
	if next != from.ID {
		u.Focus = next
		return true
	}
	moved := moveBy(areas[:1], way.Y*u.Theme.Scaled(scrollStep))
	return moved != nil
}

// refocusAfterScroll reports whether it moved the focus.
func (u *UI) refocusAfterScroll() bool {
	r, was := u.refocus, u.Focus
	if t := u.Target(was); r.in == "" || t != nil && (t.Edits || !r.always && !u.hidden(t)) {
		return false
	}
	least := math.Inf(1)
	for i := range u.Targets {
		t := &u.Targets[i]
		cutOff := t.Rect.H-u.Seen(t).H > 1
		cost := t.Rect.Center().Sub(r.near).Length() + 1e6*oneIf(cutOff)
		if t.In == r.in && t.Focusable && !t.Edits && !u.hidden(t) && cost < least {
			u.Focus, least = t.ID, cost
		}
	}
	return u.Focus != was
}

// followFocus scrolls the focused widget into view, and reports whether that took any scrolling.
func (u *UI) followFocus() (scrolled bool) {
	t := u.Target(u.Focus)
	if t == nil || t.In == "" {
		return false
	}
	r := t.Rect
	for _, s := range u.scrollsAround(t.In) {
		distance := min(r.Y-s.View.Y, max(0, r.Y+r.H-s.View.Y-s.View.H))
		for _, placed := range u.placed {
			if placed.ID == s.ID && distance != 0 {
				placed.offset, scrolled = math.Round(s.Offset)+distance, true
			}
		}
		r.Y -= distance
	}
	return scrolled
}
