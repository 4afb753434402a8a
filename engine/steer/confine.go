package steer

import (
	"math"

	"perigee/engine/geom"
	"perigee/engine/split"
	"perigee/engine/value"
	"perigee/engine/world"
)

// Edge is what happens to an entity that leaves its area.
type Edge uint8

const (
	Bounce Edge = iota
	Wrap
	Stop
)

// EdgeNames is indexed by Edge.
var EdgeNames = []string{"bounce", "wrap", "stop"}

// Area holds an entity's position within a rectangle.
type Area struct {
	_    struct{} `cbor:",toarray"`
	Rect geom.Rect
	Edge Edge
}

// Areas is every confined entity.
type Areas struct{ *world.Table[Area] }

func NewAreas(w *world.World) *Areas { return &Areas{world.NewTable[Area](w)} }

func (as *Areas) Save() any                    { return as.Part() }
func (as *Areas) Restore(data value.Raw) error { return as.RestorePart(data) }

// Step brings back the entities that have moved outside.
func (as *Areas) Step(float64) { split.Run(as, len(as.Rows()), 8192) }

// RunPart is Step for some of the rows.
func (as *Areas) RunPart(_, first, end int) {
	for _, row := range as.Rows()[first:end] {
		e, r := row.Motion, &row.Data.Rect
		if (e.X < r.X || e.X > r.X+r.W || e.Y < r.Y || e.Y > r.Y+r.H) && row.Live() && !e.Anchored {
			row.Data.Edge.apply(&e.X, &e.VX, r.X, r.W)
			row.Data.Edge.apply(&e.Y, &e.VY, r.Y, r.H)
		}
	}
}

func (edge Edge) apply(at, velocity *float64, low, size float64) {
	inside := geom.Clamp(*at, low, low+size)
	switch {
	case inside == *at:
	case edge == Bounce:
		*at, *velocity = geom.Clamp(2*inside-*at, low, low+size), math.Copysign(*velocity, inside-*at)
	case edge == Wrap && size > 0:
		*at -= math.Floor((*at-low)/size) * size
	default:
		*at, *velocity = inside, 0
	}
}
