// Package search finds tagged entities by distance, and watches for them to come and go.
// Its grids only save time: a result depends on nothing but where the entities are now, and of equals the oldest is first.
package search

import (
	"cmp"
	"slices"

	"perigee/engine/geom"
	"perigee/engine/world"
)

// Filter says which entities count.
type Filter struct {
	Tag           string
	With, Without string `cbor:",omitempty"` // further tags
}

// Query is a search of a circle, whose edge counts as inside.
type Query struct {
	*Filter
	At     geom.Vec
	Radius float64
	Ignore *world.Entity
}

func (q *Query) accepts(e *world.Entity) bool {
	return e != q.Ignore && e.Alive() && e.HasTag(q.Tag) && (q.With == "" || e.HasTag(q.With)) && (q.Without == "" || !e.HasTag(q.Without))
}

func (q *Query) squared(x, y float64) float64 {
	// The conversions forbid a fused multiply-add, so that every caller gets the same sum.
	dx, dy := x-q.At.X, y-q.At.Y
	return float64(dx*dx) + float64(dy*dy)
}

// Finds reports whether an entity is among the query's results.
func (q *Query) Finds(e *world.Entity) bool {
	return q.squared(e.X, e.Y) <= q.Radius*q.Radius && q.accepts(e)
}

// Found is an entity and the square of its distance.
type Found struct {
	Entity  *world.Entity
	Squared float64
}

func (f *Found) consider(q *Query, e *world.Entity, squared float64) {
	if (squared < f.Squared || squared == f.Squared && (f.Entity == nil || e.ID < f.Entity.ID)) && q.accepts(e) {
		*f = Found{e, squared}
	}
}

const (
	// A grid pays for itself from this many entities and searches on.
	fewEntities = 24
	fewSearches = 2
	mostStrays  = 128
)

type tagGrid struct {
	grid
	tag      string
	searches int // since it was last valid
	valid    bool
}

// Index searches one world. Once its buffers have grown, it allocates nothing.
type Index struct {
	// Work counts the entities and rows of cells looked at, for the caller to charge and reset.
	Work int

	world *world.World
	grids map[string]*tagGrid
	used  []*tagGrid // since the last Forget
	found []Found
	hear  func(*world.Entity)
}

func NewIndex(w *world.World) *Index {
	ix := &Index{world: w, grids: map[string]*tagGrid{}}
	ix.hear = ix.changed
	return ix
}

// Forget must be called once entities may have moved without World.Moved.
func (ix *Index) Forget() {
	for _, g := range ix.used {
		g.valid, g.searches = false, 0
	}
	ix.used, ix.world.OnChange = ix.used[:0], nil
}

func (ix *Index) changed(e *world.Entity) {
	for _, g := range ix.used {
		if last := len(g.strays) - 1; g.valid && e.HasTag(g.tag) && (last < 0 || g.strays[last] != e) {
			g.strays = append(g.strays, e)
			g.valid = len(g.strays) < mostStrays
		}
	}
}

// sources returns a tag's grid if it is worth having, and the entities that must be looked at one by one.
func (ix *Index) sources(tag string) (*grid, []*world.Entity) {
	g := ix.grids[tag]
	if g != nil && g.valid {
		return &g.grid, g.strays
	}
	entities := ix.world.Tagged(tag)
	if len(entities) < fewEntities {
		return nil, entities
	}
	if g == nil {
		g = &tagGrid{tag: tag}
		ix.grids[tag] = g
	}
	if g.searches++; g.searches == 1 {
		ix.used = append(ix.used, g)
	}
	if g.searches <= fewSearches {
		return nil, entities
	}
	g.build(entities)
	g.valid, ix.world.OnChange = true, ix.hear
	ix.Work += len(entities)
	return &g.grid, nil
}

// current is false of a point whose entity has moved, and so is among the strays.
func (p *point) current() bool { return p.entity.X == p.x && p.entity.Y == p.y }

// Nearest returns the nearest match. Its Entity is nil if there is none.
func (ix *Index) Nearest(q *Query) Found {
	best := Found{Squared: q.Radius * q.Radius}
	g, loose := ix.sources(q.Tag)
	ix.Work += len(loose)
	for _, e := range loose {
		best.consider(q, e, q.squared(e.X, e.Y))
	}
	if g == nil {
		return best
	}
	// A wide search starts small, and is over once it has found something inside the part that it has covered.
	for reach := g.side; ; reach *= 3 {
		b := g.around(q.At, min(reach, q.Radius))
		ix.Work += b.bottom - b.top + 1
		for row := b.top; row <= b.bottom; row++ {
			points := g.row(b, row)
			ix.Work += len(points)
			for i := range points {
				p := &points[i]
				if squared := q.squared(p.x, p.y); squared <= best.Squared && p.current() {
					best.consider(q, p.entity, squared)
				}
			}
		}
		if reach >= q.Radius || best.Squared <= reach*reach || b == (box{0, g.columns.cells - 1, 0, g.rows.cells - 1}) {
			return best
		}
	}
}

// InRange returns every match, nearest first. The slice lasts until the next call.
func (ix *Index) InRange(q *Query) []Found {
	found, limit := ix.found[:0], q.Radius*q.Radius
	g, loose := ix.sources(q.Tag)
	ix.Work += len(loose)
	for _, e := range loose {
		if q.Finds(e) {
			found = append(found, Found{e, q.squared(e.X, e.Y)})
		}
	}
	if g != nil {
		b := g.around(q.At, q.Radius)
		for row := b.top; row <= b.bottom; row++ {
			points := g.row(b, row)
			ix.Work += 1 + len(points)
			for _, p := range points {
				if squared := q.squared(p.x, p.y); squared <= limit && p.current() && q.accepts(p.entity) {
					found = append(found, Found{p.entity, squared})
				}
			}
		}
	}
	slices.SortFunc(found, func(a, b Found) int {
		return cmp.Or(cmp.Compare(a.Squared, b.Squared), cmp.Compare(a.Entity.ID, b.Entity.ID))
	})
	ix.found = slices.Compact(found) // a stray may be listed more than once
	return ix.found
}
