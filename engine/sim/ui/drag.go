package ui

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

// dragThreshold is how far the pointer must move with its button down, in pixels, for a click to become a drag.
const dragThreshold = 6

// Drag is a press of the pointer on a widget that can be dragged.
type Drag struct {
	ID    string
	From  geom.Vec
	Moved bool `cbor:",omitempty"`
}

// Drop is the end of a drag. Onto is the widget or panel under the pointer, or "" for none.
type Drop struct{ From, Onto string }

// drag follows the pointer's button. A drag whose widget has left the screen ends with no drop.
func (u *UI) drag() {
	if t := u.Target(u.hovered); t != nil && t.Draggable && u.input.Pressed(input.UIClick) {
		u.Drag = &Drag{ID: t.ID, From: u.Pointer()}
	}
	if u.Drag == nil {
		return
	}
	u.Drag.Moved = u.Drag.Moved || u.Pointer().Sub(u.Drag.From).Length() >= dragThreshold
	if t := u.Target(u.Drag.ID); t == nil || !t.Draggable {
		u.Drag = nil
	} else if !u.input.Now.Down(input.UIClick) {
		if u.Drag.Moved {
			u.dropped = Drop{u.Drag.ID, u.hovered}
		}
		u.Drag = nil
		if u.dropped.Onto == modalID {
			u.dropped.Onto = ""
		}
	}
}

// Dragging returns the id of the widget being dragged, or "".
func (u *UI) Dragging() string {
	if u.Drag == nil || !u.Drag.Moved {
		return ""
	}
	return u.Drag.ID
}

// Dropped returns the drag that ended in this tick; From is "" if none did.
func (u *UI) Dropped() Drop { return u.dropped }
