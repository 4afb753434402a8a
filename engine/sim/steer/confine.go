package steer

import (
	"math"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/sim/world"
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
type Areas struct {
	world *world.World
	table *world.Table[Area]
}

func NewAreas(w *world.World) *Areas { return &Areas{w, world.NewTable[Area](w)} }

// Set confines an entity.
func (as *Areas) Set(e *world.Entity, a Area) {
	as.table.Set(e, a)
	as.world.Fence(e, a.Rect)
}

// Remove frees an entity.
func (as *Areas) Remove(e *world.Entity) {
	as.table.Remove(e)
	as.world.Unfence(e)
}

func (as *Areas) Save() any { return as.table.Part() }

func (as *Areas) Restore(data codec.Raw) error {
	err := as.table.RestorePart(data)
	for _, row := range as.table.Rows() {
		as.world.Fence(row.Entity, row.Data.Rect)
	}
	return err
}

// Step brings back the entities that have moved outside.
func (as *Areas) Step(float64) {
	world.EachOutside(as.table, func(e *world.Entity, a *Area) {
		if e.Outside(&a.Rect) && e.Alive() && !e.Anchored {
			a.Edge.apply(&e.X, &e.VX, a.Rect.X, a.Rect.W)
			a.Edge.apply(&e.Y, &e.VY, a.Rect.Y, a.Rect.H)
			as.world.Moved(e)
		}
	})
}

func (edge Edge) apply(at, velocity *float64, low, size float64) {
	inside := geom.Clamp(*at, low, low+size)
	switch {
	case inside == *at:
	case edge == Bounce:
		*at, *velocity = geom.Clamp(2*inside-*at, low, low+size), portable.Copysign(*velocity, inside-*at)
	case edge == Wrap && size > 0:
		*at -= math.Floor((*at-low)/size) * size
	default:
		*at, *velocity = inside, 0
	}
}
