package physics

import (
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/world"
)

// enterWork is the cost of putting a piece into an index.
const enterWork = 60

// broadPhase holds the pieces in indexes of boxes. What they find is sorted by id, so their own order cannot change a result.
type broadPhase struct {
	staticIndex collide2d.Index[*piece]
	movingIndex collide2d.Index[*piece]
	pathIndex   collide2d.Index[*piece] // the paths of fast bodies in the current step
	cells       []*Cells                // by id

	staticStore, movingStore store

	moving, fast, compound  []*Body // in the order of the store, which depends on history
	listsChanged            bool    // bodies have entered or left since those lists were made
	movingCount, kinematics int
	moved                   []*Body // since the indexes were last brought up to date
	allMoved                bool    // any moving body may have moved
}

func (s *Space) indexOf(b *Body) *collide2d.Index[*piece] {
	if b.kind == Static {
		return &s.staticIndex
	}
	return &s.movingIndex
}

func (s *Space) storeOf(kind Type) *store {
	if kind == Static {
		return &s.staticStore
	}
	return &s.movingStore
}

// enter puts a body into the indexes and lists, unless its owner is suspended.
func (s *Space) enter(b *Body) {
	if b.retired || b.account.Suspended() {
		return
	}
	b.entered = true
	b.place()
	for i := range b.pieces {
		s.indexOf(b).Add(&b.pieces[i].entry)
	}
	if b.kind == Static {
		return
	}
	s.listsChanged = true
	s.movingCount++
	s.movingStore.join(movingList, b)
	if len(b.pieces) > 1 {
		s.movingStore.join(compoundList, b)
	}
	if b.kind == Kinematic {
		s.kinematics++
	}
	if b.Fast {
		b.flight = s.movingStore.flightOf(b)
		b.flight.reset(b)
		s.movingStore.join(fastList, b)
		for i := range b.flight.paths {
			s.pathIndex.Add(&b.flight.paths[i])
		}
	}
}

// leave undoes enter. The lists drop the body later.
func (s *Space) leave(b *Body) {
	if !b.entered {
		return
	}
	b.entered = false
	if b.kind != Static {
		s.listsChanged = true
		s.movingCount--
		s.movingStore.leaveLists(b)
	}
	for i := range b.pieces {
		s.indexOf(b).Remove(&b.pieces[i].entry)
		if b.flight != nil {
			s.pathIndex.Remove(&b.flight.paths[i])
		}
	}
	if b.kind == Kinematic {
		s.kinematics--
	}
}

func (s *Space) updateLists() {
	if s.listsChanged {
		s.moving = s.movingStore.list(movingList, s.moving)
		s.fast = s.movingStore.list(fastList, s.fast)
		s.compound = s.movingStore.list(compoundList, s.compound)
		s.listsChanged = false
	}
}

// noteMoved hears that something other than the physics has moved or turned a body.
func (s *Space) noteMoved(e *world.Entity) {
	b := s.Body(e)
	if b == nil {
		return
	}
	s.stir(b)
	if !b.moved {
		b.moved = true
		s.moved = append(s.moved, b)
	}
}

// Begin starts a tick. It empties the list of moved bodies, which is not saved, so that a loaded game is charged the same for its queries.
func (s *Space) Begin(float64) {
	s.allMoved = s.allMoved || len(s.moved) > 0
	s.forgetMadeCells()
	s.updateMoved()
	s.releaseRetired()
}

// updateMoved tells the indexes of each moved body, except for those that a refit will cover.
func (s *Space) updateMoved() {
	for _, b := range s.moved {
		b.moved = false
		s.Work += enterWork * len(b.pieces)
		if b.entered && (b.kind == Static || !s.allMoved) {
			b.place()
			for i := range b.pieces {
				s.indexOf(b).Update(&b.pieces[i].entry)
			}
		}
	}
	clear(s.moved)
	s.moved = s.moved[:0]
}

// refresh brings the pieces and the indexes to where the entities now are. It comes before every search.
func (s *Space) refresh() {
	const fewEnoughToUpdate = 16 // a refit costs about as much as updating one body in this many
	s.allMoved = s.allMoved || len(s.moved) > 1+s.movingCount/fewEnoughToUpdate
	s.updateMoved()
	if s.allMoved {
		s.updateLists()
		s.eachMoving((*Space).place)
		s.movingIndex.Refit()
		s.allMoved = false
	}
}

func (s *Space) place(first, end int) {
	for _, b := range s.moving[first:end] {
		b.placeInIndex()
	}
}

// placeInIndex places a moving body, and shows its boxes to the index while they are in the cache. A refit must follow.
func (b *Body) placeInIndex() {
	b.place()
	for i := range b.pieces {
		entry := &b.pieces[i].entry
		entry.Show(&entry.Box)
	}
}

func comparePieces(a, b *piece) int {
	switch {
	case a.before(b):
		return -1
	case b.before(a):
		return 1
	}
	return 0
}
