package physics

import (
	"cmp"
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/collide2d"
)

const sweepTask budget.Task = "sweeping fast bodies"

const (
	// deepestBite is how far a fast body goes into what it hits, in pixels, so that the next step finds the contact.
	deepestBite = 1
	// mostAdvances bounds the search for one impact. A body that needs more stops where the search has got to.
	mostAdvances = 32
)

// flight is a fast body's path in the current step.
type flight struct {
	paths   []collide2d.Entry[*piece] // for each piece, the box around its whole path
	pressed float64                   // its deepest overlap with what already pushes it
	first   impact
	allowed travel                     // if it has an impact
	single  [1]collide2d.Entry[*piece] // holds the path of a body of one piece
}

// impact is the meeting of a fast piece with another.
type impact struct {
	own, other *piece
	when       float64  // the fraction of the step
	at, normal geom.Vec // the normal points out of the other
	passed     bool     // the other is one-way, and lets it through
}

func (f *flight) reset(b *Body) {
	f.paths = f.single[:0]
	for i := range b.pieces {
		p := &b.pieces[i]
		f.paths = append(f.paths, collide2d.Entry[*piece]{Box: p.entry.Box, Groups: p.entry.Groups, Item: p})
	}
}

// begin and notePress accept nil, for a body that is not fast.
func (f *flight) begin() {
	if f != nil {
		f.pressed, f.first = 0, impact{when: 1}
	}
}

func (f *flight) notePress(contact *collide2d.Contact) {
	if f != nil {
		f.pressed = max(f.pressed, contact.Depth())
	}
}

// sweeper is memory that the sweeps reuse.
type sweeper struct {
	own, other []geom.Vec
	sensed     []impact
	stopped    []*Body // those with an impact
}

// sweepFast decides how far each fast body may go: up to just inside the first thing in its way, where the next step finds the contact.
// The sensors that it passes on the way are added to the touches.
func (s *Space) sweepFast() {
	s.sweeper.sensed = s.sweeper.sensed[:0]
	for _, b := range s.fast {
		for i := range b.pieces {
			path := &b.flight.paths[i]
			path.Box = s.sweepStatic(&b.pieces[i])
			path.Show(&path.Box)
		}
	}
	s.pathIndex.Refit()
	s.ignored = 0
	s.pathIndex.Pairs(s.sweepBoth)
	if len(s.fast) < len(s.moving) {
		s.sweepAgainstSlow()
	}
	for _, b := range s.sweeper.stopped {
		b.flight.allowed = s.allowedTravel(b)
	}
	clear(s.sweeper.stopped)
	s.sweeper.stopped = s.sweeper.stopped[:0]
	s.touchSensed()
}

// sweepFirst sweeps a fast piece against one whose path meets its own, and reports whether the search may go on.
func (s *Space) sweepFirst(own, other *piece, meet bool) bool {
	if !meet {
		return s.ignorePair(own, other, sweepTask)
	}
	s.sweepAgainst(own, other)
	return !s.world.Budget.Exceeded()
}

func (s *Space) sweepBoth(a, b *piece, meet bool) bool {
	return s.sweepFirst(a, b, meet) && s.sweepFirst(b, a, meet)
}

// sweepAgainstSlow sweeps the fast pieces against the other moving ones, whose paths take the place of their boxes in the moving index.
// Nothing else searches that index before its next refit. A path that is too long for that is searched for by itself.
func (s *Space) sweepAgainstSlow() {
	const longestPath = 8 // times the piece's own size
	for _, b := range s.moving {
		t := b.travel(s.dt)
		for i := range b.pieces {
			other := &b.pieces[i]
			box := other.turningBox(t)
			path := box.Union(box.Shift(t.move))
			own, swept := other.entry.Box.Size(), path.Size()
			if b.flight == nil && swept.X <= longestPath*own.X && swept.Y <= longestPath*own.Y {
				other.entry.Show(&path)
				continue
			}
			other.entry.Show(&collide2d.Nowhere)
			if b.flight == nil && b.account.Open() {
				s.pathIndex.Overlaps(path, other.entry.Partners(), func(own *piece) { s.sweepAgainst(own, other) })
			}
		}
	}
	s.movingIndex.Enclose()
	s.pathIndex.PairsWith(&s.movingIndex, s.sweepFirst)
}

// turningBox returns a box that holds the piece at every angle of a travel, before the move.
func (p *piece) turningBox(t travel) collide2d.Box {
	if p.body.round {
		return p.entry.Box
	}
	return p.entry.Box.Grow(p.body.reach * min(math.Abs(t.turn), 2))
}

// sweepStatic sweeps a piece against the static ones along its path, and returns the box around that path.
func (s *Space) sweepStatic(own *piece) collide2d.Box {
	t := own.body.travel(s.dt)
	box := own.turningBox(t)
	if t != (travel{}) && own.body.account.Charge(sweepTask, searchWork) {
		entry := func(other *collide2d.Box) float64 { return box.Entry(t.move, other) }
		sweep := func(other *piece, _ float64) float64 {
			s.sweepAgainst(own, other)
			if !own.body.account.Open() {
				return -1
			}
			return 1
		}
		s.staticIndex.Nearest(own.entry.Partners(), 1, entry, sweep)
		if len(s.cells) > 0 {
			s.sweepCells(own, box, t.move)
		}
	}
	return box.Union(box.Shift(t.move))
}

// sweepCells sweeps a piece, whose box makes a move, against the solid cells along its path.
func (s *Space) sweepCells(own *piece, box collide2d.Box, move geom.Vec) {
	s.nearestCells(cellSearch{
		wanted: own.entry.Partners(), within: 1, pay: paidBy(own.account, sweepTask),
		distance: func(other *collide2d.Box) float64 { return box.Entry(move, other) },
		visit: func(other *piece, _ float64) float64 {
			if other.id != own.id {
				s.sweepAgainst(own, other)
			}
			return own.body.flight.first.when
		},
	})
}

// sweepAgainst notes where a fast piece meets another. The order of the calls does not change the outcome.
func (s *Space) sweepAgainst(own, other *piece) {
	account := payer(own, other)
	if !account.Charge(sweepTask, 2) {
		return
	}
	r, key := relate(own, other), keyOf(own, other)
	if r == ignore || s.areJoined(key) || own.body.travel(s.dt) == (travel{}) && other.body.travel(s.dt) == (travel{}) {
		return
	}
	stops := r == collide && own.body.kind == Dynamic
	if t := findTouch(s.next, key); t != nil && (t.Passed || !stops) {
		return
	}
	s.tester.Work = 0
	hit, met := s.findImpact(own, other, stops)
	if !account.Charge(sweepTask, 2*s.tester.Work) || !met {
		return
	}
	hit.passed = r == collide && (other.passes(hit.normal) || own.passes(hit.normal.Scale(-1)))
	first := &own.body.flight.first
	if !stops || hit.passed {
		// This is the cost of an event. It also bounds the list's memory.
		account.Charge(sweepTask, 200)
		s.sweeper.sensed = append(s.sweeper.sensed, hit)
	} else if first.own == nil || cmp.Or(cmp.Compare(hit.when, first.when), comparePieces(other, first.other), comparePieces(own, first.own)) < 0 {
		if first.own == nil {
			s.sweeper.stopped = append(s.sweeper.stopped, own.body)
		}
		*first = hit
	}
}

// hullAt returns a piece's hull part of the way through a travel, in the given memory.
func (p *piece) hullAt(t travel, when float64, points *[]geom.Vec) collide2d.Hull {
	*points = (*points)[:0]
	for _, point := range p.hull.Points {
		*points = append(*points, point.Add(t.move.Scale(when)))
	}
	if t.turn*when != 0 && !p.body.round {
		pivot, turn := p.body.pivotAt(t, when), rotationBy(t.turn*when)
		for i, point := range *points {
			(*points)[i] = pivot.Add(turn.apply(point.Sub(pivot)))
		}
	}
	return collide2d.Hull{Points: *points, Radius: p.hull.Radius}
}

func (b *Body) pivotAt(t travel, when float64) geom.Vec {
	return b.at.Add(t.move.Scale(when))
}

// sweptTravel is a body's travel without a turn that moves none of its outline.
func (b *Body) sweptTravel(dt float64) travel {
	t := b.travel(dt)
	if b.round {
		t.turn = 0
	}
	return t
}

// findImpact advances two pieces through the step, each time as far as is sure to be safe, until they overlap by a set depth.
func (s *Space) findImpact(own, other *piece, stops bool) (hit impact, met bool) {
	ownTravel, otherTravel := own.body.sweptTravel(s.dt), other.body.sweptTravel(s.dt)
	var depth, near float64 // the overlap to stop at, and how near to it is near enough
	for advance, when := 0, 0.0; when < 1; advance++ {
		ownHull, otherHull := own.hullAt(ownTravel, when, &s.sweeper.own), other.hullAt(otherTravel, when, &s.sweeper.other)
		gap, normal := s.tester.Gap(otherHull, ownHull)
		if advance == 0 {
			if gap < -own.core && s.measure(other, ownHull.Middle()).Distance < 0 {
				return hit, false // it starts inside, like a shot in a gun
			}
			depth, near = impactDepth(own, other, gap, stops)
		}
		if gap+depth < near || advance == mostAdvances {
			var contact collide2d.Contact
			contact.Along(otherHull, ownHull, normal, gap+deepestBite)
			return impact{own: own, other: other, when: when, at: contact.Middle(), normal: normal}, stops || gap <= 0
		}
		// Seen from the other body, each corner approaches at a known speed, and that speed changes by at most bend.
		ownPivot, otherPivot := own.body.pivotAt(ownTravel, when), other.body.pivotAt(otherTravel, when)
		move, turn := ownTravel.move.Sub(otherTravel.move), ownTravel.turn-otherTravel.turn
		farthest := ownPivot.Sub(otherPivot).Length() + move.Length()
		bendOfPivot := math.Abs(otherTravel.turn) * (2*move.Length() + math.Abs(otherTravel.turn)*farthest)
		floor := otherHull.Reach(normal) + ownHull.Radius - depth
		safe := math.Inf(1)
		for _, point := range ownHull.Points {
			arm := point.Sub(ownPivot)
			velocity := move.Add(clockwise(arm).Scale(ownTravel.turn)).Sub(clockwise(point.Sub(otherPivot)).Scale(otherTravel.turn))
			safe = min(safe, timeToFall(max(point.Dot(normal)-floor, near/2), -velocity.Dot(normal), bendOfPivot+turn*turn*arm.Length()))
		}
		when += safe
	}
	return hit, false
}

// impactDepth returns the overlap at which a fast piece has hit another, and a tolerance for it.
// It is more than the body already overlaps anything, so that it slides freely on a floor and over the floor's seams.
func impactDepth(own, other *piece, gap float64, stops bool) (depth, near float64) {
	bite := min(deepestBite, (own.core+other.core)/4)
	if !stops {
		return bite / 8, bite / 16
	}
	already := max(-gap, min(own.body.flight.pressed, 2*bite))
	depth = max(bite, already+bite/8)
	return depth, (depth - already) / 4
}

// timeToFall returns the least time in which something can cover a height, from a speed and with at most an acceleration.
func timeToFall(height, speed, acceleration float64) float64 {
	final := math.Sqrt(speed*speed + 2*acceleration*height)
	switch {
	case speed > 0:
		return 2 * height / (speed + final)
	case acceleration > 0:
		return (final - speed) / acceleration
	}
	return math.Inf(1)
}

// allowedTravel cuts a fast body's travel at its first impact. From there it goes along with what it hit, so that they still touch in the next step.
func (s *Space) allowedTravel(b *Body) travel {
	t, hit := b.travel(s.dt), &b.flight.first
	allowed := travel{t.move.Scale(hit.when), t.turn * hit.when}
	other := hit.other.body
	otherTravel, end := other.sweptTravel(s.dt), 1.0
	if other.flight != nil && other.flight.first.own != nil {
		end = max(hit.when, other.flight.first.when)
	}
	held := hit.at
	if b.round {
		held = b.pivotAt(t, hit.when)
	}
	arm := held.Sub(other.pivotAt(otherTravel, hit.when))
	swing := rotationBy(otherTravel.turn * (end - hit.when)).apply(arm).Sub(arm)
	if carry := otherTravel.move.Scale(end - hit.when).Add(swing); carry != (geom.Vec{}) {
		allowed.move = allowed.move.Add(carry.Scale(s.roomToCarry(b, t, hit.when, carry)))
	}
	return allowed
}

// roomToCarry returns the part of a further move that a fast body can make before a static body is in its way.
func (s *Space) roomToCarry(b *Body, t travel, when float64, carry geom.Vec) float64 {
	room := 1.0
	for i := range b.pieces {
		own := &b.pieces[i]
		hull := own.hullAt(t, when, &s.sweeper.own)
		box := hull.Bounds()
		box = box.Union(box.Shift(carry))
		try := func(other *piece) {
			if !payer(own, other).Charge(sweepTask, 3*collide2d.TestWork(len(own.local)+len(other.local))) || !own.blocks(other) {
				return
			}
			hit, found := s.tester.Cast(other.hull, hull, carry)
			// A floor that it rests on, or meets at a seam, is not in its way.
			beyond := hull.Reach(hit.Normal.Scale(-1)) + other.hull.Reach(hit.Normal) - carry.Dot(hit.Normal)
			if found && hit.Normal.Dot(carry) < 0 && beyond > own.core/2 && !other.passes(hit.Normal) && !s.areJoined(keyOf(own, other)) {
				room = min(room, hit.Fraction)
			}
		}
		s.staticIndex.Overlaps(box, own.entry.Partners(), try)
		s.cellsIn(box, own.entry.Partners(), paidBy(own.account, sweepTask), try)
	}
	return room
}

// touchSensed adds to the touches what fast bodies passed through before they stopped.
func (s *Space) touchSensed() {
	sensed, count := s.sweeper.sensed, len(s.next)
	// Two fast bodies may each have found the other. The older one's impact is kept.
	slices.SortFunc(sensed, func(a, b impact) int { return cmp.Or(comparePieces(a.own, b.own), comparePieces(a.other, b.other)) })
	for _, hit := range sensed {
		if hit.when > hit.own.body.flight.first.when {
			continue
		}
		var t touch
		t.Passed = hit.passed
		if hit.own.before(hit.other) {
			hit.normal = geom.Vec{}.Sub(hit.normal)
		}
		t.set(keyOf(hit.own, hit.other), hit.at, hit.normal)
		s.next = append(s.next, t)
	}
	clear(sensed)
	if len(s.next) > count {
		slices.SortStableFunc(s.next, func(t, u touch) int { return t.key().compare(u.key()) })
		s.next = slices.CompactFunc(s.next, func(t, u touch) bool { return t.key() == u.key() })
	}
}
