// Package device reads the keyboard, the mouse, gamepads and the touch screen.
package device

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

// mostWaitingTaps bounds the presses of one control that wait for a tick. Each takes two ticks, so the last comes a second late.
const mostWaitingTaps = 30

// Reader gathers input from frame to frame, and hands it out from tick to tick. A tap between two ticks is not lost.
type Reader struct {
	// MouseTouches makes the left button of the mouse a finger, to try a game's touch controls.
	MouseTouches bool

	held    map[string]float64
	taps    map[string]int  // presses that have not been given to a tick yet
	given   map[string]bool // down in the last tick
	system  *system
	keys    keyboard
	mouse   mouse
	fingers fingers
	density float64
	typed   []rune
	method  inputMethod
	command bool
	device  input.Device
	pads    []input.Pad
	warn    func(error)
}

// frameEvents is what happened in a frame, where Ebitengine tells only how the frame ended.
type frameEvents struct {
	presses map[string]int // by control, where they could be counted
	notches float64        // of the wheel, away from the player
	touches []touchEvent
}

// NewReader returns a reader that tells warn of a gamepad that it cannot use.
func NewReader(warn func(error)) *Reader {
	r := &Reader{held: map[string]float64{}, taps: map[string]int{}, given: map[string]bool{}, system: newSystem(), warn: warn}
	r.device, r.keys.last = firstDevice(), map[string]history{}
	r.learnLayouts()
	return r
}

// Tap presses a control for one tick.
func (r *Reader) Tap(control string) { r.press(control, 1) }

func (r *Reader) press(control string, times int) {
	if times > 0 {
		r.taps[control] = min(mostWaitingTaps, r.taps[control]+times)
		r.device = input.DeviceOf(control)
	}
}

// Poll reads the devices. Call it once in each frame, with the window's size in device pixels and how many of those make a point.
func (r *Reader) Poll(window geom.Vec, density float64) {
	before := maps.Clone(r.held)
	clear(r.held)
	r.density = density
	r.pollText()
	events := r.system.poll(r.keys.layout, density)
	r.pollKeys(events.presses)
	r.pollMouse(window, events)
	r.pollPads()
	for _, control := range input.Controls { // not r.held, whose order would choose between two devices used in one frame
		if r.held[control] >= 0.5 && before[control] < 0.5 {
			r.device = input.DeviceOf(control)
		}
	}
	r.fingers.waiting = append(r.fingers.waiting, events.touches...)
	r.command = ebiten.IsKeyPressed(ebiten.KeyMeta)
}

// Take returns the input for one tick. The pointer and the fingers are in device pixels.
func (r *Reader) Take(sensitivity float64) input.Hardware {
	h := input.Hardware{
		Held: r.takeHeld(), Pads: slices.Clone(r.pads), Touches: r.fingers.take(), Density: r.density, Layout: r.keys.layout,
		X: int(r.mouse.pointer.X), Y: int(r.mouse.pointer.Y), Typed: string(r.typed),
	}
	if len(h.Touches) > 0 || r.MouseTouches {
		r.device = input.Touchscreen
	}
	h.Device = r.device
	h.LookX, h.LookY = r.mouse.takeLook(sensitivity)
	h.Composing, h.Command = r.method.composing, r.command
	h.KeysComposed = r.method.tookKeys && (h.Composing != "" || r.method.wasComposing)
	r.typed, r.method.tookKeys, r.method.wasComposing = r.typed[:0], false, h.Composing != ""
	return h
}

func (r *Reader) takeHeld() map[string]float64 {
	held := maps.Clone(r.held)
	for control := range r.taps {
		if r.given[control] {
			delete(held, control) // it came up and went down again between two ticks
			continue
		}
		held[control] = 1
		r.taps[control]--
		if r.taps[control] == 0 {
			delete(r.taps, control)
		}
	}
	clear(r.given)
	for control := range held {
		r.given[control] = true
	}
	return held
}
