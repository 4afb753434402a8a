// Package ui is immediate-mode widgets. They are declared again in each tick and laid out at its end,
// and the next tick's input is tested against that layout.
package ui

import (
	"fmt"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
)

// Theme is the colours and sounds of widgets.
type Theme struct {
	Panel, Outline, Button, Accent, Text, Muted, OnAccent geom.Color
	Radius                                                float64
	MoveSound, AcceptSound                                string
}

// DefaultTheme is used by games that define none, and by the engine's own screens.
var DefaultTheme = Theme{
	Panel: 0x161b2efb, Outline: 0x39426bff, Button: 0x28304fff, Accent: 0xffc857ff,
	Text: 0xeef1ffff, Muted: 0x98a2ccff, OnAccent: 0x1a1726ff, Radius: 10,
}

// Target is where a widget was, or a panel that only catches the pointer.
type Target struct {
	ID        string
	Label     string `cbor:",omitempty"`
	Rect      geom.Rect
	Focusable bool `cbor:",omitempty"`
	Adjusts   bool `cbor:",omitempty"` // left and right change its value
	Preferred bool `cbor:",omitempty"` // it takes the focus when its screen opens
	Draggable bool `cbor:",omitempty"`
}

// State is the widgets' part of a snapshot.
type State struct {
	Targets []Target // back to front
	Focus   string   `cbor:",omitempty"`
	Held    string   `cbor:",omitempty"` // the widget on which the pointer's button went down
	Drag    *Drag    `cbor:",omitempty"`
	Repeat  int      `cbor:",omitempty"` // ticks that a direction has been held
	// TakesBack is set in ticks when a script handles the back action, so that it does not also pause the game.
	TakesBack bool `cbor:",omitempty"`
}

// Item is one thing to draw, in screen coordinates.
type Item struct {
	drawlist.Look
	At geom.Vec
}

// UI is the widgets of one screen.
type UI struct {
	State
	Theme Theme
	Items []Item // as of the last End
	Size  geom.Vec
	// Sound is called to play one of the theme's sounds.
	Sound func(key string)

	input     *input.State
	roots     []*Node
	open      []*Node
	floaters  []floater
	dropped   Drop
	uses      map[string]int // of each id
	count     int
	hovered   string
	activated string
	adjusted  float64
}

// New returns an empty screen.
func New(size geom.Vec, in *input.State) *UI {
	return &UI{Theme: DefaultTheme, Size: size, input: in, uses: map[string]int{}, Sound: func(string) {}}
}

// Begin applies the input to the last layout, and gets ready for this tick's widgets.
func (u *UI) Begin() {
	u.roots = u.roots[:0]
	u.open = u.open[:0]
	u.TakesBack = false
	u.hovered, u.activated, u.adjusted = "", "", 0
	u.floaters = u.floaters[:0]
	u.dropped = Drop{}
	u.count = 0
	clear(u.uses)
	if len(u.Targets) > 0 {
		focus := u.Focus
		u.point()
		u.navigate()
		if u.Focus != focus {
			u.Sound(u.Theme.MoveSound)
		}
	}
	u.drag()
}

// End lays the widgets out.
func (u *UI) End() {
	if u.activated != "" || u.hovered != "" && u.input.Pressed(input.UIClick) {
		u.input.Consume()
	}
	if !u.input.Now.Down(input.UIClick) {
		u.Held = ""
	}
	before := u.Targets
	u.Items, u.Targets = u.Items[:0], nil
	u.arrange()
	if u.settleFocus(before) {
		u.Items, u.Targets = u.Items[:0], nil
		u.arrange() // so that a menu never shows with nothing focused
	}
}

// Pointer returns the pointer's place on screen.
func (u *UI) Pointer() geom.Vec {
	return geom.Vec{X: float64(u.input.Now.X), Y: float64(u.input.Now.Y)}
}

// Hovered returns the id of the widget or panel under the pointer, or "".
func (u *UI) Hovered() string { return u.hovered }

// Target returns where a widget was last laid out, or nil.
func (u *UI) Target(id string) *Target {
	if i := slices.IndexFunc(u.Targets, func(t Target) bool { return t.ID == id }); i >= 0 {
		return &u.Targets[i]
	}
	return nil
}

// Back reports a press of the back action, and claims it for this tick.
func (u *UI) Back() bool {
	u.TakesBack = true
	return u.input.Pressed(input.UIBack)
}

// identify makes a name unique within the tick.
func (u *UI) identify(name string) string {
	u.uses[name]++
	if u.uses[name] > 1 {
		return fmt.Sprint(name, "#", u.uses[name])
	}
	return name
}

// Count returns how many widgets have been declared in this tick.
func (u *UI) Count() int { return u.count }

// Draw adds the items to a list.
func (u *UI) Draw(list *drawlist.List) {
	for i := range u.Items {
		list.Add(&u.Items[i].Look, u.Items[i].At.X, u.Items[i].At.Y, 0)
	}
}
