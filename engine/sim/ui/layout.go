package ui

import (
	"cmp"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/text"
)

const screenMargin = 16

// modalID names the dark overlay behind a modal panel, which catches the pointer.
const modalID = "(modal)"

// measure works out a node's size, wrapping text at room when that is not 0. It measures the English text, so layout is the same in every language.
func (n *Node) measure(room float64) geom.Vec {
	room = cmp.Or(n.W, room)
	if n.scroller != nil {
		return n.measureScroller(room)
	}
	var inner geom.Vec
	if l := n.text; l != nil {
		layout := n.typeface.Lay(text.Locale(nil).Show(l.Text), l.Size, room)
		inner.X, inner.Y = layout.W, layout.H
	}
	if room > 0 {
		room = max(1, room-2*n.Padding)
	}
	gaps := n.Gap * float64(max(0, len(n.children)-1))
	if n.Direction == Row {
		inner = n.measureRow(room, gaps)
	} else {
		for _, child := range n.children {
			size := child.measure(room)
			inner.X = max(inner.X, size.X)
			if n.Direction == Stack {
				inner.Y = max(inner.Y, size.Y)
			} else {
				inner.Y += size.Y
			}
		}
		if n.Direction == Column {
			inner.Y += gaps
		}
	}
	n.size = geom.Vec{X: cmp.Or(n.W, inner.X+2*n.Padding), Y: cmp.Or(n.H, inner.Y+2*n.Padding)}
	return n.size
}

// measureRow measures a row. The children with Grow share the width that the others leave.
func (n *Node) measureRow(room, gaps float64) geom.Vec {
	inner, growing := geom.Vec{X: gaps}, 0.0
	take := func(size geom.Vec) { inner.X, inner.Y = inner.X+size.X, max(inner.Y, size.Y) }
	for _, child := range n.children {
		if child.Grow && room > 0 {
			growing++
		} else {
			take(child.measure(0))
		}
	}
	share := max(1, (room-inner.X)/max(1, growing))
	for _, child := range n.children {
		if child.Grow && room > 0 {
			take(child.measure(share))
		}
	}
	return inner
}

func anchorFractions(anchor int) geom.Vec {
	return geom.Vec{X: float64(anchor%3) / 2, Y: float64(anchor/3) / 2}
}

func anchored(area geom.Rect, size geom.Vec, anchor int) geom.Rect {
	f := anchorFractions(anchor)
	return geom.Rect{X: area.X + (area.W-size.X)*f.X, Y: area.Y + (area.H-size.Y)*f.Y, W: size.X, H: size.Y}
}

// arrange stacks the roots that share an anchor, so that the HUDs of a game and its mods do not overlap.
func (u *UI) arrange() {
	margin := u.Theme.Scaled(screenMargin)
	screen := geom.Rect{W: u.Size.X, H: u.Size.Y}
	var heights, used [9]float64
	for _, n := range u.roots {
		n.measure(0)
		if n.At == nil && !n.Modal {
			heights[n.Anchor] += n.size.Y + margin/2
		}
	}
	slices.SortStableFunc(u.roots, func(a, b *Node) int { return cmp.Compare(oneIf(a.Modal), oneIf(b.Modal)) })
	for _, n := range u.roots {
		r := anchored(screen.Inset(margin), n.size, n.Anchor)
		if n.At != nil {
			r = anchored(geom.Rect{X: n.At.X, Y: n.At.Y}, n.size, n.Anchor)
		} else if !n.Modal {
			r.Y = anchored(screen.Inset(margin), geom.Vec{Y: heights[n.Anchor] - margin/2}, n.Anchor).Y + used[n.Anchor]
			used[n.Anchor] += n.size.Y + margin/2
		}
		if n.Modal {
			u.Fill(screen, u.Theme.Dim, 0, 0)
			u.Targets = []Target{{ID: modalID, Rect: screen}}
		}
		u.place(n, r)
	}
	u.arrangeFloaters()
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func (u *UI) place(n *Node, r geom.Rect) {
	if usable := n.interactive && !n.Disabled; usable || n.solid {
		u.Targets = append(u.Targets, Target{
			ID: n.ID, Label: n.label, Rect: r, Focusable: usable && !n.NoFocus, Adjusts: n.adjusts, Preferred: n.Preferred,
			Draggable: usable && n.Draggable, Edits: usable && n.edits, In: u.placingIn,
		})
	}
	if n.paint != nil && (u.clip == nil || r.Y < u.clip.Y+u.clip.H && r.Y+r.H > u.clip.Y) {
		n.paint(r)
	}
	inner := r.Inset(n.Padding)
	if n.scroller != nil {
		u.placeScroller(n, inner)
		return
	}
	if n.Direction == Stack {
		for _, child := range n.children {
			u.place(child, anchored(inner, child.size, child.Anchor))
		}
		return
	}
	// A row is laid out as a column with its axes swapped.
	turn := func(r geom.Rect) geom.Rect {
		if n.Direction == Row {
			return geom.Rect{X: r.Y, Y: r.X, W: r.H, H: r.W}
		}
		return r
	}
	inner = turn(inner)
	spare, growing := inner.H+n.Gap, 0.0
	for _, child := range n.children {
		spare -= turn(geom.Rect{W: child.size.X, H: child.size.Y}).H + n.Gap
		growing += oneIf(child.Grow)
	}
	y := inner.Y
	for _, child := range n.children {
		cell := turn(geom.Rect{W: child.size.X, H: child.size.Y})
		if child.Grow {
			cell.H += max(0, spare) / growing
		}
		align := n.Align
		if align == Stretch && turn(geom.Rect{W: child.W, H: child.H}).W == 0 {
			cell.W = inner.W
		} else if align == Stretch {
			align = Center
		}
		cell.X, cell.Y = inner.X+(inner.W-cell.W)*align.fraction(), y
		y += cell.H + n.Gap
		u.place(child, turn(cell))
	}
}
