package ui

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
)

// Anchors name the places on screen, row by row.
var Anchors = []string{"top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"}

// The indices of Anchors.
const (
	TopLeft = iota
	Top
	TopRight
	Left
	Middle
	Right
	BottomLeft
	Bottom
	BottomRight
)

// Direction is how a box places its children.
type Direction uint8

const (
	Column Direction = iota
	Row
	Stack // each over the last, at its own anchor
)

// DirectionNames is indexed by Direction.
var DirectionNames = []string{"column", "row", "stack"}

// Align is where a box places its children across its direction.
type Align uint8

const (
	Stretch Align = iota
	Start
	Center
	End
)

// AlignNames is indexed by Align.
var AlignNames = []string{"stretch", "start", "center", "end"}

func (a Align) fraction() float64 { return [...]float64{0, 0, 0.5, 1}[a] }

// Box holds the layout options that every widget has. The bindings describe each field.
type Box struct {
	ID           string
	Anchor       int
	At           *geom.Vec
	W, H         float64
	Grow         bool
	Direction    Direction
	Align        Align
	Gap, Padding float64
	Modal        bool
	NoFocus      bool
	Preferred    bool
	Disabled     bool
	Draggable    bool
	Skin         *drawlist.NineSlice
	FocusSkin    *drawlist.NineSlice // in place of Skin and the ring, while it is highlighted
}

// Node is one widget of this tick.
type Node struct {
	Box
	label       string
	interactive bool
	adjusts     bool
	solid       bool // it catches the pointer
	edits       bool
	inRow       bool
	text        *Label
	typeface    *text.Typeface
	scroller    *scroller
	paint       func(r geom.Rect)
	children    []*Node
	size        geom.Vec
}

func (u *UI) add(n *Node) *Node {
	u.count++
	if len(u.open) == 0 {
		u.roots = append(u.roots, n)
		return n
	}
	parent := u.open[len(u.open)-1]
	n.NoFocus = n.NoFocus || parent.NoFocus
	n.Disabled = n.Disabled || parent.Disabled
	n.inRow = parent.Direction == Row
	parent.children = append(parent.children, n)
	return n
}

func (u *UI) inside(n *Node, body func()) {
	if body != nil {
		u.open = append(u.open, n)
		defer func() { u.open = u.open[:len(u.open)-1] }()
		body()
	}
}
