// Package device reads the keyboard, the mouse and gamepads.
package device

import (
	"maps"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

var (
	keys = func() map[string]ebiten.Key {
		keys := map[string]ebiten.Key{}
		for _, control := range input.Controls {
			var key ebiten.Key
			if input.DeviceOf(control) == input.Keyboard && key.UnmarshalText([]byte(control)) == nil {
				keys[control] = key
			}
		}
		return keys
	}()
	mouseButtons = map[string]ebiten.MouseButton{
		"mouse_left": ebiten.MouseButtonLeft, "mouse_right": ebiten.MouseButtonRight, "mouse_middle": ebiten.MouseButtonMiddle,
	}
)

// Reader gathers input from frame to frame, and hands it out from tick to tick. A tap between two ticks is not lost.
type Reader struct {
	held     map[string]float64
	taps     map[string]int  // presses that have not been given to a tick yet
	given    map[string]bool // down in the last tick
	pointer  geom.Vec
	look     geom.Vec
	wheel    float64
	captured bool
	typed    []rune
	method   inputMethod
	command  bool
	device   input.Device
	pads     []ebiten.GamepadID
	warn     func(error)
}

// NewReader returns a reader that tells warn of a gamepad that it cannot use.
func NewReader(warn func(error)) *Reader {
	r := &Reader{held: map[string]float64{}, taps: map[string]int{}, given: map[string]bool{}, warn: warn}
	r.learnLayouts()
	return r
}

// Tap presses a control for one tick.
func (r *Reader) Tap(control string) { r.button(control, false, true) }

// Poll reads the devices. Call it once in each frame.
func (r *Reader) Poll() {
	before := maps.Clone(r.held)
	clear(r.held)
	for control, key := range keys {
		// A key that was down already counts as pressed again only if it came up in between, as it can in a slow frame.
		isNew := before[control] == 0 || inpututil.IsKeyJustReleased(key)
		r.button(control, ebiten.IsKeyPressed(key), inpututil.IsKeyJustPressed(key) && isNew)
	}
	for control, button := range mouseButtons {
		r.button(control, ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button))
	}
	r.pollPointer()
	r.pads = ebiten.AppendGamepadIDs(r.pads[:0])
	for _, pad := range r.pads {
		r.pollPad(pad)
	}
	for _, control := range input.Controls { // not r.held, whose order would choose between two devices used in one frame
		if r.held[control] >= 0.5 && before[control] < 0.5 {
			r.device = input.DeviceOf(control)
		}
	}
	r.pollText()
	r.command = ebiten.IsKeyPressed(ebiten.KeyMeta)
}

func (r *Reader) button(control string, down, tapped bool) {
	if down {
		r.held[control] = 1
	}
	if tapped {
		r.taps[control] = min(2, r.taps[control]+1)
		r.device = input.DeviceOf(control)
	}
}

func (r *Reader) pollPointer() {
	var at geom.Vec
	at.X, at.Y = ebiten.CursorPositionF()
	captured := ebiten.CursorMode() == ebiten.CursorModeCaptured
	if at != r.pointer {
		r.device = input.Mouse
	}
	if captured && r.captured {
		r.look = r.look.Add(at.Sub(r.pointer))
	}
	r.pointer, r.captured = at, captured
	_, turned := ebiten.Wheel()
	r.wheel += turned
	if math.Abs(r.wheel) >= 1 {
		r.button("wheel_up", false, r.wheel > 0)
		r.button("wheel_down", false, r.wheel < 0)
		r.wheel = 0
	}
}

// Take returns the input for one tick. The pointer is in device pixels.
func (r *Reader) Take(sensitivity float64) input.Hardware {
	h := input.Hardware{Held: maps.Clone(r.held), X: int(r.pointer.X), Y: int(r.pointer.Y), Device: r.device, Typed: string(r.typed)}
	for control := range r.taps {
		if r.given[control] {
			delete(h.Held, control) // it came up and went down again between two ticks
			continue
		}
		h.Held[control] = 1
		r.taps[control]--
		if r.taps[control] == 0 {
			delete(r.taps, control)
		}
	}
	clear(r.given)
	for control := range h.Held {
		r.given[control] = true
	}
	h.LookX, h.LookY = int(r.look.X*sensitivity), int(r.look.Y*sensitivity)
	r.look = r.look.Sub(geom.Vec{X: float64(h.LookX), Y: float64(h.LookY)}.Scale(1 / sensitivity))
	h.Composing, h.Command = r.method.composing, r.command
	h.KeysComposed = r.method.tookKeys && (h.Composing != "" || r.method.wasComposing)
	r.typed, r.method.tookKeys, r.method.wasComposing = r.typed[:0], false, h.Composing != ""
	return h
}
