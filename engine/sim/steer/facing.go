package steer

import (
	"math"

	"perigee/engine/base/codec"
	"perigee/engine/sim/world"
)

// turnThreshold is the least horizontal offset or speed that turns an entity. Without it, rounding makes one flicker as it moves straight up.
const turnThreshold = 1e-3

type facing struct {
	Toward world.ID `cbor:",omitempty"`

	toward *world.Entity
}

// Facings mirrors sprites, which are drawn facing right.
type Facings struct {
	world *world.World
	table *world.Table[facing]
}

func NewFacings(w *world.World) *Facings { return &Facings{w, world.NewTable[facing](w)} }

// Face keeps an entity facing another. If toward is nil or is destroyed, the entity faces the way it moves.
func (fs *Facings) Face(e, toward *world.Entity) {
	if f := fs.table.Set(e, facing{toward: toward}); toward != nil {
		f.Toward = toward.ID
	}
}

// Release stops turning an entity.
func (fs *Facings) Release(e *world.Entity) { fs.table.Remove(e) }

func (fs *Facings) Step(float64) {
	for _, row := range fs.table.Rows() {
		way := row.Entity.VX
		if toward := row.Data.toward; toward != nil && toward.Alive() {
			way = toward.X - row.Entity.X
		}
		if math.Abs(way) > turnThreshold && row.Live() {
			row.Entity.SetFlipX(way < 0)
		}
	}
}

func (fs *Facings) Save() any { return fs.table.Part() }

func (fs *Facings) Restore(data codec.Raw) error {
	err := fs.table.RestorePart(data)
	for _, row := range fs.table.Rows() {
		row.Data.toward = fs.world.Get(row.Data.Toward)
	}
	return err
}
