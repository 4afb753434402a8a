package device

import (
	"slices"
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

// system listens to the page itself. Ebitengine misses a tap that ends within a frame and a touch that is cancelled,
// keeps one press of a key in a frame, and adds up the wheel's events whatever their unit.
type system struct{ events frameEvents }

func newSystem() *system {
	s := &system{frameEvents{presses: map[string]int{}}}
	listen := func(names string, hear func(event js.Value)) {
		listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
			hear(args[0])
			return nil
		})
		for name := range strings.FieldsSeq(names) {
			js.Global().Call("addEventListener", name, listener, map[string]any{"capture": true, "passive": true})
		}
	}
	listen("keydown", s.keyDown)
	listen("mousedown", s.mouseDown)
	listen("wheel", s.wheel)
	listen("touchstart touchmove touchend touchcancel", s.touch)
	return s
}

func firstDevice() input.Device {
	if js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		return input.Touchscreen
	}
	return input.Keyboard
}

func (s *system) poll(_ input.Layout, density float64) frameEvents {
	events := s.events
	s.events = frameEvents{presses: map[string]int{}}
	for i := range events.touches {
		events.touches[i].at = events.touches[i].at.Scale(density)
	}
	return events
}

func (s *system) keyDown(event js.Value) {
	var key ebiten.Key
	if event.Get("repeat").Truthy() || key.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key"))) != nil {
		return
	}
	for control, sides := range keys {
		if slices.Contains(sides, key) {
			s.events.presses[control]++
		}
	}
}

func (s *system) mouseDown(event js.Value) {
	s.events.presses[map[int]string{0: "mouse_left", 1: "mouse_middle", 2: "mouse_right"}[event.Get("button").Int()]]++
}

func (s *system) wheel(event js.Value) {
	const inPixels = 0 // the others are lines and pages, of which a notch is as many as the player likes
	mode, away := event.Get("deltaMode").Int(), -event.Get("deltaY").Float()
	if mode == inPixels {
		s.events.notches += notchesOfPixels(away)
	} else {
		s.events.notches += geom.Clamp(away, -1, 1)
	}
}

func (s *system) touch(event js.Value) {
	canvas := event.Get("target")
	if canvas.Get("tagName").String() != "CANVAS" {
		return
	}
	kind, box, changed := event.Get("type").String(), canvas.Call("getBoundingClientRect"), event.Get("changedTouches")
	for i := range changed.Length() {
		t := changed.Index(i)
		at := geom.Vec{X: t.Get("clientX").Float() - box.Get("left").Float(), Y: t.Get("clientY").Float() - box.Get("top").Float()}
		s.events.touches = append(s.events.touches, touchEvent{t.Get("identifier").Int(), at, kind == "touchend" || kind == "touchcancel"})
	}
}
