package physics

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/sim/collide2d"
)

// The bounds of a mover's settings, in degrees and pixels.
const (
	SteepestSlope = 80
	HighestStep   = 256
)

// These are in pixels.
const (
	// skin is the overlap that counts as touching. With it, a mover does not catch on the seam between two level bodies.
	skin      = 0.01
	precision = 0.001
	// stride is the longest piece of a walk, short enough to follow the ground.
	stride       = 4
	dropDepth    = 1
	longestMove  = 512
	longestCarry = 96 // ground that moves further in one tick was teleported, and does not carry movers
)

var up, down = geom.Vec{Y: -1}, geom.Vec{Y: 1}

// walk is one mover's move. It measures how far shapes overlap, and finds the point of contact by bisection.
type walk struct {
	space    *Space
	body     *Body
	core     float64 // the least of its solid pieces'
	step     float64
	rise     float64 // the steepest ground's rise for each pixel across
	flatness float64 // the least upward part of the ground's normal
	solids   []*piece
	active   []*piece // the solids that can stop the current sweep
	pins     []obstacle
	carrier  *Body // the ground, while the mover goes along with it
	unpaid   bool  // an owner could not pay, so the mover goes no further
}

// obstacle is what stopped a sweep. The normal points out of it.
type obstacle struct {
	piece  *piece
	normal geom.Vec
}

func (w *walk) begin(b *Body, m *Mover) {
	sin, cos := math.Sincos(geom.Radians(m.MaxSlope))
	w.body, w.step = b, m.Step
	w.rise, w.flatness = sin/cos, cos-1e-6
	w.solids, w.pins, w.unpaid = w.solids[:0], w.pins[:0], false
	w.core = b.reach
	for i := range b.pieces {
		if p := &b.pieces[i]; !p.sensor {
			w.core = min(w.core, p.core)
		}
	}
	b.place()
}

// charge pays for work on the mover and another piece.
func (w *walk) charge(other *piece, work int) bool {
	w.unpaid = w.unpaid || !payer(&w.body.pieces[0], other).Charge(walkTask, work)
	return !w.unpaid
}

func (w *walk) isBlockedBy(other *piece) bool {
	for i := range w.body.pieces {
		if w.body.pieces[i].blocks(other) {
			return true
		}
	}
	return false
}

func (w *walk) at() geom.Vec { return w.body.entity.Position() }

func (w *walk) put(p geom.Vec) {
	w.body.entity.X, w.body.entity.Y = p.X, p.Y
	w.body.place()
}

func (w *walk) standable(o obstacle) bool { return o.piece != nil && -o.normal.Y >= w.flatness }

// overlap returns how deep the mover is in a piece, and the way out.
func (w *walk) overlap(other *piece) (depth float64, out geom.Vec) {
	if !w.charge(other, len(w.body.pieces)) {
		return 0, out
	}
	for i := range w.body.pieces {
		own := &w.body.pieces[i]
		if own.entry.Box.Meets(&other.entry.Box) && own.blocks(other) && w.charge(other, collide2d.TestWork(len(own.local)+len(other.local))) {
			if gap, normal := w.space.tester.Gap(other.hull, own.hull); -gap > depth {
				depth, out = -gap, normal
			}
		}
	}
	return depth, out
}

// blocker puts the mover at a position, and returns the overlapping body whose normal is most against the direction.
func (w *walk) blocker(at, direction geom.Vec) (worst obstacle) {
	w.put(at)
	w.charge(&w.body.pieces[0], 4*len(w.body.pieces))
	for _, other := range w.active {
		if depth, out := w.overlap(other); depth > skin && (worst.piece == nil || out.Dot(direction) < worst.normal.Dot(direction)) {
			worst = obstacle{other, out}
		}
	}
	return worst
}

// sweep moves up to a distance in a direction. Bodies that the mover starts inside do not stop it.
// likely is where it will probably stop, which saves the search on level ground.
func (w *walk) sweep(direction geom.Vec, distance, likely float64) (moved float64, hit obstacle) {
	if pin := w.pinAgainst(direction); pin.piece != nil && distance > 0 {
		return 0, pin
	}
	from := w.at()
	w.active = w.active[:0]
	for _, other := range w.solids {
		if other.oneWay && direction.Y < 0.5 || other.body == w.carrier {
			continue
		}
		if depth, _ := w.overlap(other); depth <= 2*skin {
			w.active = append(w.active, other)
		}
	}
	try := func(d float64) obstacle { return w.blocker(from.Add(direction.Scale(d)), direction) }
	blocked := 0.0
	if len(w.active) == 0 {
		moved = distance
	}
	for hit.piece == nil && moved < distance && !w.unpaid {
		blocked = min(distance, moved+max(w.core, 0.5))
		hit = try(blocked)
		if hit.piece == nil {
			moved = blocked
		} else if hit.piece.oneWay && hit.piece.passes(up) {
			// This one-way body is turned, so it does not stop a fall.
			w.active = slices.DeleteFunc(w.active, func(p *piece) bool { return p == hit.piece })
			hit = obstacle{}
		}
	}
	guesses := []float64{likely, likely + precision}
	for hit.piece != nil && blocked-moved > 1.5*precision {
		middle := (moved + blocked) / 2
		if len(guesses) > 0 {
			middle, guesses = guesses[0], guesses[1:]
			if middle <= moved || middle >= blocked {
				continue
			}
		}
		if nearer := try(middle); nearer.piece != nil {
			blocked, hit = middle, nearer
		} else {
			moved = middle
		}
	}
	if w.unpaid {
		moved = 0
	}
	w.put(from.Add(direction.Scale(moved)))
	return moved, hit
}

// carry moves the mover with its ground, as far as other bodies allow.
func (w *walk) carry(ground *piece, by geom.Vec) {
	if by == (geom.Vec{}) || !slices.ContainsFunc(w.solids, func(p *piece) bool { return comparePieces(p, ground) == 0 }) {
		return
	}
	w.carrier = ground.body
	w.sweep(geom.Vec{X: portable.Copysign(1, by.X)}, math.Abs(by.X), 0)
	w.sweep(geom.Vec{Y: portable.Copysign(1, by.Y)}, math.Abs(by.Y), 0)
	w.carrier = nil
}

// across moves sideways, over slopes and low steps, and reports whether a wall stopped it.
func (w *walk) across(dx float64, grounded bool) bool {
	side, strides := geom.Vec{X: portable.Copysign(1, dx)}, math.Ceil(math.Abs(dx)/stride)
	for range portable.Int(strides) {
		w.charge(&w.body.pieces[0], 20*len(w.body.pieces))
		length, from := math.Abs(dx)/strides, w.at()
		if !grounded {
			moved, hit := w.sweep(side, length, 0)
			if hit.piece == nil {
				continue
			} else if !w.standable(hit) {
				return true
			}
			length, from = length-moved, w.at()
		}
		lift := max(w.step, length*w.rise) + skin
		lifted, _ := w.sweep(up, lift, 0)
		_, wall := w.sweep(side, length, 0)
		over, snapDown := w.at(), 0.0
		if grounded {
			snapDown = lift
		}
		lowered, floor := w.sweep(down, lifted+snapDown, lifted)
		grounded = grounded && w.standable(floor)
		if !w.standable(floor) && lowered >= lifted {
			w.put(geom.Vec{X: over.X, Y: from.Y}) // off an edge
		} else if !w.standable(floor) {
			w.put(from) // too steep to climb
			_, wall = w.sweep(side, length, 0)
		}
		if wall.piece != nil && !w.standable(wall) {
			return true
		}
	}
	return false
}

// fall moves up or down, sliding off what is too steep, and returns the floor or ceiling that stopped it.
func (w *walk) fall(dy float64) obstacle {
	if dy < 0 {
		_, ceiling := w.sweep(up, -dy, 0)
		return ceiling
	}
	moved, hit := w.sweep(down, max(dy, 2*precision), 0)
	if hit.piece == nil || w.standable(hit) {
		return hit
	}
	slope, rest := hit, dy-moved
	aside := rest*math.Abs(slope.normal.Y)/max(math.Abs(slope.normal.X), 0.1) + skin
	_, wall := w.sweep(geom.Vec{X: portable.Copysign(1, slope.normal.X)}, min(aside, rest+skin), 0)
	_, hit = w.sweep(down, rest, 0)
	if w.standable(hit) || hit.piece != nil && wall.piece != nil {
		return hit // wedged between two steep sides, it stands
	}
	return obstacle{}
}
