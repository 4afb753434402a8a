package picture

import (
	"math"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/world"
)

// Light is a point or a cone of light, in the coordinates of its entity.
type Light struct {
	Offset             geom.Vec `cbor:",omitzero"`
	Radius, Power      float64
	Color              geom.Color
	Falloff            float64
	Direction          float64 `cbor:",omitempty"`
	Cone, Softness     float64
	Flicker            float64 `cbor:",omitempty"`
	Bands              int     `cbor:",omitempty"`
	Size               float64
	Shadows, OnlyFixed bool     `cbor:",omitempty"`
	Casters            []string `cbor:",omitempty"` // categories; none for all
}

// Glow returns the light of an entity in the world's coordinates. calm, from 0 to 1, scales its flicker.
func (l *Light) Glow(e *world.Entity, between, seconds, power, calm float64) drawlist.Glow {
	pose, offset, facing := e.Between(between), l.Offset, geom.Vec{X: 1}.Rotate(l.Direction)
	if e.FlipX {
		offset.X, facing.X = -offset.X, -facing.X
	}
	if e.FlipY {
		offset.Y, facing.Y = -offset.Y, -facing.Y
	}
	dip := l.Flicker * calm * waver(seconds+float64(e.ID%1000)*7.3)
	color := l.Color.Premultiplied(min(e.Alpha, 1))
	g := drawlist.Glow{
		At: pose.Position().Add(offset.Rotate(pose.Angle)), Radius: l.Radius * (1 - dip/4), Size: l.Size, Falloff: l.Falloff, Bands: l.Bands,
		Direction: pose.Angle + geom.Degrees(math.Atan2(facing.Y, facing.X)), Inner: l.Cone / 2 * (1 - l.Softness), Outer: l.Cone / 2,
	}
	if l.Cone >= 360 {
		g.Inner, g.Outer = 360, 360
	}
	for i := range g.Color {
		g.Color[i] = color[i] * float32(l.Power*power*(1-dip))
	}
	return g
}

// waver goes unevenly between 0 and 1, as a flame does.
func waver(seconds float64) float64 {
	return 0.5 + 0.25*math.Sin(7.1*seconds) + 0.15*math.Sin(12.7*seconds+1) + 0.1*math.Sin(23.3*seconds+2)
}

// Mood is the light of the whole world.
type Mood struct {
	Ambient     geom.Color
	Power, Haze float64
	// Ceiling is the most that all the light at one place adds up to.
	Ceiling float64
}

// Brightest is the most that a light map can hold, where 1 is daylight.
const Brightest = 2

var daylight = Mood{Ambient: geom.White, Power: 1, Ceiling: Brightest}

// Lighting is the mood, and any fade that it is in.
type Lighting struct {
	Mood
	Fade *Fade `cbor:",omitempty"`
}

// Fade is a change of mood over time.
type Fade struct {
	From, To         Mood
	Elapsed, Seconds float64
}

// NewLighting returns full daylight.
func NewLighting() *Lighting { return &Lighting{Mood: daylight} }

func (l *Lighting) Reset() { *l = *NewLighting() }

// Goal returns the mood that there will be after any fade.
func (l *Lighting) Goal() Mood {
	if l.Fade != nil {
		return l.Fade.To
	}
	return l.Mood
}

// FadeTo starts a fade in place of any other.
func (l *Lighting) FadeTo(goal Mood, seconds float64) {
	if seconds > 0 {
		l.Fade = &Fade{From: l.Mood, To: goal, Seconds: seconds}
	} else {
		*l = Lighting{Mood: goal}
	}
}

// Change sets a part of the mood at once. A fade of the other parts goes on.
func (l *Lighting) Change(change func(*Mood)) {
	change(&l.Mood)
	if l.Fade != nil {
		change(&l.Fade.From)
		change(&l.Fade.To)
	}
}

// Step advances a fade.
func (l *Lighting) Step(dt float64) {
	f := l.Fade
	if f == nil {
		return
	}
	f.Elapsed += dt
	if !(f.Elapsed < f.Seconds-1e-9) {
		*l = Lighting{Mood: f.To}
		return
	}
	t := f.Elapsed / f.Seconds
	l.Mood = Mood{
		Ambient: f.From.Ambient.Mix(f.To.Ambient, t), Power: geom.Lerp(f.From.Power, f.To.Power, t),
		Haze: geom.Lerp(f.From.Haze, f.To.Haze, t), Ceiling: geom.Lerp(f.From.Ceiling, f.To.Ceiling, t),
	}
}

func (l *Lighting) Save() any {
	if l.Fade == nil && codec.Same(l.Mood, daylight) {
		return nil
	}
	return *l
}

func (l *Lighting) Restore(data codec.Raw) error { return codec.Decode(data, l) }
