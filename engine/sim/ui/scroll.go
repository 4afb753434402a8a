package ui

import (
	"cmp"
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

const (
	// gutter is the room at the right of a scrolling area, and barWidth is the part of it that the bar takes.
	gutter        = 14
	barWidth      = 6
	shortestThumb = 24
	// spareRows are declared past each end of the view, so that the focus has somewhere to move to.
	spareRows = 2
	// tallestShare is the part of the screen's height that a scrolling area takes at most, unless it is given a height.
	tallestShare = 0.6
)

// Scroll is a scrolling area as it was last laid out.
type Scroll struct {
	ID           string
	Offset, Most float64 `cbor:",omitempty"`
	// View is where the content shows, and Seen is the part of that which the areas around it leave.
	View, Seen geom.Rect
	// GoTo is the place that a script has asked for: a row of a list, or else an offset.
	GoTo *float64 `cbor:",omitempty"`
}

// scroller is what a scrolling node knows while it is laid out. The node's only child is the content.
type scroller struct {
	gutter  float64
	offset  float64
	tallest float64
	// Of a list: its whole height, and the height of the rows before the first declared one.
	whole, skipped float64
}

func (u *UI) scroll(id string) *Scroll {
	if i := slices.IndexFunc(u.Scrolls, func(s Scroll) bool { return s.ID == id }); i >= 0 {
		return &u.Scrolls[i]
	}
	return nil
}

// ScrollTo brings a row of a list into view, or moves another scrolling area to an offset, when it is next declared.
func (u *UI) ScrollTo(id string, place float64) {
	if u.scroll(id) == nil {
		u.Scrolls = append(u.Scrolls, Scroll{ID: id})
	}
	u.scroll(id).GoTo = &place
}

// addScroller returns a scrolling node, its content, and what is known of it from the last tick.
func (u *UI) addScroller(b Box) (n, content *Node, last Scroll) {
	content = &Node{Box: Box{Gap: b.Gap, Align: b.Align}}
	n = u.add(&Node{Box: b, solid: true, scroller: &scroller{tallest: u.Size.Y * tallestShare, gutter: u.Theme.Scaled(gutter)}})
	n.ID = u.identify(cmp.Or(b.ID, "(scroll)"))
	u.inside(n, func() { u.add(content) })
	if s := u.scroll(n.ID); s != nil {
		last, s.GoTo = *s, nil
	}
	n.scroller.offset = last.Offset
	return n, content, last
}

// Scroll is a column that scrolls when what body declares is taller than it.
func (u *UI) Scroll(b Box, body func()) {
	n, content, last := u.addScroller(b)
	if last.GoTo != nil {
		n.scroller.offset = *last.GoTo
		u.keepFocusInView(&last, nil)
	}
	u.inside(content, body)
}

// List is a Scroll of equal rows. It calls row, which counts from 1, only for those in or near the view.
func (u *UI) List(b Box, count int, rowHeight float64, row func(i int)) {
	n, content, last := u.addScroller(b)
	s, pitch := n.scroller, rowHeight+b.Gap
	s.whole = max(0, float64(count)*pitch-b.Gap)
	view := cmp.Or(last.View.H, s.tallest)
	if b.H > 0 {
		view = max(0, b.H-2*b.Padding)
	}
	if last.GoTo != nil {
		top := (math.Floor(*last.GoTo) - 1) * pitch
		s.offset = min(top, max(s.offset, top+rowHeight-view))
		u.keepFocusInView(&last, new(last.View.Y+top-s.offset+rowHeight/2))
	}
	s.offset = geom.Clamp(s.offset, 0, max(0, s.whole-view))
	if b.H == 0 && last.View.H == 0 {
		view = u.Size.Y // it may grow to anything
	}
	first := max(0, portable.Int(s.offset/pitch)-spareRows)
	end := min(count, portable.Int((s.offset+min(view, u.Size.Y))/pitch)+1+spareRows)
	s.skipped = float64(first) * pitch
	defer func(outer int) { u.row = outer }(u.row)
	u.inside(content, func() {
		for i := first; i < end; i++ {
			u.row = i + 1
			line := u.add(&Node{Box: Box{H: rowHeight, Direction: Row, Gap: u.Theme.Scaled(10)}})
			u.inside(line, func() { row(i + 1) })
			if len(line.children) == 1 {
				line.children[0].Grow = true
			}
		}
	})
}

func (n *Node) measureScroller(room float64) geom.Vec {
	if room > 0 {
		room = max(1, room-2*n.Padding-n.scroller.gutter)
	}
	inner := n.children[0].measure(room)
	height := min(cmp.Or(n.scroller.whole, inner.Y), n.scroller.tallest)
	if n.Grow && !n.inRow {
		height = 0 // it gets what is spare
	}
	n.size = geom.Vec{X: cmp.Or(n.W, inner.X+n.scroller.gutter+2*n.Padding), Y: cmp.Or(n.H, height+2*n.Padding)}
	return n.size
}

func (u *UI) placeScroller(n *Node, view geom.Rect) {
	content, s, own := n.children[0], n.scroller, len(u.Targets)-1
	most := max(0, cmp.Or(s.whole, content.size.Y)-view.H)
	s.offset = geom.Clamp(s.offset, 0, most)
	width := view.W - s.gutter*oneIf(most > 0) // with no bar, the content takes its room
	outer := u.placingIn
	u.placingIn = n.ID
	u.within(view, func() {
		placed := Scroll{ID: n.ID, Offset: s.offset, Most: most, View: view, Seen: *u.clip}
		u.placed = append(u.placed, placedScroll{placed, s})
		u.place(content, geom.Rect{X: view.X, Y: view.Y + s.skipped - math.Round(s.offset), W: width, H: content.size.Y})
		hasControls := slices.ContainsFunc(u.Targets[own+1:], func(t Target) bool { return t.Focusable })
		u.Targets[own].Focusable = most > 0 && !hasControls && !n.NoFocus && !n.Disabled // so that keys can scroll plain text
		if most > 0 {
			u.paintBar(&placed)
		}
	})
	u.placingIn = outer
}

type placedScroll struct {
	Scroll
	*scroller
}

// keepScrolls makes the areas just laid out the ones that input is tested against.
func (u *UI) keepScrolls() {
	var kept []Scroll
	for _, placed := range u.placed {
		if last := u.scroll(placed.ID); last != nil {
			placed.GoTo = last.GoTo // asked for after it was declared
		}
		kept = append(kept, placed.Scroll)
	}
	u.Scrolls = kept
}

func (u *UI) track(s *Scroll) geom.Rect {
	width := u.Theme.Scaled(barWidth)
	return geom.Rect{X: s.View.X + s.View.W - width, Y: s.View.Y, W: width, H: s.View.H}
}

func (u *UI) thumb(s *Scroll) geom.Rect {
	r := u.track(s)
	r.H = min(s.View.H/2+s.View.H/2*s.View.H/(s.View.H+s.Most), max(u.Theme.Scaled(shortestThumb), s.View.H*s.View.H/(s.View.H+s.Most)))
	r.Y += (s.View.H - r.H) * s.Offset / s.Most
	return r
}

func (u *UI) paintBar(s *Scroll) {
	color, radius := u.Theme.Muted, min(u.Theme.Radius, barWidth)
	if u.Focus == s.ID || u.Grab != nil && u.Grab.ID == s.ID && u.Grab.Moved {
		color = u.Theme.Accent
	}
	u.Fill(u.track(s), 0x00000050, 0, radius)
	u.Fill(u.thumb(s), color, 0, radius)
}

// Seen returns the part of a widget that scrolling leaves in view.
func (u *UI) Seen(t *Target) geom.Rect {
	if t.In == "" {
		return t.Rect
	}
	if s := u.scroll(t.In); s != nil {
		return overlap(t.Rect, s.Seen)
	}
	return t.Rect
}

func (u *UI) hidden(t *Target) bool { return t.In != "" && u.Seen(t).H == 0 }
