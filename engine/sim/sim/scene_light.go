package sim

import (
	"cmp"
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/picture"
	"perigee/engine/sim/world"
)

const (
	// Light changes slowly from pixel to pixel, so its map has this share of the target's width and height.
	lightMapShare = 0.5
	// Of the lights in a shot, those nearest to its middle come first for these.
	mostGlows    = 4096
	mostShadowed = 64
	// shadowWork is how many cells and sides of bodies the shadows of one shot may look at.
	shadowWork = 100_000
)

// lightPass draws the light map of a shot, and lays it over the lit layers.
type lightPass struct {
	on    bool
	mood  picture.Mood
	size  geom.Vec
	area  geom.Rect // on the target
	sharp bool
	glows []shownGlow
}

type shownGlow struct {
	drawlist.Glow // in the world
	light         *picture.Light
	entity        *world.Entity
}

func (p *lightPass) draw(sc *Scene, list *drawlist.List) {
	p.mood = Lighting.Of(sc.sim).Mood
	unused := p.mood.Ambient == geom.White && p.mood.Ceiling >= 1 && (p.mood.Power == 0 || len(Lights.Of(sc.sim).Rows()) == 0)
	if unused || sc.shot.blind || sc.shot.view != nil && sc.shot.view.Unlit {
		return
	}
	view := p.fit(sc, list)
	p.gather(sc, list, view.Covering(p.size))
	ambient := p.halfAmbient()
	list.Open(drawlist.Open{Size: p.size, Background: ambient, Blocky: p.sharp})
	shadowed, work := 0, shadowWork
	for i := range p.glows {
		g := &p.glows[i]
		mapped := g.Glow
		mapped.At, mapped.Radius, mapped.Size, mapped.Direction = view.Position(g.At), g.Radius*view.Scale, g.Size*view.Scale, g.Direction+view.Angle()
		if g.light.Shadows && shadowed < mostShadowed {
			shadowed++
			casters := physics.Casters{
				Light: g.At, Radius: g.Radius, Between: sc.Between, Categories: g.light.Casters, OnlyStatic: g.light.OnlyFixed, Ignore: g.entity, Work: &work,
			}
			Physics.Of(sc.sim).Outlines(casters, func(from, to geom.Vec) { list.AddShadow(&mapped, view.Point(from), view.Point(to)) })
		}
		list.AddGlow(&mapped)
	}
	list.Close(lightMap, nil)
	clear(p.glows)
	p.on = true
}

func (p *lightPass) halfAmbient() [4]float32 {
	ambient := (p.mood.Ambient | 0xff).Premultiplied(1)
	return [4]float32{ambient[0] / 2, ambient[1] / 2, ambient[2] / 2}
}

// fit chooses the map's size and its area on the target, and returns how the world is seen on it.
func (p *lightPass) fit(sc *Scene, list *drawlist.List) drawlist.View {
	if sc.blocky {
		view, shift := sc.blockyView(&groundLayer)
		p.size, p.sharp = sc.blockySize(&groundLayer), true
		p.area = geom.Rect{X: shift.X, Y: shift.Y, W: p.size.X * sc.scale, H: p.size.Y * sc.scale}
		return view
	}
	share := lightMapShare * geom.Clamp(list.RenderScale, 0.25, 1)
	p.size = geom.Vec{X: math.Ceil(list.Size.X * share), Y: math.Ceil(list.Size.Y * share)}
	p.area = geom.Rect{W: p.size.X / share, H: p.size.Y / share}
	return sc.viewAt(&groundLayer, sc.scale*share)
}

// gather lists the lights that reach into an area of the world, nearest to its middle first.
func (p *lightPass) gather(sc *Scene, list *drawlist.List, area geom.Rect) {
	lights := Lights.Of(sc.sim)
	p.glows = p.glows[:0]
	for _, row := range lights.Rows() {
		light := lights.Shown(row, sc.sim.Absent)
		if light != nil && light.Radius > 0 && area.Inset(-light.Radius-light.Offset.Length()).Contains(row.Entity.Between(sc.Between).Position()) {
			p.glows = append(p.glows, shownGlow{light.Glow(row.Entity, sc.Between, sc.seconds(), p.mood.Power, list.FlashScale), light, row.Entity})
		}
	}
	away := func(g *shownGlow) float64 { return g.At.Sub(area.Center()).Length() - g.Radius }
	slices.SortFunc(p.glows, func(a, b shownGlow) int { return cmp.Compare(away(&a), away(&b)) })
	p.glows = p.glows[:min(len(p.glows), mostGlows)]
}

// apply lights all that is on the target.
func (p *lightPass) apply(list *drawlist.List) {
	list.Lay(p.material(drawlist.Illuminate), p.size, p.area, [4]float32{3: 1})
	if p.mood.Haze > 0 {
		list.Lay(p.material(drawlist.Haze), p.size, p.area, p.haze())
	}
}

// lay lights a picture and draws it over the target, in one pass.
func (p *lightPass) lay(list *drawlist.List, lit drawlist.Picture) {
	m := p.material(drawlist.Usual)
	m.Lit = lit
	list.Lay(m, p.size, p.area, p.haze())
}

func (p *lightPass) material(mode drawlist.Mode) drawlist.Material {
	m := drawlist.Material{Picture: lightMap, Mode: mode, Filter: drawlist.Smooth, Ceiling: float32(p.mood.Ceiling / 2)}
	if p.sharp {
		m.Filter = drawlist.Sharp
	}
	return m
}

func (p *lightPass) haze() [4]float32 {
	above := p.halfAmbient()
	above[3] = float32(2 * p.mood.Haze)
	return above
}
