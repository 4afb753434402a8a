package sim

import (
	"perigee/engine/drawlist"
	"perigee/engine/split"
	"perigee/engine/world"
)

// blockSize entities are still in the cache when they are drawn, after a look at whether they are alike.
const blockSize = 64

// crowds draws blocks of entities that share a sprite and a depth, on several cores. A run of such blocks is sorted as one item.
type crowds struct {
	scene  *Scene
	room   drawlist.Room
	blocks []block
}

type block struct {
	sheet      *drawlist.Sheet // nil if its entities must be added one by one
	first, end int             // its quads in the room
}

func alike(a, b *world.Entity) bool {
	return a.Sprite == b.Sprite && a.Order == b.Order && a.Layer == b.Layer && a.Screen == b.Screen && b.Plain()
}

func (c *crowds) RunPart(_, first, end int) {
	sc, next := c.scene, first*blockSize
	for i := first; i < end; i++ {
		entities := sc.sim.World.All()[i*blockSize:][:blockSize]
		pen := c.pen(entities)
		if c.blocks[i] = (block{pen.Sheet, next, next}); pen.Sheet == nil {
			continue
		}
		for _, e := range entities {
			if pose := e.Between(sc.Between); !e.Hidden && e.Alpha > 0 && e.Alive() && pen.Put(c.room.Quad(next), &e.Look, pose.X, pose.Y, pose.Angle) {
				next++
			}
		}
		c.blocks[i].end = next
	}
}

// pen has no Sheet if the entities are no crowd, or if their image has yet to be loaded.
func (c *crowds) pen(entities []*world.Entity) drawlist.Pen {
	sc, leader := c.scene, entities[0]
	for _, e := range entities {
		if !alike(leader, e) {
			return drawlist.Pen{}
		}
	}
	layer, defined := sc.sim.Layers[leader.Layer]
	if leader.Screen {
		layer = screenLayer
	} else if !defined || leader.Layer == "" {
		layer = groundLayer
	}
	if layer.SortByY || layer.Hidden {
		return drawlist.Pen{}
	}
	return drawlist.Pen{Sheet: sc.sim.Catalog.Sheets[leader.Sprite], View: sc.View(layer), Size: sc.sim.Size().Scale(sc.scale)}
}

// addWorld adds every entity that can be seen.
func (sc *Scene) addWorld(list *drawlist.List) {
	c, all := &sc.crowds, sc.sim.World.All()
	count := len(all) / blockSize
	c.scene, c.room, c.blocks = sc, list.Room(count*blockSize), append(c.blocks[:0], make([]block, count)...)
	split.Run(c, count, 1024/blockSize)
	for i, b := range c.blocks {
		leader := all[i*blockSize]
		if b.sheet == nil {
			sc.addEach(all[i*blockSize:][:blockSize])
			continue
		}
		quads := c.room.Keep(b.first, b.end)
		if i > 0 && c.blocks[i-1].sheet != nil && alike(all[(i-1)*blockSize], leader) {
			sc.items[len(sc.items)-1].quads.End = quads.End
		} else {
			sc.add(sceneItem{layer: sc.layer(leader.Layer, leader.Screen), sheet: b.sheet, quads: quads}, leader.Order, 0)
		}
	}
	sc.addEach(all[count*blockSize:])
}

func (sc *Scene) addEach(entities []*world.Entity) {
	for _, e := range entities {
		if e.Visible() && e.Alive() {
			sc.add(sceneItem{layer: sc.layer(e.Layer, e.Screen), entity: e}, e.Order, e.Y)
		}
	}
}
