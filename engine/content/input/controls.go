// Package input turns keys, buttons and sticks into named actions, and tracks them from tick to tick.
package input

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Controls names everything an action can be bound to. Keys are named by their place on a US keyboard.
var Controls = slices.Concat(
	strings.Split("abcdefghijklmnopqrstuvwxyz0123456789", ""),
	numbered("f", 1, 12), numbered("numpad", 0, 9),
	strings.Fields(`left right up down space enter escape tab backspace delete insert home end pageup pagedown
		shift control alt minus equal comma period slash backslash semicolon quote backquote bracketleft bracketright numpadenter
		mouse_left mouse_right mouse_middle wheel_up wheel_down
		pad_a pad_b pad_x pad_y pad_up pad_down pad_left pad_right pad_lb pad_rb pad_lt pad_rt pad_start pad_back pad_ls pad_rs
		stick_left stick_right stick_up stick_down right_stick_left right_stick_right right_stick_up right_stick_down`),
)

func numbered(prefix string, first, last int) (names []string) {
	for i := first; i <= last; i++ {
		names = append(names, fmt.Sprint(prefix, i))
	}
	return names
}

// Device is the kind of hardware last used.
type Device uint8

const (
	Keyboard Device = iota
	Mouse
	Gamepad
	Touchscreen
)

func (d Device) String() string {
	return [...]string{"keyboard", "mouse", "gamepad", "touch"}[min(d, Touchscreen)]
}

// Points reports whether a device moves the pointer.
func (d Device) Points() bool { return d == Mouse || d == Touchscreen }

// DeviceOf returns the device that a control is on.
func DeviceOf(control string) Device {
	switch {
	case strings.HasPrefix(control, "mouse_"), strings.HasPrefix(control, "wheel_"):
		return Mouse
	case strings.HasPrefix(control, "pad_"), strings.Contains(control, "stick_"):
		return Gamepad
	}
	return Keyboard
}

// Bindings maps each action to its controls.
type Bindings map[string][]string

// The actions that widgets obey. Every game has them, and may rebind them.
const (
	UIUp     = "ui_up"
	UIDown   = "ui_down"
	UILeft   = "ui_left"
	UIRight  = "ui_right"
	UIAccept = "ui_accept"
	UIBack   = "ui_back"
	UIClick  = "ui_click"

	UIScrollUp   = "ui_scroll_up"
	UIScrollDown = "ui_scroll_down"
	UIPageUp     = "ui_page_up"
	UIPageDown   = "ui_page_down"
	UIFirst      = "ui_first"
	UILast       = "ui_last"
)

var widgetBindings = Bindings{
	UIUp:     {"up", "w", "pad_up", "stick_up"},
	UIDown:   {"down", "s", "pad_down", "stick_down"},
	UILeft:   {"left", "a", "pad_left", "stick_left"},
	UIRight:  {"right", "d", "pad_right", "stick_right"},
	UIAccept: {"enter", "numpadenter", "space", "pad_a"},
	UIBack:   {"escape", "pad_b"},
	UIClick:  {"mouse_left"},

	UIScrollUp:   {"wheel_up", "right_stick_up"},
	UIScrollDown: {"wheel_down", "right_stick_down"},
	UIPageUp:     {"pageup", "pad_lb"},
	UIPageDown:   {"pagedown", "pad_rb"},
	UIFirst:      {"home"},
	UILast:       {"end"},
}

// MovesWidgets reports whether an action is one that widgets obey.
func MovesWidgets(action string) bool { return widgetBindings[action] != nil }

// IsGameAction reports whether an action is one that a player plays with: not a widget's, nor one for debugging.
func IsGameAction(action string) bool {
	return !strings.HasPrefix(action, "ui_") && !strings.HasPrefix(action, "debug_")
}

// Combine returns the built-in bindings, overridden by each layer in turn, action by action.
func Combine(layers ...Bindings) Bindings {
	all := maps.Clone(widgetBindings)
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return all
}

// Actions returns the action names, sorted.
func (b Bindings) Actions() []string { return slices.Sorted(maps.Keys(b)) }

// Hardware is the state of the input devices for one tick.
type Hardware struct {
	Held         map[string]float64 // by control, from 0 to 1; the gamepads are merged here
	Pads         []Pad              // each gamepad that is plugged in
	Touches      []Touch            // oldest first
	Actions      map[string]float64 // held with no control between: by the on-screen controls, or by a test
	Density      float64            // device pixels in a point; 0 counts as 1
	Layout       Layout
	X, Y         int // the pointer, in the game's pixels
	LookX, LookY int // how far a captured pointer moved
	Device       Device
	Typed        string // a game gets it only through a text field
	Composing    string // what an input method shows before it is confirmed
	KeysComposed bool   // the input method has used the keys that are held
	InMenu       bool   // a widget has the focus
	Command      bool   // the key that a Mac has for shortcuts
}

// Frame returns the actions that the hardware triggers.
func (b Bindings) Frame(h Hardware) Frame {
	f := Frame{X: h.X, Y: h.Y, LookX: h.LookX, LookY: h.LookY, Device: h.Device, Touches: h.Touches}
	for action, strength := range h.Actions {
		f.Hold(action, strength)
	}
	if len(h.Held) == 0 {
		return f
	}
	for action, controls := range b {
		for _, control := range controls {
			f.Hold(action, h.Held[control])
		}
	}
	return f
}

// Capitalised turns "next_wave" into "Next wave".
func Capitalised(name string) string {
	letters := []rune(strings.ReplaceAll(name, "_", " "))
	first := min(1, len(letters))
	return strings.ToUpper(string(letters[:first])) + string(letters[first:])
}
