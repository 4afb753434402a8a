// Package device reads the keyboard, the mouse and gamepads.
package device

import (
	"maps"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"perigee/engine/geom"
	"perigee/engine/input"
)

// deadZone is how far a stick at rest may stray.
const deadZone = 0.2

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
	padButtons = map[string]ebiten.StandardGamepadButton{
		"pad_a": ebiten.StandardGamepadButtonRightBottom, "pad_b": ebiten.StandardGamepadButtonRightRight,
		"pad_x": ebiten.StandardGamepadButtonRightLeft, "pad_y": ebiten.StandardGamepadButtonRightTop,
		"pad_up": ebiten.StandardGamepadButtonLeftTop, "pad_down": ebiten.StandardGamepadButtonLeftBottom,
		"pad_left": ebiten.StandardGamepadButtonLeftLeft, "pad_right": ebiten.StandardGamepadButtonLeftRight,
		"pad_lb": ebiten.StandardGamepadButtonFrontTopLeft, "pad_rb": ebiten.StandardGamepadButtonFrontTopRight,
		"pad_lt": ebiten.StandardGamepadButtonFrontBottomLeft, "pad_rt": ebiten.StandardGamepadButtonFrontBottomRight,
		"pad_start": ebiten.StandardGamepadButtonCenterRight, "pad_back": ebiten.StandardGamepadButtonCenterLeft,
		"pad_ls": ebiten.StandardGamepadButtonLeftStick, "pad_rs": ebiten.StandardGamepadButtonRightStick,
	}
	sticks = map[string][2]ebiten.StandardGamepadAxis{
		"stick_":       {ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical},
		"right_stick_": {ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical},
	}
)

// Reader gathers input from frame to frame, and hands it out from tick to tick. A tap between two ticks is not lost.
type Reader struct {
	held     map[string]float64
	taps     map[string]int  // presses that no tick has had
	given    map[string]bool // down in the last tick
	pointer  geom.Vec
	look     geom.Vec
	wheel    float64
	captured bool
	typed    []rune
	device   input.Device
	pads     []ebiten.GamepadID
}

func NewReader() *Reader {
	return &Reader{held: map[string]float64{}, taps: map[string]int{}, given: map[string]bool{}}
}

// Poll reads the devices. Call it once in each frame.
func (r *Reader) Poll() {
	before := maps.Clone(r.held)
	clear(r.held)
	for control, key := range keys {
		r.button(control, ebiten.IsKeyPressed(key), inpututil.IsKeyJustPressed(key) && before[control] == 0)
	}
	for control, button := range mouseButtons {
		r.button(control, ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button))
	}
	r.pollPointer()
	r.pads = ebiten.AppendGamepadIDs(r.pads[:0])
	for _, pad := range r.pads {
		r.pollPad(pad)
	}
	for control, strength := range r.held {
		if strength >= 0.5 && before[control] < 0.5 {
			r.device = input.DeviceOf(control)
		}
	}
	r.typed = ebiten.AppendInputChars(r.typed)
}

func (r *Reader) button(control string, down, tapped bool) {
	if down {
		r.held[control] = 1
	}
	if tapped {
		r.taps[control], r.device = min(2, r.taps[control]+1), input.DeviceOf(control)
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
	if r.wheel += turned; math.Abs(r.wheel) >= 1 {
		r.button("wheel_up", false, r.wheel > 0)
		r.button("wheel_down", false, r.wheel < 0)
		r.wheel = 0
	}
}

func (r *Reader) pollPad(pad ebiten.GamepadID) {
	raise := func(control string, strength float64) {
		if strength > r.held[control] {
			r.held[control] = min(1, strength)
		}
	}
	for control, button := range padButtons {
		if strength := ebiten.StandardGamepadButtonValue(pad, button); strength > deadZone {
			raise(control, strength)
		}
	}
	for prefix, axes := range sticks {
		tilt := geom.Vec{X: ebiten.StandardGamepadAxisValue(pad, axes[0]), Y: ebiten.StandardGamepadAxisValue(pad, axes[1])}
		if length := tilt.Length(); length > deadZone {
			tilt = tilt.Scale((length - deadZone) / (1 - deadZone) / length)
			for direction, strength := range map[string]float64{"left": -tilt.X, "right": tilt.X, "up": -tilt.Y, "down": tilt.Y} {
				raise(prefix+direction, strength)
			}
		}
	}
}

// Take returns the input for one tick. The pointer is in device pixels.
func (r *Reader) Take(sensitivity float64) input.Hardware {
	h := input.Hardware{Held: maps.Clone(r.held), X: int(r.pointer.X), Y: int(r.pointer.Y), Device: r.device, Typed: string(r.typed)}
	for control := range r.taps {
		if r.given[control] {
			delete(h.Held, control) // it came up and went down again between two ticks
		} else if h.Held[control], r.taps[control] = 1, r.taps[control]-1; r.taps[control] == 0 {
			delete(r.taps, control)
		}
	}
	clear(r.given)
	for control := range h.Held {
		r.given[control] = true
	}
	h.LookX, h.LookY = int(r.look.X*sensitivity), int(r.look.Y*sensitivity)
	r.look = r.look.Sub(geom.Vec{X: float64(h.LookX), Y: float64(h.LookY)}.Scale(1 / sensitivity))
	r.typed = r.typed[:0]
	return h
}
