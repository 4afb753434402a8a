// Package fx holds the effects that are only visual: particles, shake and screen flashes.
// It has its own random stream, is in no snapshot, and can never change a game.
package fx

import (
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/drawlist"
)

const mostParticles = 20000

// Range is a span to pick from at random.
type Range struct{ Low, High float64 }

// Recipe describes a kind of particle. The bindings describe each field.
type Recipe struct {
	ID                      string
	Look                    drawlist.Look
	Count                   int
	Rate                    float64
	Life, Speed, Size, Spin Range
	Direction, Spread       float64
	Area                    geom.Vec
	Gravity, Drag           float64
	EndScale, EndAlpha      float64
	Colors                  []geom.Color
	EndColor                geom.Color
	Frames                  int // played over its life
}

// Burst throws particles from a point.
type Burst struct {
	Recipe    *Recipe
	At        geom.Vec
	Count     int
	Direction float64
	Color     geom.Color // 0 to use the recipe's colours
}

// Shake jolts the view, fading out.
type Shake struct{ Pixels, Seconds float64 }

// Flash covers the screen with a colour, fading out.
type Flash struct {
	Color   geom.Color
	Seconds float64
}

type particle struct {
	at, velocity                 geom.Vec
	age, life, size, angle, spin float64
	color                        geom.Color
}

// Cloud is the live particles of one recipe.
type Cloud struct {
	Recipe    *Recipe
	particles []particle
}

// Effects is every effect under way.
type Effects struct {
	Clouds             []*Cloud
	shake              Shake
	flash              Flash
	shakeAge, flashAge float64
	shakeOffset        geom.Vec
	count              int
	lastStep           float64
	random             geom.Rand
}

func (fx *Effects) pick(r Range) float64 { return fx.random.Between(r.Low, r.High) }

// Start begins a Burst, Shake or Flash, and ignores anything else.
func (fx *Effects) Start(cue any) {
	switch cue := cue.(type) {
	case Burst:
		fx.burst(cue)
	case Shake:
		if cue.Pixels >= fx.shake.Pixels*remaining(fx.shakeAge, fx.shake.Seconds) {
			fx.shake, fx.shakeAge = cue, 0
		}
	case Flash:
		fx.flash, fx.flashAge = cue, 0
	}
}

func remaining(age, seconds float64) float64 {
	if age >= seconds {
		return 0
	}
	return 1 - age/seconds
}

// Emit creates the particles that a recipe's Rate gives in one step.
func (fx *Effects) Emit(r *Recipe, at geom.Vec, dt float64) {
	fx.burst(Burst{Recipe: r, At: at, Direction: r.Direction, Count: portable.Int(r.Rate*dt + fx.random.Float())})
}

func (fx *Effects) cloud(r *Recipe) *Cloud {
	for _, c := range fx.Clouds {
		if c.Recipe == r {
			return c
		}
	}
	fx.Clouds = append(fx.Clouds, &Cloud{Recipe: r})
	return fx.Clouds[len(fx.Clouds)-1]
}

func (fx *Effects) burst(b Burst) {
	r := b.Recipe
	for range min(b.Count, mostParticles-fx.count) {
		p := particle{life: fx.pick(r.Life), size: fx.pick(r.Size), spin: fx.pick(r.Spin), color: b.Color}
		p.at = b.At.Add(geom.Vec{X: r.Area.X * (fx.random.Float() - 0.5), Y: r.Area.Y * (fx.random.Float() - 0.5)})
		p.velocity = geom.Vec{X: fx.pick(r.Speed)}.Rotate(b.Direction + r.Spread*(fx.random.Float()-0.5))
		if p.spin != 0 {
			p.angle = fx.random.Between(0, 360)
		}
		if p.color == 0 {
			p.color = r.Colors[portable.Int(fx.random.Float()*float64(len(r.Colors)))]
		}
		c := fx.cloud(r)
		c.particles = append(c.particles, p)
		fx.count++
	}
}

// Step advances particles by world time, and shake and flash by real time, so that they play through a hit-stop.
func (fx *Effects) Step(worldSeconds, realSeconds float64) {
	fx.shakeAge += realSeconds
	fx.flashAge += realSeconds
	fx.lastStep = worldSeconds
	fx.shakeOffset = geom.Vec{X: fx.shake.Pixels * remaining(fx.shakeAge, fx.shake.Seconds)}.Rotate(fx.random.Between(0, 360))
	clouds := fx.Clouds[:0]
	fx.count = 0
	for _, c := range fx.Clouds {
		alive, drag := c.particles[:0], portable.Exp(-c.Recipe.Drag*worldSeconds)
		for _, p := range c.particles {
			p.age += worldSeconds
			if p.age < p.life {
				p.velocity = p.velocity.Add(geom.Vec{Y: c.Recipe.Gravity * worldSeconds}).Scale(drag)
				p.at, p.angle = p.at.Add(p.velocity.Scale(worldSeconds)), p.angle+p.spin*worldSeconds
				alive = append(alive, p)
			}
		}
		c.particles = alive
		if len(alive) > 0 {
			clouds = append(clouds, c)
			fx.count += len(alive)
		}
	}
	fx.Clouds = clouds
}

// ShakeOffset returns how far the view is shaken just now.
func (fx *Effects) ShakeOffset() geom.Vec { return fx.shakeOffset }

// FlashColor returns the colour that covers the screen just now.
func (fx *Effects) FlashColor() geom.Color {
	return fx.flash.Color.Fade(remaining(fx.flashAge, fx.flash.Seconds))
}

// Draw adds a cloud as it was a fraction t through the last step.
func (fx *Effects) Draw(list *drawlist.List, c *Cloud, t float64) {
	r, look := c.Recipe, c.Recipe.Look
	for _, p := range c.particles {
		age := p.age / p.life
		size := p.size * geom.Lerp(1, r.EndScale, age)
		look.Color, look.Alpha = p.color, r.Look.Alpha*geom.Lerp(1, r.EndAlpha, age*age)
		if r.EndColor != 0 {
			look.Color = p.color.Mix(r.EndColor, age)
		}
		switch {
		case look.Sprite != "":
			look.ScaleX = size
			look.ScaleY = size
			look.Frame = r.Look.Frame + portable.Int(age*float64(r.Frames))
		case look.Shape == drawlist.Circle:
			look.Radius = size / 2
		default:
			look.W, look.H = size, size
		}
		at := p.at.Sub(p.velocity.Scale((1 - t) * fx.lastStep))
		list.Add(&look, at.X, at.Y, p.angle)
	}
}
