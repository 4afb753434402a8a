package sim

import (
	"perigee/engine/base/parallel"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/world"
)

// blockSize is the fewest entities that are worth a batch of their own.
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
	next := first * blockSize
	for i := first; i < end; i++ {
		c.blocks[i] = c.draw(c.scene.sim.World.All()[i*blockSize:][:blockSize], next)
		next = max(next, c.blocks[i].end)
	}
}

// draw gives up at the first entity that differs from the others. It checks and draws in one pass, to read each entity once.
func (c *crowds) draw(entities []*world.Entity, first int) block {
	leader, between, next := entities[0], c.scene.Between, first
	pen := c.scene.pen(leader)
	for _, e := range entities {
		if pen.Sheet == nil || !alike(leader, e) {
			return block{}
		}
		if pose := e.Between(between); !e.Hidden && e.Alpha > 0 && e.Alive() && pen.Put(c.room.Quad(next), &e.Look, pose.X, pose.Y, pose.Angle) {
			next++
		}
	}
	return block{pen.Sheet, first, next}
}

// pen has no Sheet if the entity's layer cannot hold a crowd, or if its image has yet to be loaded.
func (sc *Scene) pen(leader *world.Entity) drawlist.Pen {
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
	parallel.Run(c, count, 1024/blockSize)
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
