package physics

import (
	"cmp"
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/world"
)

// searchWork is the cost of going down an index once.
const searchWork = 30

// Filter chooses the shapes that a query can find.
type Filter struct {
	Categories []string // none for all
	Tag        string
	Sensors    bool
	Ignore     *world.Entity
}

// beginQuery brings the indexes up to date, and returns what they should visit.
func (s *Space) beginQuery(filter Filter) collide2d.Wanted {
	s.refresh()
	s.Work += 2 * searchWork
	if len(filter.Categories) == 0 {
		return collide2d.Wanted{Is: everyCategory}
	}
	return collide2d.Wanted{Is: s.categories.mask(filter.Categories...)}
}

// admits checks what the indexes do not.
func (f *Filter) admits(p *piece) bool {
	return (f.Sensors || !p.sensor) && p.entity != f.Ignore && (f.Tag == "" || p.entity.HasTag(f.Tag))
}

// work is the cost of admits.
func (f *Filter) work(p *piece) int {
	if f.Tag == "" {
		return 4
	}
	return 4 + len(p.entity.Tags)/4
}

// piecesIn returns the pieces whose boxes meet a box, oldest first. The next query reuses the list.
func (s *Space) piecesIn(box collide2d.Box, filter Filter) []*piece {
	clear(s.foundPieces)
	wanted, found := s.beginQuery(filter), s.foundPieces[:0]
	visit := func(p *piece) {
		s.Work += filter.work(p)
		if filter.admits(p) {
			s.Work += 10 + collide2d.TestWork(len(p.local))
			found = append(found, p)
			p.entity.Fetch()
		}
	}
	s.staticIndex.Overlaps(box, wanted, visit)
	s.movingIndex.Overlaps(box, wanted, visit)
	s.cellsIn(box, wanted, s.countedIn(&s.Work), visit)
	slices.SortFunc(found, comparePieces)
	s.foundPieces = found
	return found
}

// Overlapping returns the entities whose bodies reach into a hull, by id. The next query reuses the list.
func (s *Space) Overlapping(hull collide2d.Hull, filter Filter) []*world.Entity {
	clear(s.foundEntities)
	found := s.foundEntities[:0]
	for _, p := range s.piecesIn(hull.Bounds(), filter) {
		if len(found) > 0 && found[len(found)-1] == p.entity {
			continue
		}
		if gap, _ := s.tester.Gap(p.hull, hull); gap <= 0 {
			found = append(found, p.entity)
		}
	}
	s.foundEntities = found
	return found
}

// InCircle returns the entities whose bodies reach into a circle, by id.
func (s *Space) InCircle(center geom.Vec, radius float64, filter Filter) []*world.Entity {
	return s.Overlapping(collide2d.Hull{Points: []geom.Vec{center}, Radius: radius}, filter)
}

// InRect returns the entities whose bodies reach into a rectangle, by id.
func (s *Space) InRect(r geom.Rect, filter Filter) []*world.Entity {
	right, bottom := r.X+max(r.W, smallestSize), r.Y+max(r.H, smallestSize)
	return s.Overlapping(collide2d.Hull{Points: []geom.Vec{{X: r.X, Y: r.Y}, {X: right, Y: r.Y}, {X: right, Y: bottom}, {X: r.X, Y: bottom}}}, filter)
}

// Hit is where a query meets a body.
type Hit struct {
	Point, Normal geom.Vec
	Distance      float64

	piece *piece
	start collide2d.Start
}

// Entity returns the entity that was hit.
func (h *Hit) Entity() *world.Entity { return h.piece.entity }

// Shape returns which of the body's shapes was hit, counted from 0.
func (h *Hit) Shape() int {
	if h.piece.cell != 0 {
		return int(h.piece.cell) - 1
	}
	return int(h.piece.shape)
}

// Cell returns the number of the solid cell that was hit, for Space.CellOf, or 0.
func (h *Hit) Cell() uint32 { return h.piece.cell }

func compareHits(a, b Hit) int {
	return cmp.Or(cmp.Compare(a.Distance, b.Distance), comparePieces(a.piece, b.piece))
}

// measure returns the point of a piece's surface that is nearest to a point. The distance is negative inside.
func (s *Space) measure(p *piece, point geom.Vec) Hit {
	gap, normal := s.tester.Gap(p.hull, collide2d.Hull{Points: []geom.Vec{point}})
	return Hit{Point: point.Sub(normal.Scale(gap)), Normal: normal, Distance: gap, piece: p}
}

// wayOutOfShape finds the way out of a shape of several pieces, for a hull that overlaps one of them along a normal.
func (s *Space) wayOutOfShape(p *piece, hull collide2d.Hull, normal geom.Vec) (way geom.Vec, depth float64, changed bool) {
	var contact collide2d.Contact
	if len(p.body.pieces) == 1 || !contact.Along(p.hull, hull, normal, 0) {
		return way, 0, false
	}
	sm := seam{space: s, tester: &s.tester, solid: p, hull: hull, middle: hull.Middle()}
	way, depth, changed = sm.wayOut(&contact)
	s.Work += sm.work
	return way, depth, changed
}

// nearestFirst visits the admitted pieces roughly in order of a distance. visit returns the greatest distance that is still of interest.
// Only the pieces within the final distance are charged for, as the others depend on the indexes' history.
func (s *Space) nearestFirst(filter Filter, within float64, points int, distance func(*collide2d.Box) float64, visit func(*piece) float64) {
	type charge struct {
		distance float64
		work     int
	}
	charges := make([]charge, 0, 16)
	try := func(p *piece, distance float64) float64 {
		if !filter.admits(p) {
			charges = append(charges, charge{distance, 2 * filter.work(p)})
			return math.Inf(1)
		}
		charges = append(charges, charge{distance, 2 * (filter.work(p) + collide2d.TestWork(points+len(p.local)))})
		p.entity.Fetch()
		return visit(p)
	}
	wanted := s.beginQuery(filter)
	within = s.staticIndex.Nearest(wanted, within, distance, try)
	within = s.movingIndex.Nearest(wanted, within, distance, try)
	if len(s.cells) > 0 {
		within = s.nearestCells(cellSearch{wanted: wanted, within: within, distance: distance, visit: try, pay: s.countedIn(&s.Work)})
	}
	for _, c := range charges {
		if c.distance <= within {
			s.Work += c.work
		}
	}
}

// Nearest returns the surface that is nearest to a point, within a radius. Of two at the same distance, the older wins.
func (s *Space) Nearest(point geom.Vec, radius float64, filter Filter) (nearest Hit, found bool) {
	distance := func(box *collide2d.Box) float64 { return box.Distance(point) }
	s.nearestFirst(filter, radius, 1, distance, func(p *piece) float64 {
		hit := s.measure(p, point)
		if hit.Distance <= radius && (!found || compareHits(hit, nearest) < 0) {
			nearest, found = hit, true
		}
		return max(hit.Distance, 0) + sameDistance
	})
	if found && nearest.Distance <= 0 {
		if way, depth, changed := s.wayOutOfShape(nearest.piece, collide2d.Hull{Points: []geom.Vec{point}}, nearest.Normal); changed {
			nearest.Point, nearest.Normal, nearest.Distance = point.Add(way.Scale(depth)), way, -depth
		}
	}
	return nearest, found
}
