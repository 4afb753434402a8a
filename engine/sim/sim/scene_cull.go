package sim

import (
	"maps"
	"math"
	"slices"

	"perigee/engine/base/parallel"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/world"
)

// kind is how an entity is drawn.
type kind uint8

const (
	invisible  kind = iota
	evenSprite      // a stamp whose frames all have one size
	unevenSprite
	otherLook // by List.Add
)

// outline is all that culling needs of a look, so that an entity out of view is never read.
type outline struct {
	order float64
	reach float32
	layer uint16
	kind  kind
}

// seen is something in view.
type seen struct {
	depth
	drawlist.Spot
}

// culler finds the entities in view, on all cores. It keeps an outline and a stamp for each of the world's slots from frame to frame.
type culler struct {
	scene    *Scene
	list     *drawlist.List
	outlines []outline
	stamps   []drawlist.Stamp
	// The outlines and stamps hold only for this edition of the pages and these layers.
	edition    any
	layerNames []string
	layerIndex map[string]int32

	sprites []seen // oldest first
	parts   [parallel.MostParts]culled
}

// culled is what one part of the loop has found.
type culled struct {
	first, count int // its range of the sprites
	unsorted     bool
	others       []seen
	reframed     []int32
	unloaded     []string
	_            [64]byte // keeps the next part's counts out of this one's cache line
}

// cullGrain is the fewest entities that are worth giving to another core.
const cullGrain = 2048

// indexLayers numbers the defined layers, which follow the two built-in ones.
func (c *culler) indexLayers(s *Sim) {
	if c.layerIndex != nil && len(c.layerNames) == len(s.Layers) {
		return
	}
	c.layerNames, c.layerIndex = slices.Sorted(maps.Keys(s.Layers)), map[string]int32{}
	for i, name := range c.layerNames {
		c.layerIndex[name] = int32(builtInLayers + i)
	}
	c.edition = nil
}

// run returns the sprites in view, oldest first, and whether that is their order in depth too. It adds the other looks in view to the scene.
func (c *culler) run(sc *Scene, list *drawlist.List) (sprites []seen, sorted bool) {
	w := sc.sim.World
	c.scene, c.list = sc, list
	if c.edition != list.Edition() {
		c.edition = list.Edition()
		for _, e := range w.All() {
			e.Restyle()
		}
	}
	c.outlines, c.stamps = resized(c.outlines, w.SlotCount()), resized(c.stamps, w.SlotCount())
	c.sprites = resized(c.sprites, len(w.Slots()))
	parts := c.parts[:parallel.Run(c, len(w.Slots()), cullGrain)]
	if c.load(parts) {
		parts = c.parts[:parallel.Run(c, len(w.Slots()), cullGrain)]
	}
	count, sorted := 0, true
	for i := range parts {
		p := &parts[i]
		found := c.sprites[p.first:][:p.count]
		sorted = sorted && !p.unsorted && (count == 0 || p.count == 0 || !found[0].behind(&c.sprites[count-1].depth))
		if count != p.first {
			copy(c.sprites[count:], found)
		}
		count += p.count
		sc.others = append(sc.others, p.others...)
	}
	return c.sprites[:count], sorted
}

// load loads the sprites that the parts could not, and reports whether there were any.
func (c *culler) load(parts []culled) (any bool) {
	for i := range parts {
		for _, sprite := range parts[i].unloaded {
			c.list.Load(sprite)
			any = true
		}
	}
	return any
}

func resized[T any](list []T, length int) []T {
	return slices.Grow(list, max(0, length-len(list)))[:length]
}

func (c *culler) RunPart(part, first, end int) {
	p := &c.parts[part]
	*p = culled{first: first, others: p.others[:0], reframed: p.reframed[:0], unloaded: p.unloaded[:0]}
	w, between, layers, outlines := c.scene.sim.World, c.scene.Between, c.scene.placed, c.outlines
	sprites, count := c.sprites[first:end], 0
	for _, slot := range w.Slots()[first:end] {
		m, o := w.MotionIn(slot), &outlines[slot]
		if m.Stale >= world.Restyled || o.kind != evenSprite && m.Stale != 0 {
			c.restyle(p, slot)
		}
		layer := &layers[o.layer]
		pose := m.Between(between)
		at := layer.view.Point(pose.Position())
		reach := float64(o.reach) * layer.view.Scale
		inView := math.Abs(at.X-layer.middle.X) <= layer.half.X+reach && math.Abs(at.Y-layer.middle.Y) <= layer.half.Y+reach
		if !inView || o.kind == invisible {
			continue
		}
		item := &sprites[count]
		item.order, item.y, item.rank, item.slot = o.order, m.Y*layer.yWeight, layer.rank, slot
		if o.kind == otherLook {
			p.others = append(p.others, *item)
			continue
		}
		item.X, item.Y, item.Scale, item.Angle = float32(at.X), float32(at.Y), float32(layer.view.Scale), 0
		if pose.Angle != 0 {
			item.Angle = float32(pose.Angle - 360*math.Floor(pose.Angle/360)) // a float32 could not hold the angle of a long spin
		}
		if m.Stale != 0 {
			m.Stale = 0
			p.reframed = append(p.reframed, slot)
		}
		if !p.unsorted && count > 0 && item.behind(&sprites[count-1].depth) {
			p.unsorted = true
		}
		count++
	}
	p.count = count
	// In a short loop of its own, the processor fetches many entities at once.
	for _, slot := range p.reframed {
		c.stamps[slot].SetFrame(w.EntityIn(slot).Frame)
	}
}

// restyle reads an entity's look again.
func (c *culler) restyle(p *culled, slot int32) {
	e, o := c.scene.sim.World.EntityIn(slot), &c.outlines[slot]
	*o = outline{}
	if !e.Visible() || !e.Alive() {
		e.Stale = 0
		return
	}
	var sheet *drawlist.Sheet
	if e.Sprite != "" {
		sheet = c.list.Loaded(e.Sprite)
		if sheet == nil {
			p.unloaded = append(p.unloaded, e.Sprite)
			return
		}
	}
	o.order, o.layer, e.Stale = e.Order, uint16(c.scene.layer(e.Layer, e.Screen)), 0
	if e.Plain() {
		o.kind, o.reach = unevenSprite, c.stamps[slot].Make(&e.Look, sheet)
		if sheet.Even() {
			o.kind = evenSprite
		}
		return
	}
	shown := c.list.Locale.Show(e.Text)
	o.kind, o.reach = otherLook, e.Reach(sheet, shown)
	if shown != e.Text {
		e.Restyle() // its size depends on the language, which may differ in the next frame
	}
}
