package tiles

import (
	"errors"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
	"perigee/engine/sim/world"
)

// View draws a grid. Its entity gives the layer, the order, a tint and an offset.
type View struct {
	Grid *grid.Grid `cbor:"-"`
	// Fog tints each cell by its own value there. It may be nil, or of another size.
	Fog *grid.Grid `cbor:"-"`
	// These are the grids' numbers in a snapshot.
	GridNumber, FogNumber int

	Sheet string `cbor:",omitempty"`
	// With no Styles, the value n draws the frame n-1.
	Styles []Style `cbor:",omitempty"`
	// With no Shades, the fog's value is the brightness, from 0 to 1.
	Shades []Shade `cbor:",omitempty"`
	// Size is that of a tile's picture, which stands on the bottom of its cell. With none, a picture fills its cell.
	Size geom.Vec `cbor:",omitzero"`
	// OnlyWithMod hides it while its entity's owner is not running.
	OnlyWithMod bool `cbor:",omitempty"`

	styles map[float64]*Style
	shades map[float64]geom.Color
}

// Style is how the cells of one value are drawn.
type Style struct {
	Value float64
	// Frames are variants, of which each cell keeps one. With none, the cell is a block of the colour.
	Frames []int `cbor:",omitempty"`
	Color  geom.Color
	Auto   Auto `cbor:",omitempty"`
	// Joins are the other values that Auto counts as the same.
	Joins []float64 `cbor:",omitempty"`
	// Cycle is added to the frame, one entry after another, each for Duration seconds.
	Cycle    []int   `cbor:",omitempty"`
	Duration float64 `cbor:",omitempty"`

	joined *grid.Values
}

// Shade is the tint of the cells where the fog has a value.
type Shade struct {
	Value float64
	Color geom.Color
}

// Views is every grid that is drawn.
type Views struct {
	table *world.Table[View]
	roll  *codec.Roll
}

func NewViews(w *world.World, roll *codec.Roll) *Views { return &Views{world.NewTable[View](w), roll} }

// Add gives an entity a view.
func (vs *Views) Add(e *world.Entity, v View) {
	v.styles, v.shades = map[float64]*Style{}, map[float64]geom.Color{}
	for i := range v.Styles {
		style := &v.Styles[i]
		style.joined = grid.Of(append(slices.Clone(style.Joins), style.Value)...)
		v.styles[style.Value] = style
	}
	for _, shade := range v.Shades {
		v.shades[shade.Value] = shade.Color
	}
	vs.table.Set(e, v)
}

// Rows returns every view. The caller skips rows that are not Live.
func (vs *Views) Rows() []*world.Row[View] { return vs.table.Rows() }

func (vs *Views) Save() any {
	for _, row := range vs.Rows() {
		if !row.Live() {
			continue
		}
		row.Data.GridNumber = vs.roll.Number(row.Data.Grid)
		if row.Data.Fog != nil {
			row.Data.FogNumber = vs.roll.Number(row.Data.Fog)
		}
	}
	return vs.table.Part()
}

func (vs *Views) Restore(data codec.Raw) error {
	err := vs.table.RestorePart(data)
	for _, row := range vs.Rows() {
		v := row.Data
		v.Grid, _ = vs.roll.Get(v.GridNumber).(*grid.Grid)
		v.Fog, _ = vs.roll.Get(v.FogNumber).(*grid.Grid)
		if v.Grid == nil {
			return errors.New("a view has lost its grid")
		}
		vs.Add(row.Entity, v)
	}
	return err
}
