package shell

import (
	"cmp"
	"maps"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/sim/ui"
)

// These lengths are in points.
const (
	// fingerSlack is how far a finger may miss a widget or an on-screen control.
	fingerSlack = 16
	// tapReach is how far a finger may move and still tap.
	tapReach = 10
	// lookPerPoint makes a swipe across a phone turn the view about as far as a sweep of the mouse.
	lookPerPoint = 2.5
)

// A stick does nothing near its middle, and all it can well before its rim. Both are fractions of its radius.
const (
	stickRest = 0.15
	stickFull = 0.7
)

// ScreenControl is an on-screen stick or button as it shows now, in device pixels.
type ScreenControl struct {
	Middle geom.Vec
	Radius float64
	// One of these is set, or neither for the pause button.
	Stick  *input.TouchStick
	Button *input.TouchButton

	held bool
	tilt geom.Vec // no longer than 1
}

// finger is what one touch is doing. What it lands on decides that until it lifts.
type finger struct {
	control  *ScreenControl // nil for a finger that is the game's
	looks    bool
	from, at geom.Vec
	moved    bool
	nudge    geom.Vec // from the finger to the widget that it meant
}

// touchScreen turns fingers into the pointer, the view's movement and the actions of the on-screen controls.
type touchScreen struct {
	controls []ScreenControl
	closes   bool // the pause button closes one of the game's own screens
	density  float64
	fingers  map[int]*finger
	pointer  geom.Vec // where a finger or the mouse last put it
	mouse    geom.Vec
	look     geom.Vec // what is left over from whole pixels
}

// touchTarget is the screen that the fingers are on.
type touchTarget struct {
	widgets *ui.UI
	area    geom.Rect
	// sensitivity is 0 unless the game has captured the pointer.
	sensitivity float64
}

func (t touchTarget) scale() float64 { return t.widgets.Size.X / t.area.W }

func (t touchTarget) toGame(at geom.Vec) geom.Vec {
	return at.Sub(geom.Vec{X: t.area.X, Y: t.area.Y}).Scale(t.scale())
}

// ScreenControls returns the on-screen controls that are showing.
func (s *Shell) ScreenControls() []ScreenControl { return s.touch.controls }

// readTouches returns the hardware with the fingers' work added. Only the game's own fingers are left in it.
func (s *Shell) readTouches(h input.Hardware) input.Hardware {
	t, g := &s.touch, s.launcher
	t.controls, t.density = nil, cmp.Or(h.Density, 1)
	mouse := geom.Vec{X: float64(h.X), Y: float64(h.Y)}
	if mouse != t.mouse {
		t.mouse, t.pointer = mouse, mouse
	}
	h.X, h.Y = int(t.pointer.X), int(t.pointer.Y)
	if h.Device != input.Touchscreen && len(h.Touches) == 0 {
		t.fingers = nil
		return h
	}
	if s.playing() {
		g = s.Game
		t.layOut(g, s.Size)
	}
	target := touchTarget{widgets: g.Now.Sim.UI, area: s.areaOf(g)}
	if g.Now.Sim.Captured {
		target.sensitivity = s.Preferences.Settings.Sensitivity
	}
	return t.read(h, target)
}

func (t *touchScreen) layOut(g *Game, window geom.Vec) {
	add := func(spot input.Spot, c ScreenControl) {
		from := func(offset, side float64) float64 {
			if offset < 0 {
				return side + offset*t.density
			}
			return offset * t.density
		}
		c.Middle, c.Radius = geom.Vec{X: from(spot.X, window.X), Y: from(spot.Y, window.Y)}, spot.Size*t.density/2
		t.controls = append(t.controls, c)
	}
	layout, hidden := &g.Now.Sources.Touch, g.Now.Sim.TouchHidden
	add(layout.Pause, ScreenControl{})
	t.closes = g.usesEscape()
	if hidden[""] || g.Now.Sim.UI.Modal() || g.Failure != nil || !g.playedByPerson() {
		return
	}
	for _, stick := range []*input.TouchStick{&layout.Stick, &layout.RightStick} {
		if stick.Used() && !slices.ContainsFunc(stick.Actions(), func(action string) bool { return hidden[action] }) {
			add(stick.Spot, ScreenControl{Stick: stick})
		}
	}
	for i, button := range layout.Buttons {
		if !hidden[button.Action] {
			add(button.Spot, ScreenControl{Button: &layout.Buttons[i]})
		}
	}
}

func (t *touchScreen) read(h input.Hardware, target touchTarget) input.Hardware {
	touches, lifted := h.Touches, t.fingers
	h.Touches, h.Held, h.Actions, t.fingers = nil, cloned(h.Held), map[string]float64{}, map[int]*finger{}
	pointing := false
	for _, touch := range touches {
		at, f := geom.Vec{X: float64(touch.X), Y: float64(touch.Y)}, lifted[touch.ID]
		if f == nil {
			f = t.land(at, target)
			if f.control != nil && f.control.Stick == nil && f.control.Button == nil {
				h.Held["escape"] = 1
			}
		}
		t.fingers[touch.ID] = f
		delete(lifted, touch.ID)
		switch {
		case f.control != nil:
			t.work(f, at, h.Actions)
		case f.looks:
			t.look = t.look.Add(at.Sub(f.at).Scale(target.sensitivity * lookPerPoint / t.density))
		case !pointing:
			pointing, t.pointer, h.Held["mouse_left"] = true, at.Add(f.nudge), 1
		}
		if f.control == nil {
			h.Touches = append(h.Touches, touch)
		}
		f.at, f.moved = at, f.moved || at.Sub(f.from).Length() > tapReach*t.density
	}
	for _, id := range slices.Sorted(maps.Keys(lifted)) {
		if f := lifted[id]; f.looks && !f.moved { // only now is it known to be a tap
			t.pointer, h.Held["mouse_left"] = f.at, 1
		}
	}
	h.X, h.Y, h.LookX, h.LookY = int(t.pointer.X), int(t.pointer.Y), int(t.look.X), int(t.look.Y)
	t.look = t.look.Sub(geom.Vec{X: float64(h.LookX), Y: float64(h.LookY)})
	return h
}

// land decides what a new finger is for. A menu's widget comes before a control over it, and any widget before a control's margin.
func (t *touchScreen) land(at geom.Vec, target touchTarget) *finger {
	f, slack := &finger{from: at, at: at}, fingerSlack*t.density
	inGame := target.toGame(at)
	under := target.widgets.At(inGame)
	switch {
	case under == nil:
		f.control = t.controlAt(at, slack)
	case !under.Focusable:
		f.control = t.controlAt(at, 0)
	}
	if pause := t.controlAt(at, 0); pause != nil && pause == &t.controls[0] {
		f.control = pause
	}
	f.nudge = target.widgets.Aim(inGame, slack*target.scale()).Sub(inGame).Scale(1 / target.scale())
	f.looks = target.sensitivity > 0 && f.control == nil && under == nil && f.nudge == geom.Vec{}
	return f
}

// controlAt returns the control whose rim is nearest, within some slack. A stick has three times as much, since no one looks at it.
func (t *touchScreen) controlAt(at geom.Vec, slack float64) (nearest *ScreenControl) {
	for i := range t.controls {
		c := &t.controls[i]
		outside := at.Sub(c.Middle).Length() - c.Radius
		if c.Stick != nil {
			outside /= 3
		}
		if outside <= slack {
			nearest, slack = c, outside
		}
	}
	return nearest
}

// work holds the actions of the control that a finger is on. A thumb may roll from one button to the next.
func (t *touchScreen) work(f *finger, at geom.Vec, actions map[string]float64) {
	if next := t.controlAt(at, 0); f.control.Button != nil && next != nil && next.Button != nil {
		f.control = next
	}
	i := slices.IndexFunc(t.controls, func(c ScreenControl) bool { return c.Middle == f.control.Middle })
	if i < 0 {
		return // it has been hidden
	}
	c := &t.controls[i]
	c.held = true
	if c.Button != nil {
		actions[c.Button.Action] = 1
	}
	offset := at.Sub(c.Middle).Scale(1 / c.Radius)
	if length := offset.Length(); c.Stick != nil && length > stickRest {
		c.tilt = offset.Scale(min(1, length/stickFull) / length)
		push := offset.Scale(min(1, (length-stickRest)/(stickFull-stickRest)) / length)
		for way, action := range stickActions(c.Stick) {
			actions[action] = max(actions[action], push.Dot(drawlist.Ways[way]))
		}
	}
}

// stickActions returns a stick's actions by direction.
func stickActions(s *input.TouchStick) map[string]string {
	actions := map[string]string{"left": s.Left, "right": s.Right, "up": s.Up, "down": s.Down}
	maps.DeleteFunc(actions, func(_, action string) bool { return action == "" })
	return actions
}
