package spatial

import (
	"slices"
	"sync/atomic"

	"perigee/engine/base/parallel"
	"perigee/engine/base/prefetch"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/world"
)

const watchTask budget.Task = "searching for watches"

// ComparisonsPerUnit turns Index.Work into the units of package budget.
const ComparisonsPerUnit = 4

const (
	// manySearches in one step always make a grid worth building.
	manySearches = 32
	// rowGrain and searchGrain are the fewest that are worth giving to another core.
	rowGrain    = 8192
	searchGrain = 768
	// fetchedTogether is how many rows or searches wait for their memory at once.
	fetchedTogether = 32
)

// step runs the watches that are due: it lists their searches, builds the grids, searches, and raises the events.
// All but the last use every core.
type step struct {
	*Watches
	parts    [parallel.MostParts]gathered
	searches []*watchSearch // of all the parts
	work     atomic.Int64
	raised   []raised
}

// raised is the memory of one event.
type raised struct {
	args   [1]any
	likely [3]prefetch.Span
}

// gathered is what one part of the rows has to do.
type gathered struct {
	due      []int // indexes of rows
	searches []watchSearch
	sources  []source
	_        [64]byte // keeps the next part's lengths out of this one's cache line
}

// source is where some searches for one tag look.
type source struct {
	tag       string
	searches  int
	grid      *grid
	unindexed *world.Group
}

// watchSearch is the search that one watch makes in one step.
type watchSearch struct {
	Query
	row     *watcher
	watch   *Watch
	leaving *world.Entity
	account *budget.Account
	part    *gathered
	source  int // an index into the part's
	found   *world.Entity
	work    int // 0 until it has run
}

func (s *step) run() {
	parts := s.parts[:parallel.Run((*gatherer)(s), len(s.soonest), rowGrain)]
	for i := range parts {
		for at := range parts[i].searches {
			s.searches = append(s.searches, &parts[i].searches[at])
		}
	}
	s.buildGrids(parts)
	s.work.Store(0)
	parallel.Run((*searcher)(s), len(s.searches), searchGrain)
	s.raise(s.charge())
	clear(s.searches)
	s.searches = s.searches[:0]
}

type gatherer step

func (g *gatherer) RunPart(part, first, end int) {
	p := &g.parts[part]
	clear(p.searches)
	p.searches, p.sources = p.searches[:0], p.sources[:0]
	due, clock := p.due[:0], g.clock
	for i, soonest := range g.soonest[first:end] {
		if soonest <= clock {
			due = append(due, first+i)
		}
	}
	p.due = due
	var room [fetchedTogether]*world.Row[watcher]
	for some := range slices.Chunk(due, fetchedTogether) {
		rows := room[:len(some)]
		for i, index := range some {
			rows[i] = g.table.Rows()[index]
		}
		prefetch.Each(rows)
		listed := len(p.searches)
		for _, row := range rows {
			g.list(p, row)
		}
		for i := listed; i < len(p.searches); i++ {
			p.searches[i].At = g.world.PoseIn(p.searches[i].row.slot).Position()
		}
	}
}

// list adds the searches of one entity, all but their positions.
func (g *gatherer) list(p *gathered, row *world.Row[watcher]) {
	for i := range row.Data.Watches {
		w := &row.Data.Watches[i]
		if !(w.Due <= g.clock) || !g.table.IsLive(row) {
			continue
		}
		if w.Due != 0 { // a write would take the row from the cache of other cores
			w.Due = 0
		}
		p.searches = append(p.searches, watchSearch{})
		search := &p.searches[len(p.searches)-1]
		search.Filter, search.Radius, search.Ignore = &w.Filter, w.Radius, row.Entity
		search.row, search.watch, search.leaving = &row.Data, w, w.leaving
		search.account = row.Data.account
		if w.leaving == nil {
			g.narrow(&search.Query)
			search.part, search.source = p, p.sourceOf(search.Tag)
		}
	}
}

// sourceOf looks only at the latest few, so a tag may be listed more than once.
func (p *gathered) sourceOf(tag string) int {
	const latest = 4
	for i := max(0, len(p.sources)-latest); i < len(p.sources); i++ {
		if p.sources[i].tag == tag {
			p.sources[i].searches++
			return i
		}
	}
	p.sources = append(p.sources, source{tag: tag, searches: 1})
	return len(p.sources) - 1
}

// buildGrids first counts all the searches, so that what each one costs does not depend on how the rows were split.
func (s *step) buildGrids(parts []gathered) {
	for i := range parts {
		for _, from := range parts[i].sources {
			if len(s.searches) > manySearches {
				from.searches += fewSearches
			}
			s.expect(from.tag, from.searches)
		}
	}
	s.builder.finish()
	for i := range parts {
		for at := range parts[i].sources {
			from := &parts[i].sources[at]
			from.grid, from.unindexed = s.sources(from.tag)
		}
	}
}

type searcher step

// RunPart gives up once the parts have together done more than one owner may.
func (s *searcher) RunPart(_, first, end int) {
	const reportEvery = 1 << 16
	work := 0
	for searches := range slices.Chunk(s.searches[first:end], fetchedTogether) {
		fetchCandidates(searches)
		for _, search := range searches {
			if search.account.Open() {
				search.run(s.Index)
				work += search.work
			}
			if work > reportEvery {
				if s.work.Add(int64(work)) > s.world.Budget.Limit() {
					return
				}
				work = 0
			}
		}
	}
}

// fetchCandidates asks for the places that some searches will compare first, where a grid is too large for the cache.
func fetchCandidates(searches []*watchSearch) {
	const fitsInCache, mostInRow = 16384, 16
	var rows [4 * fetchedTogether]struct {
		grid    *grid
		members []int32
	}
	count := 0
	for _, search := range searches {
		if search.leaving != nil {
			continue
		}
		g := search.part.sources[search.source].grid
		if g == nil || len(g.members) <= fitsInCache {
			continue
		}
		b := g.around(search.At, min(g.firstReach(), search.Radius))
		for row := b.top; row <= b.bottom && count < len(rows); row++ {
			rows[count].grid, rows[count].members = g, g.row(b, row)
			count++
		}
	}
	var batch prefetch.Batch
	for _, row := range rows[:count] {
		if len(row.members) > 0 {
			batch.Add(prefetch.Of(&row.members[0]))
		}
	}
	batch.Fetch()
	for _, row := range rows[:count] {
		for _, member := range row.members[:min(len(row.members), mostInRow)] {
			batch.Add(prefetch.Of(&row.grid.places[member]))
		}
	}
	batch.Fetch()
}

func (search *watchSearch) run(ix *Index) {
	search.work = 1
	if search.leaving == nil {
		from := &search.part.sources[search.source]
		found, comparisons := ix.nearest(&search.Query, from.grid, from.unindexed)
		search.found = found.Entity
		search.work += comparisons / ComparisonsPerUnit
	} else if !search.Finds(search.leaving) {
		search.found = search.leaving
	}
}

// charge pays for the searches in order, and runs those that the parts left. So the outcome does not depend on how far the parts got.
// It returns the searches that have found something.
func (s *step) charge() (ended []*watchSearch) {
	ended = s.searches[:0]
	for _, search := range s.searches {
		if search.work == 0 && search.account.Open() {
			search.run(s.Index)
		}
		if search.account.Charge(watchTask, search.work) && search.found != nil {
			ended = append(ended, search)
		}
	}
	return ended
}

func (s *step) raise(ended []*watchSearch) {
	clear(s.raised)
	s.raised = resized(s.raised, len(ended))
	var batch prefetch.Batch
	for i, search := range ended {
		if i%fetchedTogether == 0 {
			for _, later := range ended[i:min(len(ended), i+fetchedTogether)] {
				batch.Add(prefetch.Of(later.row))
			}
			batch.Fetch()
		}
		row, r := search.row, &s.raised[i]
		r.args[0] = search.found
		// Its handler is likely to watch again.
		r.likely = [...]prefetch.Span{prefetch.Of(row), s.table.Entry(row.slot), prefetch.Of(&s.soonest[row.index])}
		e := s.events.Add()
		e.Name, e.Subject, e.Args, e.Likely = search.watch.Event, search.Ignore, r.args[:], &r.likely
		search.watch.ended = true
		if i+1 == len(ended) || ended[i+1].row != row { // removing moves the row's other watches
			row.dropEnded()
			s.schedule(row)
		}
	}
}

func (row *watcher) dropEnded() {
	kept := 0
	for i := range row.Watches {
		if !row.Watches[i].ended {
			row.Watches[kept] = row.Watches[i]
			kept++
		}
	}
	clear(row.Watches[kept:])
	row.Watches = row.Watches[:kept]
}
