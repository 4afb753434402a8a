package drawlist

import (
	"cmp"
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/content/sign"
	"perigee/engine/content/text"
)

// The icons have a light part and a dark one, so that they show on any background.
const (
	iconLight  geom.Color = 0xfff8e8ff
	iconShade  geom.Color = 0xa9a3b8ff
	iconDark   geom.Color = 0x211e34ff
	iconAccent geom.Color = 0xf2563fff

	iconHeight = 1.24
)

var faceColors = map[string]geom.Color{"pad_a": 0x6fe07fff, "pad_b": 0xff7a70ff, "pad_x": 0x6db8ffff, "pad_y": 0xffd75eff}

// control draws a key or button. The sketch's unit is the size of the text around it, which is textSize in its layout.
func (s Sketch) control(icon *text.Icon, textSize float64) {
	write := func(y, size, room float64, color geom.Color) {
		if icon.Font == nil {
			s.Label(icon.Label, 0, y, size, room, color)
		} else {
			s.crispLabel(icon, textSize, color)
		}
	}
	control, w := icon.Control, icon.Width()-text.ControlGap
	whole, way := sign.Direction(control)
	switch whole = cmp.Or(whole, control); {
	case whole == "wheel" || strings.HasPrefix(control, "mouse_"):
		s.mouse(control, Ways[way])
	case whole == sign.DPad:
		s.dPad(Ways[way])
	case input.DeviceOf(control) == input.Gamepad || stickOrScreen(control):
		s.button(icon, w, write)
	default:
		s.Box(0, 0, w, iconHeight, 0.26, iconDark)
		s.Box(0, 0, w-0.1, iconHeight-0.1, 0.21, iconShade)
		s.Box(0, -0.06, w-0.1, iconHeight-0.22, 0.21, iconLight)
		size := text.ControlLabelSize
		if strings.Contains(".,;'`", icon.Label) {
			size *= 1.5 // these are specks at the size of a letter
		}
		if arrow, isArrow := Ways[control]; isArrow {
			s.Middle = s.Middle.Add(geom.Vec{Y: -0.06 * s.Unit}.Rotate(s.Angle))
			s.Chevron(arrow, 0.27, 0.22, iconDark)
			s.Line(0.12, iconDark, arrow.Scale(-0.27), arrow.Scale(0.24))
		} else {
			write(-0.06, size, w-0.3, iconDark)
		}
	}
}

func (s Sketch) crispLabel(icon *text.Icon, textSize float64, color geom.Color) {
	look := NewLook()
	look.Text, look.Typeface, look.TextSize, look.Color = icon.Label, icon.Font.ID, textSize, color
	s.Unit /= textSize
	s.add(look, 0, 0)
}

func stickOrScreen(control string) bool {
	return control == sign.LeftStick || control == sign.RightStick || strings.HasPrefix(control, "touch_")
}

func (s Sketch) button(icon *text.Icon, w float64, write func(y, size, room float64, color geom.Color)) {
	color := cmp.Or(faceColors[icon.Control], iconLight)
	s.Box(0, 0, w, iconHeight, iconHeight/2, color)
	s.Box(0, 0, w-0.16, iconHeight-0.16, iconHeight/2-0.08, iconDark)
	switch icon.Control {
	case sign.ScreenPause:
		s.Pause(color)
	case sign.ScreenBack:
		s.Cross(color)
	case sign.ScreenStick:
		s.Disc(0.12, -0.08, 0.56, color)
	case sign.LeftStick, sign.RightStick:
		s.Disc(0, 0, 0.84, color)
		write(0, 0.62, w, iconDark)
	default:
		write(0, text.ControlLabelSize, w-0.4, color)
	}
}

// dPad marks the arm that points one way, if there is one.
func (s Sketch) dPad(way geom.Vec) {
	for i, color := range []geom.Color{iconDark, iconLight} {
		inset := 0.12 * float64(i)
		s.Box(0, 0, iconHeight-inset, 0.52-inset, 0.1, color)
		s.Box(0, 0, 0.52-inset, iconHeight-inset, 0.1, color)
	}
	if way != (geom.Vec{}) {
		s.Box(way.X*0.36, way.Y*0.36, 0.4, 0.4, 0.08, iconAccent)
	}
}

func (s Sketch) mouse(control string, wheel geom.Vec) {
	s.Box(0, 0, 0.98, iconHeight+0.08, 0.46, iconDark)
	s.Box(0, 0, 0.86, iconHeight-0.04, 0.4, iconLight)
	side := map[string]float64{"mouse_left": -1, "mouse_right": 1}[control]
	if side != 0 {
		s.Box(side*0.2, -0.26, 0.42, 0.56, 0.2, iconAccent)
		s.Box(side*0.215, -0.12, 0.43, 0.28, 0, iconAccent)
	}
	s.Box(0, -0.3, 0.07, 0.62, 0, iconDark)
	s.Box(0, 0.03, 0.88, 0.07, 0, iconDark)
	if side == 0 {
		s.Box(0, -0.26, 0.26, 0.46, 0.13, iconAccent)
	}
	if wheel.Y != 0 {
		s.Middle = s.Middle.Add(geom.Vec{Y: 0.3 * s.Unit}.Rotate(s.Angle))
		s.Chevron(wheel, 0.08, 0.16, iconDark)
	}
}
