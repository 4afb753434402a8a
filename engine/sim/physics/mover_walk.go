package physics

import (
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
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

// walk is one mover's move. It asks Chipmunk how far shapes overlap, and finds the point of contact by bisection.
type walk struct {
	body     *Body
	step     float64
	rise     float64 // the steepest ground's rise for each pixel across
	flatness float64 // the least upward part of the ground's normal
	solids   []*Body
	active   []*Body
	contacts [cp.MAX_CONTACTS_PER_ARBITER]cp.Contact
	info     cp.CollisionInfo
}

// obstacle is what stopped a sweep. The normal points out of it.
type obstacle struct {
	body   *Body
	normal geom.Vec
}

func (w *walk) begin(b *Body, m *Mover) {
	sin, cos := math.Sincos(geom.Radians(m.MaxSlope))
	w.body, w.step = b, m.Step
	w.rise, w.flatness = sin/cos, cos-1e-6
	w.solids = w.solids[:0]
}

func (w *walk) at() geom.Vec { return w.body.entity.Position() }

func (w *walk) put(p geom.Vec) {
	w.body.entity.X, w.body.entity.Y = p.X, p.Y
	w.body.place()
}

func (w *walk) standable(o obstacle) bool { return o.body != nil && -o.normal.Y >= w.flatness }

// overlap returns how deep the mover is in a body, and the way out.
func (w *walk) overlap(other *Body) (depth float64, out geom.Vec) {
	if !w.body.bounds.Intersects(other.bounds) {
		return 0, out
	}
	w.info = cp.Collide(other.shape, w.body.shape, 0, w.contacts[:])
	found := openCollision(&w.info)
	for i := range found.count {
		c := openContact(&w.contacts[i])
		depth = max(depth, c.r1.Sub(c.r2).Dot(found.n))
	}
	out = geom.Vec(found.n)
	if found.a != other.shape {
		out = out.Scale(-1)
	}
	return depth, out
}

// blocker puts the mover at a position, and returns the overlapping body whose normal is most against the direction.
func (w *walk) blocker(at, direction geom.Vec) (worst obstacle) {
	w.put(at)
	for _, other := range w.active {
		if depth, out := w.overlap(other); depth > skin && (worst.body == nil || out.Dot(direction) < worst.normal.Dot(direction)) {
			worst = obstacle{other, out}
		}
	}
	return worst
}

// sweep moves up to a distance in a direction. Bodies that the mover starts inside do not stop it.
// likely is where it will probably stop, which saves the search on level ground.
func (w *walk) sweep(direction geom.Vec, distance, likely float64) (moved float64, hit obstacle) {
	from := w.at()
	w.active = w.active[:0]
	for _, other := range w.solids {
		if other.OneWay && direction.Y < 0.5 {
			continue
		}
		if depth, _ := w.overlap(other); depth <= 2*skin {
			w.active = append(w.active, other)
		}
	}
	try := func(d float64) obstacle { return w.blocker(from.Add(direction.Scale(d)), direction) }
	blocked := 0.0
	for hit.body == nil && moved < distance {
		blocked = min(distance, moved+max(w.body.core, 0.5))
		hit = try(blocked)
		if hit.body == nil {
			moved = blocked
		} else if hit.body.OneWay && hit.body.passes(up) {
			// This one-way body is turned, so it does not stop a fall.
			w.active = slices.DeleteFunc(w.active, func(b *Body) bool { return b == hit.body })
			hit = obstacle{}
		}
	}
	guesses := []float64{likely, likely + precision}
	for hit.body != nil && blocked-moved > 1.5*precision {
		middle := (moved + blocked) / 2
		if len(guesses) > 0 {
			middle, guesses = guesses[0], guesses[1:]
			if middle <= moved || middle >= blocked {
				continue
			}
		}
		if nearer := try(middle); nearer.body != nil {
			blocked, hit = middle, nearer
		} else {
			moved = middle
		}
	}
	w.put(from.Add(direction.Scale(moved)))
	return moved, hit
}

// carry moves the mover with its ground, as far as other bodies allow.
func (w *walk) carry(ground *Body, by geom.Vec) {
	at := slices.Index(w.solids, ground)
	if at < 0 || by == (geom.Vec{}) {
		return
	}
	w.solids = slices.Delete(w.solids, at, at+1)
	w.sweep(geom.Vec{X: math.Copysign(1, by.X)}, math.Abs(by.X), 0)
	w.sweep(geom.Vec{Y: math.Copysign(1, by.Y)}, math.Abs(by.Y), 0)
	w.solids = slices.Insert(w.solids, at, ground)
}

// unstick pushes the mover out of bodies that have moved or appeared on top of it. Each push is swept, so none presses it through another body.
func (w *walk) unstick() {
	for _, other := range w.solids {
		depth, out := w.overlap(other)
		if e := other.entity; depth <= 2*skin ||
			other.OneWay && (!w.standable(obstacle{other, out}) || depth > e.Was.Y-e.Y+2*skin || w.body.entity.VY < e.VY) {
			continue // a one-way body lifts it only by coming up under its feet
		}
		w.sweep(out, min(depth-skin/2, longestMove), 0)
	}
}

// across moves sideways, over slopes and low steps, and reports whether a wall stopped it.
func (w *walk) across(dx float64, grounded bool) bool {
	side, strides := geom.Vec{X: math.Copysign(1, dx)}, math.Ceil(math.Abs(dx)/stride)
	for range int(strides) {
		length, from := math.Abs(dx)/strides, w.at()
		if !grounded {
			moved, hit := w.sweep(side, length, 0)
			if hit.body == nil {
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
		if wall.body != nil && !w.standable(wall) {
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
	if hit.body == nil || w.standable(hit) {
		return hit
	}
	slope, rest := hit, dy-moved
	aside := rest*math.Abs(slope.normal.Y)/max(math.Abs(slope.normal.X), 0.1) + skin
	_, wall := w.sweep(geom.Vec{X: math.Copysign(1, slope.normal.X)}, min(aside, rest+skin), 0)
	_, hit = w.sweep(down, rest, 0)
	if w.standable(hit) || hit.body != nil && wall.body != nil {
		return hit // wedged between two steep sides, it stands
	}
	return obstacle{}
}
