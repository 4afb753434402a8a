package sim

import (
	"perigee/engine/drawlist"
	"perigee/engine/split"
	"perigee/engine/world"
)

// leastCrowd is the shortest run that is worth a batch of its own.
const leastCrowd = 64

// crowds finds runs of entities that share a sprite and a depth. Each is sorted as one item, and drawn on several cores.
type crowds struct {
	entities []*world.Entity
	starts   [split.MostParts][]int // of the runs that each part found

	quads   drawlist.Crowd
	between float64
	filled  [split.MostParts][2]int
}

type crowdFinder crowds

func (c *crowdFinder) RunPart(part, first, end int) {
	starts := c.starts[part][:0]
	for i := first; i < end; i++ {
		if i == 0 || !alike(c.entities[i-1], c.entities[i]) {
			starts = append(starts, i)
		}
	}
	c.starts[part] = starts
}

func alike(a, b *world.Entity) bool {
	return a.Sprite == b.Sprite && a.Order == b.Order && a.Layer == b.Layer && a.Screen == b.Screen && a.Plain() && b.Plain()
}

// addWorld adds every entity that can be seen.
func (sc *Scene) addWorld() {
	c, all := &sc.crowds, sc.sim.World.All()
	c.entities = all
	start := 0
	for _, starts := range c.starts[:split.Run((*crowdFinder)(c), len(all))] {
		for _, next := range starts {
			sc.addRun(all[start:next])
			start = next
		}
	}
	sc.addRun(all[start:])
}

func (sc *Scene) addRun(run []*world.Entity) {
	if len(run) >= leastCrowd {
		if layer := sc.layer(run[0].Layer, run[0].Screen); !sc.layers[layer].SortByY {
			sc.add(sceneItem{layer: layer, crowd: run}, run[0].Order, 0)
			return
		}
	}
	for _, e := range run {
		if e.Visible() && e.Alive() {
			sc.AddEntity(e)
		}
	}
}

func (c *crowds) draw(list *drawlist.List, run []*world.Entity, between float64) {
	c.entities, c.quads, c.between = run, list.Crowd(run[0].Sprite, len(run)), between
	c.quads.Close(c.filled[:split.Run(c, len(run))])
}

func (c *crowds) RunPart(part, first, end int) {
	next := first
	for _, e := range c.entities[first:end] {
		if pose := e.Between(c.between); !e.Hidden && e.Alpha > 0 && e.Alive() && c.quads.Put(next, &e.Look, pose.X, pose.Y, pose.Angle) {
			next++
		}
	}
	c.filled[part] = [2]int{first, next}
}
