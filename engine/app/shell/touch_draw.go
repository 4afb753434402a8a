package shell

import (
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
)

// The controls let the game show through, and have a light rim on a dark ground so that they show over any of it.
const (
	controlGround geom.Color = 0x14122a78
	controlRim    geom.Color = 0xffffff90
	controlInk    geom.Color = 0xffffffe8
	controlHeld   geom.Color = 0xffffffc0
	controlOnHeld geom.Color = 0x14122aff
)

// drawTouch draws the on-screen controls over the whole window, since on a phone the bars beside a game are where thumbs rest.
func (s *Shell) drawTouch(p painter) {
	t := &s.touch
	if len(t.controls) == 0 || !s.playing() {
		return
	}
	p.list.Reset(s.Size, 1, s.Game.Now.Sim.Catalog)
	p.list.Locale = s.Game.Locale()
	for _, c := range t.controls {
		sketch := drawlist.Sketch{List: p.list, Middle: c.Middle, Unit: 2 * c.Radius, Alpha: 1}
		ground, ink := controlGround, controlInk
		if c.held && c.Stick == nil {
			ground, ink, sketch.Unit = controlHeld, controlOnHeld, 0.94*sketch.Unit
		}
		sketch.Disc(0, 0, 1, ground)
		sketch.Ring(1, 1.5*t.density/sketch.Unit, controlRim)
		switch {
		case c.Stick != nil:
			drawStick(sketch, c)
		case c.Button != nil && c.Button.Icon != "":
			sketch.Label(text.Markup("[icon="+c.Button.Icon+"]"), 0, 0, 0.56, 1, geom.White)
		case c.Button != nil:
			sketch.Label(inTwoLines(p.list.Locale.Show(text.Phrase(c.Button.Label))), 0, 0, 0.25, 0.8, ink)
		case t.closes:
			sketch.Cross(ink)
		default:
			sketch.Pause(ink)
		}
	}
	if area := s.areaOf(s.Game); area.H < s.Size.Y/2 {
		sketch := drawlist.Sketch{List: p.list, Middle: geom.Vec{X: s.Size.X / 2, Y: area.Y}, Unit: t.density, Alpha: 1}
		p.list.Locale = s.launcher.Locale()
		sketch.Label(phrase("Turn the screen for a larger picture"), 0, -24, 14, s.Size.X/t.density-20, controlRim)
	}
	p.canvas(p.list, geom.Rect{W: s.Size.X, H: s.Size.Y}, 0)
}

// inTwoLines breaks a label at its last space, so that it fits a round button at a size that can be read.
func inTwoLines(label string) string {
	if at := strings.LastIndex(label, " "); at > 0 {
		return label[:at] + "\n" + label[at+1:]
	}
	return label
}

func drawStick(sketch drawlist.Sketch, c ScreenControl) {
	for way := range stickActions(c.Stick) {
		sketch.Chevron(drawlist.Ways[way], 0.41, 0.06, controlInk)
	}
	knob := controlRim
	if c.held {
		knob = controlInk
	}
	sketch.Disc(0.3*c.tilt.X, 0.3*c.tilt.Y, 0.42, knob)
}
