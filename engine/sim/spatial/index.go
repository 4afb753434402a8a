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

func (q *Query) accepts(e *world.Entity) bool {
	return e != q.Ignore && e.Alive() && q.acceptsOtherTags(e) && e.HasTag(q.Tag)
}

func (f *Filter) acceptsOtherTags(e *world.Entity) bool {
	return (f.With == "" || e.HasTag(f.With)) && (f.Without == "" || !e.HasTag(f.Without))
}

func (q *Query) squared(to geom.Vec) float64 {
	// The conversions forbid a fused multiply-add, so that every caller gets the same sum.
	dx, dy := to.X-q.At.X, to.Y-q.At.Y
	return float64(dx*dx) + float64(dy*dy)
}

// Finds reports whether an entity is among the query's results.
func (q *Query) Finds(e *world.Entity) bool {
	return q.squared(e.Position()) <= q.Radius*q.Radius && q.accepts(e)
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
	builder  builder
	found    []Found
	onChange func(*world.Entity)
}

func NewIndex(w *world.World) *Index {
	ix := &Index{world: w, grids: map[string]*tagGrid{}, builder: builder{world: w}}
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
			g.changed = world.Group{Entities: append(changed, e), Slots: append(g.changed.Slots, e.Slot())}
			g.valid = len(g.changed.Entities) < mostChanged
		}
	}
}

// sources returns a tag's grid if it has one, and the entities that must be looked at one by one.
func (ix *Index) sources(tag string) (*grid, *world.Group) {
	if g := ix.grids[tag]; g != nil && g.valid {
		return &g.grid, &g.changed
	}
	return nil, ix.world.Group(tag)
}

// sourcesForOne is sources for a single search, which may be the one that makes a grid worth building.
func (ix *Index) sourcesForOne(tag string) (*grid, *world.Group) {
	if g := ix.grids[tag]; g != nil && g.valid {
		return &g.grid, &g.changed
	}
	ix.expect(tag, 1)
	ix.builder.finish()
	return ix.sources(tag)
}

// expect counts some searches for a tag. Once there are enough, it gives a grid to the builder, which the caller must finish.
func (ix *Index) expect(tag string, searches int) {
	g, group := ix.grids[tag], ix.world.Group(tag)
	if g != nil && g.valid || len(group.Entities) < fewEntities {
		return
	}
	if g == nil {
		g = &tagGrid{tag: tag}
		ix.grids[tag] = g
	}
	if g.searches == 0 {
		ix.used = append(ix.used, g)
	}
	g.searches += searches
	if g.searches <= fewSearches {
		return
	}
	g.begin(ix.world, group)
	ix.builder.add(&g.grid)
	g.valid = true
	g.untaggings = ix.world.Untaggings
	ix.world.OnChange = ix.onChange
	ix.Work += len(group.Entities)
}

// matches reports whether a member is accepted and has not moved. One that has moved is found through g.changed.
func (ix *Index) matches(q *Query, g *grid, member int32) bool {
	e := g.members[member]
	// Where it can, each test avoids reading the entity, which is seldom in the cache.
	return e != q.Ignore && ix.world.IsAlive(e) && q.acceptsOtherTags(e) &&
		(len(g.changed.Entities) == 0 || e.Position() == g.places[member]) &&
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
	g, unindexed := ix.sourcesForOne(q.Tag)
	best, work := ix.nearest(q, g, unindexed)
	ix.Work += work
	return best
}

// nearest changes nothing, so several can run at once.
func (ix *Index) nearest(q *Query, g *grid, unindexed *world.Group) (best Found, work int) {
	best, work = Found{Squared: q.Radius * q.Radius}, len(unindexed.Slots)
	for i, slot := range unindexed.Slots {
		if squared := q.squared(ix.world.PoseIn(slot).Position()); squared <= best.Squared {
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
	for reach := g.firstReach(); ; reach *= 3 {
		b := g.around(q.At, min(reach, q.Radius))
		// The nearest point nearly always matches, so find it first. Testing each candidate would read its entity from memory.
		nearest, alone, points := g.closest(q, b, best.Squared)
		work += points
		if alone && ix.matches(q, g, nearest) {
			best = Found{g.members[nearest], q.squared(g.places[nearest])}
		} else if nearest >= 0 {
			work += points + entityWork*ix.nearestMatch(q, g, b, &best)
		}
		if reach >= q.Radius || best.Squared <= reach*reach || b == (box{0, g.columns.cells - 1, 0, g.rows.cells - 1}) {
			return best, work
		}
	}
}

// closest returns the nearest member in a box, up to a squared distance, or else -1. alone is false if it ties with another or with that bound.
func (g *grid) closest(q *Query, b box, within float64) (nearest int32, alone bool, work int) {
	nearest, places := -1, g.places
	for row := b.top; row <= b.bottom; row++ {
		members := g.row(b, row)
		work += 1 + len(members)
		for _, member := range members {
			if squared := q.squared(places[member]); squared <= within {
				nearest = member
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
		for _, member := range g.row(b, row) {
			if squared := q.squared(g.places[member]); squared <= best.Squared {
				read++
				if e := g.members[member]; best.losesTo(e, squared) && ix.matches(q, g, member) {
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
	g, unindexed := ix.sourcesForOne(q.Tag)
	ix.Work += len(unindexed.Entities)
	for i, slot := range unindexed.Slots {
		if squared := q.squared(ix.world.PoseIn(slot).Position()); squared <= limit && q.accepts(unindexed.Entities[i]) {
			found = append(found, Found{unindexed.Entities[i], squared})
		}
	}
	if g != nil {
		b := g.around(q.At, q.Radius)
		for row := b.top; row <= b.bottom; row++ {
			members := g.row(b, row)
			ix.Work += 1 + len(members)
			for _, member := range members {
				if squared := q.squared(g.places[member]); squared <= limit && ix.matches(q, g, member) {
					found = append(found, Found{g.members[member], squared})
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
