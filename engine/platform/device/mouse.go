package device

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

// settlingFrames is how long after a change of the window's size the cursor's moves are put down to that change.
const settlingFrames = 15

var mouseButtons = map[string]ebiten.MouseButton{
	"mouse_left": ebiten.MouseButtonLeft, "mouse_right": ebiten.MouseButtonRight, "mouse_middle": ebiten.MouseButtonMiddle,
}

type mouse struct {
	cursor   geom.Vec // as the system last gave it
	pointer  geom.Vec // where the player last put it
	look     geom.Vec
	window   geom.Vec
	settling int
	captured bool
	wheel    float64 // the part of a notch that is left over
	touching bool
}

func (r *Reader) pollMouse(window geom.Vec, events frameEvents) {
	var at geom.Vec
	at.X, at.Y = ebiten.CursorPositionF()
	clicked := r.held["mouse_left"]+r.held["mouse_right"]+r.held["mouse_middle"] > 0
	if r.mouse.move(at, window, ebiten.CursorMode() == ebiten.CursorModeCaptured, clicked) {
		r.device = input.Mouse
	}
	r.turnWheel(events.notches)
	if r.MouseTouches {
		r.touchWithMouse()
	}
}

// move reports whether the player moved the mouse. A resize moves the cursor within the window too, and that does not count.
func (m *mouse) move(at, window geom.Vec, captured, clicked bool) (moved bool) {
	m.settling = max(0, m.settling-1)
	if window != m.window && m.window != (geom.Vec{}) {
		m.settling = settlingFrames
	}
	moved = at != m.cursor && m.settling == 0
	if moved || clicked {
		m.pointer = at
	}
	if moved && captured && m.captured {
		m.look = m.look.Add(at.Sub(m.cursor))
	}
	m.cursor, m.window, m.captured = at, window, captured
	return moved
}

func (m *mouse) takeLook(sensitivity float64) (x, y int) {
	x, y = int(m.look.X*sensitivity), int(m.look.Y*sensitivity)
	m.look = m.look.Sub(geom.Vec{X: float64(x), Y: float64(y)}.Scale(1 / sensitivity))
	return x, y
}

// turnWheel makes a press of each notch.
func (r *Reader) turnWheel(notches float64) {
	if notches*r.mouse.wheel < 0 {
		r.mouse.wheel = 0
	}
	whole, part := math.Modf(r.mouse.wheel + notches)
	r.mouse.wheel = part
	r.press("wheel_up", int(whole))
	r.press("wheel_down", -int(whole))
}

// notchesOfPixels converts one of a browser's wheel events. A wheel's notch is from about 50 to 140 pixels, by browser and system.
// A touchpad sends many smaller steps.
func notchesOfPixels(pixels float64) float64 {
	const smallestNotch, usualNotch = 48, 110
	if math.Abs(pixels) < smallestNotch {
		return pixels / usualNotch
	}
	return math.Copysign(max(1, math.Round(math.Abs(pixels)/usualNotch)), pixels)
}

func (r *Reader) touchWithMouse() {
	down := r.held["mouse_left"] > 0
	if down || r.mouse.touching {
		r.fingers.waiting = append(r.fingers.waiting, touchEvent{at: r.mouse.cursor, lifts: !down})
	}
	r.mouse.touching = down
	delete(r.held, "mouse_left")
	delete(r.taps, "mouse_left")
}
