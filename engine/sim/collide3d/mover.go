package collide3d

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/mesh"
)

const (
	// A move is cut into strides of at most half the radius, and into no more than this many.
	mostStrides = 64
	// slides is how many surfaces one stride can slide along.
	slides      = 6
	fastestFall = 55
)

// Mover is an upright capsule that walks. Its place is the middle of its feet.
type Mover struct {
	Radius, Height float64
	MaxSlope       float64 // degrees
	StepHeight     float64
	Gravity        float64

	Grounded bool
	Ground   uint64  `cbor:",omitempty"` // the ID of the body that it last hit while moving down
	Fall     float64 // its speed downwards
	// Footing is the height of what it last stood on. Steps are measured from there, because the capsule's round end sinks beside an edge.
	Footing float64
}

// Capsule returns its shape when it stands at a place.
func (m *Mover) Capsule(feet vec) Capsule {
	return Capsule{feet.Add(vec{0, m.Radius, 0}), feet.Add(vec{0, max(m.Radius, m.Height-m.Radius), 0}), m.Radius}
}

// Move returns where the feet are after a horizontal move that takes some seconds.
func (m *Mover) Move(w *World, feet, by vec, seconds float64) vec {
	feet = m.escape(w, feet)
	strides := geom.Clamp(math.Ceil(by.Len()/(m.Radius/2)), 1, mostStrides)
	for range portable.Int(strides) {
		feet = m.stride(w, feet, by.Mul(1/strides))
	}
	if m.Grounded {
		m.Fall = 0
		return feet
	}
	m.Fall = min(m.Fall+m.Gravity*seconds, fastestFall)
	return m.descend(w, feet, m.Fall*seconds)
}

// escape pushes the mover out of any solid that overlaps it: sideways if that works, and otherwise onto the top.
func (m *Mover) escape(w *World, feet vec) vec {
	const pushes, lifts = 8, 200
	overlap := func(feet vec) (Hit, bool) {
		c := m.Capsule(feet)
		c.Radius -= 2 * tolerance
		return w.Nearest(c, ForMover)
	}
	pushed := feet
	for i := range pushes + lifts {
		hit, inside := overlap(pushed)
		if !inside {
			if i > 0 {
				m.Footing = pushed[1]
			}
			return pushed
		}
		pushed = pushed.Add(hit.Normal.Mul(m.Radius - hit.Distance))
		if i >= pushes-1 {
			pushed = feet.Add(mesh.Up.Mul(m.Radius * float64(i-pushes+2)))
		}
	}
	return feet
}

// standsOn reports whether a hit is ground: a face within MaxSlope, or the edge of one that is at most a step higher.
func (m *Mover) standsOn(hit Hit) bool {
	if hit.Normal[1] < -1e-6 || hit.Top[1] < math.Cos(geom.Radians(m.MaxSlope))-1e-9 {
		return false
	}
	onFace := hit.Normal.Dot(hit.Top) > 1-1e-6
	return onFace || hit.At[1]-m.Footing <= m.StepHeight+1e-6
}

// sweep moves in a straight line until it hits something.
func (m *Mover) sweep(w *World, feet, by vec) (vec, Hit, bool) {
	hit, blocked := w.Cast(m.Capsule(feet), by, ForMover)
	if blocked {
		by = by.Mul(hit.Fraction)
	}
	return feet.Add(by), hit, blocked
}

func (m *Mover) stride(w *World, feet, by vec) vec {
	start, wanted := feet, by
	// reach is how far the ground can rise or drop in this stride.
	reach := m.StepHeight + by.Len()*math.Tan(geom.Radians(m.MaxSlope)) + 2*tolerance
	var lastWall vec
	for i := 0; i < slides && by.Len() > 1e-9; i++ {
		next, hit, blocked := m.sweep(w, feet, by)
		feet = next
		if !blocked {
			break
		}
		by = by.Mul(1 - hit.Fraction)
		if room := start[1] + reach - feet[1]; m.Grounded && room > tolerance && m.standsOn(hit) {
			rise := min(room, tolerance-by.Dot(hit.Normal)/max(hit.Normal[1], 1e-9))
			if lifted, _, _ := m.sweep(w, feet, vec{0, rise, 0}); lifted[1] > feet[1] {
				feet = lifted
				if hit.Normal.Dot(hit.Top) > 1-1e-6 {
					m.Footing = max(m.Footing, hit.At[1]) // a slope may carry it to its top edge within this stride
				}
				continue
			}
		}
		wall := mesh.Unit(vec{hit.Normal[0], 0, hit.Normal[2]})
		by = by.Sub(wall.Mul(by.Dot(wall)))
		if by.Dot(lastWall) < -1e-9 || by.Dot(wanted) <= 0 {
			break // a corner
		}
		lastWall = wall
	}
	if !m.Grounded {
		return feet
	}
	// Follow the ground over a hilltop or down a step. At a longer drop, start to fall.
	if landed := m.descend(w, feet, feet[1]-start[1]+reach); m.Grounded {
		return landed
	}
	return feet
}

// descend moves down until it lands, and slides off surfaces that it cannot stand on.
func (m *Mover) descend(w *World, feet vec, depth float64) vec {
	by, start := vec{0, -depth, 0}, feet
	m.Grounded = false
	for range slides {
		next, hit, blocked := m.sweep(w, feet, by)
		feet = next
		if !blocked {
			return feet
		}
		m.Ground = hit.ID
		if m.standsOn(hit) {
			m.Grounded, m.Footing = true, hit.At[1]
			return feet
		}
		by = by.Mul(1 - hit.Fraction)
		by = by.Sub(hit.Normal.Mul(by.Dot(hit.Normal)))
	}
	if start[1]-feet[1] < tolerance/10 { // wedged between steep faces
		m.Grounded, m.Footing = true, feet[1]
	}
	return feet
}
