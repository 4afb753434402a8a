// Package ui is immediate-mode widgets. They are declared again in each tick and laid out at its end,
// and the next tick's input is tested against that layout.
package ui

import (
	"fmt"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/content/text"
)

// Target is where a widget was, or a panel that only catches the pointer.
type Target struct {
	ID        string
	Label     string `cbor:",omitempty"`
	Rect      geom.Rect
	Focusable bool   `cbor:",omitempty"`
	Adjusts   bool   `cbor:",omitempty"` // left and right change its value
	Preferred bool   `cbor:",omitempty"` // it takes the focus when its screen opens
	Draggable bool   `cbor:",omitempty"`
	Edits     bool   `cbor:",omitempty"` // it is a text field
	In        string `cbor:",omitempty"` // the scrolling area around it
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

	Scrolls []Scroll `cbor:",omitempty"`
	Grab    *Grab    `cbor:",omitempty"`
	Field   *Field   `cbor:",omitempty"`
	// Left is a text field that the player has left. It does not get the focus back just for being the only control.
	Left string `cbor:",omitempty"`
	// Muted is the actions that were held while a field had the focus, and still are.
	Muted []string `cbor:",omitempty"`
}

// UI is the widgets of one screen.
type UI struct {
	State
	Theme Theme
	Fonts *text.Fonts
	Items []Item // as of the last End
	Size  geom.Vec
	// WholePixels is set in a game that is drawn at its own resolution.
	WholePixels bool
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
	usedPress bool
	steady    string // the focus, where it was or the pointer put it, which scrolling need not follow
	refocus   refocus
	typing    typing
	lastField Field // as the tick began
	row       int   // of the list being declared, from 1
	own       *outfit

	// While widgets are placed.
	clip      *geom.Rect
	placingIn string
	placed    []placedScroll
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
	u.usedPress, u.steady, u.refocus = false, u.Focus, refocus{}
	clear(u.uses)
	u.beginTyping()
	if len(u.Targets) > 0 {
		focus := u.Focus
		u.point()
		u.scrollByInput()
		u.navigate()
		u.pressKey()
		if u.Focus != focus {
			u.Sound(u.Theme.MoveSound)
		}
	}
	u.drag()
}

// End lays the widgets out.
func (u *UI) End() {
	if u.usedPress || u.activated != "" || u.hovered != "" && u.input.Pressed(input.UIClick) {
		u.input.Consume()
	}
	if !u.input.Now.Down(input.UIClick) {
		u.Held = ""
	}
	before := u.Targets
	u.declareKeyboard()
	u.layOut()
	painted := u.Focus
	u.tabOn()
	if u.refocusAfterScroll() {
		u.steady = u.Focus
	}
	u.settleFocus(before)
	scrolled := u.Focus != u.steady && u.followFocus()
	if u.settleField() || scrolled || u.Focus != painted {
		u.layOut() // so that a menu never shows with nothing focused, or with the focus out of view
	}
}

func (u *UI) layOut() {
	u.Items, u.Targets, u.placed = u.Items[:0], nil, u.placed[:0]
	u.arrange()
	u.keepScrolls()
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
	return u.input.Pressed(input.UIBack) && u.typing.into == "" // a text field has the first claim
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
