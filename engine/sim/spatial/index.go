// Package spatial finds tagged entities by distance, and watches for them to come and go.
// Its grids only save time: a result depends only on where the entities are now. At equal distances the oldest comes first.
package spatial

import (
	"cmp"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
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

func (q *Query) accepts(e *world.Entity) bool { return q.acceptsTagged(e) && e.HasTag(q.Tag) }

// acceptsTagged is accepts for an entity that is known to have the tag.
func (q *Query) acceptsTagged(e *world.Entity) bool {
	return e != q.Ignore && e.Alive() && (q.With == "" || e.HasTag(q.With)) && (q.Without == "" || !e.HasTag(q.Without))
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

func (f *Found) losesTo(e *world.Entity, squared float64) bool {
	return squared < f.Squared || squared == f.Squared && (f.Entity == nil || e.ID < f.Entity.ID)
}

const (
	// A grid is worth building only with this many entities and searches.
	fewEntities = 24
	fewSearches = 2
	mostChanged = 128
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

	world    *world.World
	grids    map[string]*tagGrid
	used     []*tagGrid // since the last Forget
	found    []Found
	onChange func(*world.Entity)
}

func NewIndex(w *world.World) *Index {
	ix := &Index{world: w, grids: map[string]*tagGrid{}}
	ix.onChange = ix.noteChange
	return ix
}

// Forget drops the grids. Call it whenever entities may have moved without a call to World.Moved.
func (ix *Index) Forget() {
	for _, g := range ix.used {
		g.valid, g.searches = false, 0
	}
	ix.used, ix.world.OnChange = ix.used[:0], nil
}

func (ix *Index) noteChange(e *world.Entity) {
	for _, g := range ix.used {
		if changed := g.changed.Entities; g.valid && e.HasTag(g.tag) && (len(changed) == 0 || changed[len(changed)-1] != e) {
			g.changed = world.Group{Entities: append(changed, e), Motions: append(g.changed.Motions, e.Motion)}
			g.valid = len(g.changed.Entities) < mostChanged
		}
	}
}

// sources returns a tag's grid if it is worth having, and the entities that must be looked at one by one.
// It builds the grid once the tag has been searched more than buildAfter times.
func (ix *Index) sources(tag string, buildAfter int) (*grid, *world.Group) {
	g := ix.grids[tag]
	if g != nil && g.valid {
		return &g.grid, &g.changed
	}
	group := ix.world.Group(tag)
	if len(group.Entities) < fewEntities {
		return nil, group
	}
	if g == nil {
		g = &tagGrid{tag: tag}
		ix.grids[tag] = g
	}
	g.searches++
	if g.searches == 1 {
		ix.used = append(ix.used, g)
	}
	if g.searches <= buildAfter {
		return nil, group
	}
	g.build(group)
	g.valid = true
	g.untaggings = ix.world.Untaggings
	ix.world.OnChange = ix.onChange
	ix.Work += len(group.Entities)
	return &g.grid, &g.changed
}

// matches reports whether a point's entity is accepted and has not moved. One that has moved is found through g.changed.
func (ix *Index) matches(q *Query, g *grid, p *point) bool {
	e := g.members[p.member]
	return q.acceptsTagged(e) &&
		(len(g.changed.Entities) == 0 || e.X == p.x && e.Y == p.y) &&
		(g.untaggings == ix.world.Untaggings || e.HasTag(q.Tag))
}

// entityWork is what reading an entity and its tags costs, in comparisons of positions.
const entityWork = 24

// narrow makes a query search the smaller group, when it wants two tags. The result is the same.
func (ix *Index) narrow(q *Query) {
	if q.With != "" && len(ix.world.Tagged(q.With)) < len(ix.world.Tagged(q.Tag)) {
		q.Filter = &Filter{Tag: q.With, With: q.Tag, Without: q.Without}
	}
}

// Nearest returns the nearest match. Its Entity is nil if there is none.
func (ix *Index) Nearest(q *Query) Found {
	g, unindexed := ix.sources(q.Tag, fewSearches)
	best, work := ix.nearest(q, g, unindexed)
	ix.Work += work
	return best
}

// nearest changes nothing, so several can run at once.
func (ix *Index) nearest(q *Query, g *grid, unindexed *world.Group) (best Found, work int) {
	best, work = Found{Squared: q.Radius * q.Radius}, len(unindexed.Motions)
	for i, m := range unindexed.Motions {
		if squared := q.squared(m.X, m.Y); squared <= best.Squared {
			work += entityWork
			if e := unindexed.Entities[i]; best.losesTo(e, squared) && q.accepts(e) {
				best = Found{e, squared}
			}
		}
	}
	if g == nil {
		return best, work
	}
	// A wide search starts small and grows. It ends when the best match lies inside the area already searched.
	for reach := 1.5 * g.side; ; reach *= 3 {
		b := g.around(q.At, min(reach, q.Radius))
		// The nearest point nearly always matches, so find it first. Testing each candidate would read its entity from memory.
		nearest, alone, points := g.closest(q, b, best.Squared)
		work += points
		if alone && ix.matches(q, g, nearest) {
			best = Found{g.members[nearest.member], q.squared(nearest.x, nearest.y)}
		} else if nearest != nil {
			work += points + entityWork*ix.nearestMatch(q, g, b, &best)
		}
		if reach >= q.Radius || best.Squared <= reach*reach || b == (box{0, g.columns.cells - 1, 0, g.rows.cells - 1}) {
			return best, work
		}
	}
}

// closest returns the nearest point in a box, up to a squared distance. alone is false if it ties with another point or with that bound.
func (g *grid) closest(q *Query, b box, within float64) (nearest *point, alone bool, work int) {
	for row := b.top; row <= b.bottom; row++ {
		points := g.row(b, row)
		work += 1 + len(points)
		for i := range points {
			if squared := q.squared(points[i].x, points[i].y); squared <= within {
				nearest = &points[i]
				alone = squared < within
				within = squared
			}
		}
	}
	return nearest, alone, work
}

// nearestMatch improves best with the matches in a box, and returns how many entities it had to read.
func (ix *Index) nearestMatch(q *Query, g *grid, b box, best *Found) (read int) {
	for row := b.top; row <= b.bottom; row++ {
		for _, p := range g.row(b, row) {
			if squared := q.squared(p.x, p.y); squared <= best.Squared {
				read++
				if e := g.members[p.member]; best.losesTo(e, squared) && ix.matches(q, g, &p) {
					*best = Found{e, squared}
				}
			}
		}
	}
	return read
}

// InRange returns every match, nearest first. The slice is valid until the next call.
func (ix *Index) InRange(q *Query) []Found {
	found, limit := ix.found[:0], q.Radius*q.Radius
	g, unindexed := ix.sources(q.Tag, fewSearches)
	ix.Work += len(unindexed.Entities)
	for i, m := range unindexed.Motions {
		if squared := q.squared(m.X, m.Y); squared <= limit && q.accepts(unindexed.Entities[i]) {
			found = append(found, Found{unindexed.Entities[i], squared})
		}
	}
	if g != nil {
		b := g.around(q.At, q.Radius)
		for row := b.top; row <= b.bottom; row++ {
			points := g.row(b, row)
			ix.Work += 1 + len(points)
			for _, p := range points {
				if squared := q.squared(p.x, p.y); squared <= limit && ix.matches(q, g, &p) {
					found = append(found, Found{g.members[p.member], squared})
				}
			}
		}
	}
	slices.SortFunc(found, func(a, b Found) int {
		return cmp.Or(cmp.Compare(a.Squared, b.Squared), cmp.Compare(a.Entity.ID, b.Entity.ID))
	})
	ix.found = slices.Compact(found) // a changed entity may be listed more than once
	return ix.found
}
