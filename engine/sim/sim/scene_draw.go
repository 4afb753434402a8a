package sim

import (
	"math"
	"slices"
	"sort"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/world"
)

// placedLayer is a layer as one view shows it.
type placedLayer struct {
	view drawlist.View
	// What is in view reaches to within half of middle, in device pixels. Nothing does on a hidden layer.
	middle, half geom.Vec
	yWeight      float64 // 1 if it is sorted by y, and otherwise 0
	rank         int32   // layers of equal order have equal ranks
	setting      int32   // in the composer's
	hidden       bool
}

func (l *placedLayer) depth(order, y float64, slot int32) depth {
	return depth{order, y * l.yWeight, l.rank, slot}
}

// edgeMargin is how far a shape's smooth edge reaches past it, in device pixels.
const edgeMargin = 2

func (sc *Scene) placeLayers() {
	orders := sc.memory.layerOrders[:0]
	for _, layer := range sc.layers {
		orders = append(orders, layer.Order)
	}
	slices.Sort(orders)
	sc.memory.layerOrders, sc.placed = orders, sc.placed[:0]
	for i := range sc.layers {
		layer := &sc.layers[i]
		rank, _ := slices.BinarySearch(orders, layer.Order)
		view, size, setting := sc.composer.place(layer)
		placed := placedLayer{view: view, middle: size.Scale(0.5), rank: int32(rank), setting: setting, hidden: !sc.shot.shows(layer)}
		placed.half = geom.Vec{X: size.X/2 + edgeMargin, Y: size.Y/2 + edgeMargin}
		if layer.SortByY {
			placed.yWeight = 1
		}
		if placed.hidden {
			placed.half.X = math.Inf(-1)
		}
		sc.placed = append(sc.placed, placed)
	}
}

// draw adds the entities and the extras to the list, back to front.
// Plain sprites, which are most of any crowd, are culled, sorted and filled together. The rest is then added one by one, in between them.
func (sc *Scene) draw(list *drawlist.List) {
	m := sc.memory
	sc.placeLayers()
	sc.others = sc.others[:0]
	sc.addExtras(true)
	sprites, sorted := m.culler.run(sc, list)
	sc.addExtras(false)
	var keys []sortKey
	if !sorted {
		keys = m.sorter.order(m.culler.depthsOf(sprites))
	}
	m.filler.run(list, sprites, keys, m.culler.stamps, sc.placed)
	for _, key := range m.otherSorter.order(sc.others) {
		item := sc.others[key.index()]
		m.filler.showUpTo(&sc.composer, sc.spritesBehind(item))
		sc.drawOther(list, item.slot)
	}
	m.filler.showUpTo(&sc.composer, len(sprites))
}

func (sc *Scene) addExtras(early bool) {
	for i := range sc.extras {
		x := &sc.extras[i]
		if layer := &sc.placed[x.layer]; x.early == early && !layer.hidden {
			sc.others = append(sc.others, layer.depth(x.order, x.y, ^int32(i)))
		}
	}
}

// age orders things of equal depth: the newer is nearer.
func (sc *Scene) age(slot int32) world.ID {
	switch {
	case slot >= 0:
		return sc.sim.World.EntityIn(slot).ID
	case sc.extras[^slot].early:
		return 0
	}
	return math.MaxUint64
}

// spritesBehind returns how many of the sprites are behind an item.
func (sc *Scene) spritesBehind(item depth) int {
	f := &sc.memory.filler
	inFront := func(ahead int) bool {
		sprite := sc.memory.culler.depth(f.at(f.shown + ahead).slot)
		return item.behind(sprite) || !sprite.behind(item) && sc.age(sprite.slot) > sc.age(item.slot)
	}
	// The answer is usually near the last one, so the range is doubled from there.
	left, span := len(f.sprites)-f.shown, 1
	for span < left && !inFront(span-1) {
		span *= 2
	}
	return f.shown + sort.Search(min(span, left), inFront)
}

func (sc *Scene) drawOther(list *drawlist.List, slot int32) {
	var x extra
	if slot >= 0 {
		x.layer, x.sketch = int32(sc.memory.culler.outlines[slot].layer), sc.sim.World.EntityIn(slot)
	} else {
		x = sc.extras[^slot]
	}
	sc.composer.enter(&sc.placed[x.layer])
	if x.paint != nil {
		x.paint(list)
		return
	}
	pose := x.sketch.Between(sc.Between)
	list.Add(&x.sketch.Look, pose.X, pose.Y, pose.Angle)
}
