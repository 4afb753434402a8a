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

// seen is a plain sprite that is in view.
type seen struct {
	drawlist.Spot
	slot         int32
	frame, layer uint16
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
	depths  []depth
	parts   [parallel.MostParts]culled
}

// culled is what one part of the loop has found.
type culled struct {
	first, count int // its range of the sprites
	unsorted     bool
	others       []depth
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
		sorted = sorted && !p.unsorted && (count == 0 || p.count == 0 || !c.depth(found[0].slot).behind(c.depth(c.sprites[count-1].slot)))
		if count != p.first {
			copy(c.sprites[count:], found)
		}
		count += p.count
		sc.others = append(sc.others, p.others...)
	}
	return c.sprites[:count], sorted
}

func (c *culler) depth(slot int32) depth {
	o := &c.outlines[slot]
	return c.scene.placed[o.layer].depth(o.order, c.scene.sim.World.PoseIn(slot).Y, slot)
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
	*p = culled{first: first, others: p.others[:0], unloaded: p.unloaded[:0]}
	w, between, layers, outlines := c.scene.sim.World, c.scene.Between, c.scene.placed, c.outlines
	sprites, count, sorted, last := c.sprites[first:end], 0, true, depth{rank: -1}
	for _, slot := range w.Slots()[first:end] {
		m, now, was := w.ShownIn(slot)
		o := &outlines[slot]
		if m.Restyled() || o.kind != evenSprite && m.Reframed() {
			c.restyle(p, slot)
		}
		layer := &layers[o.layer]
		pose := now.Since(was, between)
		at := layer.view.Point(pose.Position())
		reach := float64(o.reach) * layer.view.Scale
		inView := math.Abs(at.X-layer.middle.X) <= layer.half.X+reach && math.Abs(at.Y-layer.middle.Y) <= layer.half.Y+reach
		if !inView || o.kind == invisible {
			continue
		}
		here := layer.depth(o.order, now.Y, slot)
		if o.kind == otherLook {
			p.others = append(p.others, here)
			continue
		}
		sorted, last = sorted && !here.behind(last), here
		if layer.view.Snap {
			at = drawlist.NearestPixel(at)
		}
		item := &sprites[count]
		item.X, item.Y, item.Angle = float32(at.X), float32(at.Y), 0
		item.slot, item.frame, item.layer = slot, m.ShownFrame(), o.layer
		if angle := pose.Angle + layer.view.Angle(); angle != 0 {
			item.Angle = float32(angle - 360*math.Floor(angle/360)) // a float32 could not hold the angle of a long spin
		}
		count++
	}
	p.count, p.unsorted = count, !sorted
}

// restyle reads an entity's look again.
func (c *culler) restyle(p *culled, slot int32) {
	e, o := c.scene.sim.World.EntityIn(slot), &c.outlines[slot]
	*o = outline{}
	if !e.Visible() || !e.Alive() {
		e.Drawn()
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
	look := e.Shown()
	e.Drawn()
	o.order, o.layer = e.Order, uint16(c.scene.layer(e.Layer, e.Screen))
	if drawlist.CanStamp(look, sheet) && uint(look.Frame) <= world.MostShownFrame {
		o.kind, o.reach = unevenSprite, c.stamps[slot].Make(look, sheet)
		if sheet.Even() {
			o.kind = evenSprite
		}
		return
	}
	shown := c.list.Locale.Show(e.Text)
	o.kind, o.reach = otherLook, look.Reach(sheet, shown)
	if shown != e.Text {
		e.Restyle() // its size depends on the language, which may differ in the next frame
	}
}

// depthsOf returns the depths of the sprites that run returned.
func (c *culler) depthsOf(sprites []seen) []depth {
	c.depths = resized(c.depths, len(sprites))
	parallel.Run((*depthReader)(c), len(sprites), cullGrain)
	return c.depths
}

type depthReader culler

func (r *depthReader) RunPart(_, first, end int) {
	for i := first; i < end; i++ {
		r.depths[i] = (*culler)(r).depth(r.sprites[i].slot)
	}
}
