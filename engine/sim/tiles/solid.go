package tiles

import (
	"errors"
	"fmt"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/world"
)

// Solid says which cells of a grid, or of a map's layer, the physics meets.
type Solid struct {
	Grid       *grid.Grid `cbor:"-"`
	GridNumber int        `cbor:",omitempty"` // in a snapshot
	Map, Layer string     `cbor:",omitempty"`

	// Surface is that of the tiles which have no rule.
	Surface physics.Surface
	Rules   []Rule
	// OnlyListed leaves a map's tile open unless it has a rule or collision shapes.
	OnlyListed bool `cbor:",omitempty"`
	Silent     bool `cbor:",omitempty"`
	// OnlyWithMod leaves every cell open while its entity's owner is not running.
	OnlyWithMod bool `cbor:",omitempty"`
}

// Rule gives a shape to the cells of a value, or to the tiles of a class.
type Rule struct {
	Value float64 `cbor:",omitempty"`
	Class string  `cbor:",omitempty"`
	Open  bool    `cbor:",omitempty"`
	// Points go from 0 to 1 across a cell. With none, it is the whole cell.
	Points  []geom.Vec `cbor:",omitempty"`
	Surface physics.Surface
}

// Outlines are the shapes that have a name.
var Outlines = map[string][]geom.Vec{
	"full":        {{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}},
	"slope_up":    {{X: 1}, {X: 1, Y: 1}, {Y: 1}},
	"slope_down":  {{}, {X: 1, Y: 1}, {Y: 1}},
	"top_half":    {{}, {X: 1}, {X: 1, Y: 0.5}, {Y: 0.5}},
	"bottom_half": {{Y: 0.5}, {X: 1, Y: 0.5}, {X: 1, Y: 1}, {Y: 1}},
}

// MostCorners is how many points a rule can have.
const MostCorners = 32

// shape cuts a rule's points into convex parts, for cells of a size.
func (r *Rule) shape(size geom.Vec, surface int) (*physics.CellShape, error) {
	const enlarged = 1024 // the physics drops what is smaller than a fraction of a pixel
	outline := physics.Outline{Shape: physics.Concave}
	for _, p := range r.Points {
		if !(p.X >= 0 && p.X <= 1 && p.Y >= 0 && p.Y <= 1) || len(r.Points) > MostCorners {
			return nil, fmt.Errorf("a cell's outline has up to %d points, each from 0 to 1 across the cell", MostCorners)
		}
		outline.Points = append(outline.Points, p.Scale(enlarged))
	}
	hulls, err := outline.Hulls()
	if err != nil {
		return nil, errors.New("a cell's outline must enclose an area, with sides that do not cross")
	}
	shape := &physics.CellShape{}
	for _, hull := range hulls {
		var corners []geom.Vec
		for _, p := range hull.Points {
			corners = append(corners, geom.Vec{X: p.X / enlarged * size.X, Y: p.Y / enlarged * size.Y})
		}
		shape.Parts = append(shape.Parts, physics.CellPart{Hull: collide2d.Hull{Points: corners}, Surface: surface})
	}
	return shape, nil
}

// surfaces returns the default surface and then each rule's. Each is followed by its one-way twin, for the tiles that ask for that.
func (s *Solid) surfaces() (all []physics.Surface) {
	add := func(surface physics.Surface) {
		twin := surface
		twin.OneWay = true
		all = append(all, surface, twin)
	}
	add(s.Surface)
	for _, rule := range s.Rules {
		add(rule.Surface)
	}
	return all
}

// surfaceOf returns the index of a rule's surface. The rule -1 is the default.
func surfaceOf(rule int) int { return 2 * (rule + 1) }

// Solids is every solid grid and tile layer.
type Solids struct {
	table  *world.Table[Solid]
	space  *physics.Space
	maps   *Maps
	roll   *codec.Roll
	absent map[string]bool // the mods that are not running
}

func NewSolids(w *world.World, space *physics.Space, maps *Maps, roll *codec.Roll, absent map[string]bool) *Solids {
	return &Solids{world.NewTable[Solid](w), space, maps, roll, absent}
}

// Check refuses a solid that cannot be added.
func (ss *Solids) Check(s *Solid) error {
	for _, rule := range s.Rules {
		if _, err := rule.shape(geom.Vec{X: 1, Y: 1}, 0); err != nil && len(rule.Points) > 0 {
			return err
		}
	}
	if slices.ContainsFunc(s.surfaces(), func(surface physics.Surface) bool { return !(surface.Friction >= 0 && surface.Bounce >= 0) }) {
		return errors.New("friction and bounce cannot be negative")
	}
	return ss.space.CheckSurfaces(s.surfaces())
}

// Add gives a solid that has passed Check to the newest entity. Its map, if it has one, must have been loaded.
func (ss *Solids) Add(e *world.Entity, s Solid) {
	added := ss.table.Set(e, s)
	var source physics.CellSource = &gridSource{solid: added}
	if s.Grid == nil {
		source = newLayerSource(added, ss.maps.loaded[s.Map])
	}
	if s.OnlyWithMod {
		source = modSource{source, e.Owner, ss.absent}
	}
	ss.space.SetCells(e, source, s.surfaces(), s.Silent)
}

func (ss *Solids) Save() any {
	for _, row := range ss.table.Rows() {
		if row.Live() && row.Data.Grid != nil {
			row.Data.GridNumber = ss.roll.Number(row.Data.Grid)
		}
	}
	return ss.table.Part()
}

func (ss *Solids) Restore(data codec.Raw) error {
	if err := ss.table.RestorePart(data); err != nil {
		return err
	}
	for _, row := range ss.table.Rows() {
		s := row.Data
		s.Grid, _ = ss.roll.Get(s.GridNumber).(*grid.Grid)
		if err := ss.Check(&s); err != nil {
			return err
		}
		if s.Grid == nil {
			if _, err := ss.maps.Reload(s.Map); err != nil {
				return err
			}
		}
		ss.Add(row.Entity, s)
	}
	return nil
}
