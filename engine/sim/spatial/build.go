package spatial

import (
	"perigee/engine/base/parallel"
	"perigee/engine/sim/world"
)

// builder builds some grids together, on all cores if they are large.
type builder struct {
	world   *world.World
	grids   []*grid // begun, and not yet built
	members int     // in all of them
}

const (
	// placeGrain and sortGrain are the fewest members that are worth giving to another core.
	placeGrain = 8192
	sortGrain  = 8192
	// placedTogether, of each grid, is few enough that their poses stay in the nearest cache.
	placedTogether = 256
)

func (b *builder) add(g *grid) {
	b.grids = append(b.grids, g)
	b.members += len(g.members)
}

func (b *builder) finish() {
	if len(b.grids) == 0 {
		return
	}
	parallel.Run((*placer)(b), b.members, placeGrain)
	gridsInGrain := 1 + sortGrain*len(b.grids)/b.members
	parallel.Run((*sorter)(b), len(b.grids), gridsInGrain)
	b.grids, b.members = b.grids[:0], 0
}

type placer builder

// RunPart takes the same share of each grid. Tags are often mixed in memory, which is then read only once.
func (p *placer) RunPart(_, first, end int) {
	for step := placedTogether * len(p.grids); first < end; first += step {
		for _, g := range p.grids {
			g.place(p.world, p.share(g, first), p.share(g, min(end, first+step)))
		}
	}
}

func (p *placer) share(g *grid, count int) int {
	return int(int64(len(g.members)) * int64(count) / int64(p.members))
}

type sorter builder

func (s *sorter) RunPart(_, first, end int) {
	for _, g := range s.grids[first:end] {
		g.sort()
	}
}
