package tiles

import (
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
	"perigee/engine/content/tilemap"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/physics"
)

// hair widens a search, so that a cell whose edge only touches it is found.
const hair = 1e-6

func rectOf(box collide2d.Box) geom.Rect {
	return geom.Rect{X: box.Low.X, Y: box.Low.Y, W: box.Size().X, H: box.Size().Y}
}

// gridSource shows a grid to the physics.
type gridSource struct {
	solid  *Solid
	size   geom.Vec // of the cells that the shapes were made for
	small  [256]*physics.CellShape
	others map[float64]*physics.CellShape
}

func (s *gridSource) Bounds() grid.Area { return s.solid.Grid.Bounds() }

func (s *gridSource) Near(box collide2d.Box) grid.Area {
	return s.solid.Grid.Under(rectOf(box.Grow(hair)))
}

func (s *gridSource) Around(cells grid.Area) collide2d.Box {
	return collide2d.Box{Low: s.solid.Grid.Corner(cells.Min), High: s.solid.Grid.Corner(cells.Max)}.Grow(hair)
}

func (s *gridSource) At(cell grid.Cell) (*physics.CellShape, geom.Vec) {
	g := s.solid.Grid
	if s.size != g.Size {
		s.makeShapes()
	}
	if small, is := grid.Small(g.At(cell)); is {
		return s.small[small], g.Corner(cell)
	}
	return s.others[g.At(cell)], g.Corner(cell)
}

func (s *gridSource) makeShapes() {
	s.size, s.others = s.solid.Grid.Size, map[float64]*physics.CellShape{}
	for i, rule := range s.solid.Rules {
		var shape *physics.CellShape
		if len(rule.Points) == 0 {
			rule.Points = Outlines["full"]
		}
		if !rule.Open {
			shape, _ = rule.shape(s.size, surfaceOf(i)) // it has been checked
		}
		if small, is := grid.Small(rule.Value); is {
			s.small[small] = shape
		} else {
			s.others[rule.Value] = shape
		}
	}
}

// layerSource shows a map's layer to the physics.
type layerSource struct {
	solid  *Solid
	m      *tilemap.Map
	layer  *tilemap.Layer
	shapes map[tilemap.Placed]*physics.CellShape
}

// newLayerSource gives a source with no cells if the map or the layer is gone.
func newLayerSource(solid *Solid, m *tilemap.Map) *layerSource {
	s := &layerSource{solid: solid, m: m, shapes: map[tilemap.Placed]*physics.CellShape{}}
	if m != nil {
		s.layer = m.TileLayer(solid.Layer)
	}
	if s.layer == nil {
		s.layer = &tilemap.Layer{Lattice: tilemap.Lattice{Size: grid.DefaultPlace.Size}}
	}
	return s
}

func (s *layerSource) Bounds() grid.Area { return s.layer.Bounds }

func (s *layerSource) Near(box collide2d.Box) grid.Area {
	return s.layer.Under(rectOf(box.Grow(s.layer.Reach() + hair)))
}

func (s *layerSource) Around(cells grid.Area) collide2d.Box {
	r := s.layer.Around(cells)
	return collide2d.Box{Low: geom.Vec{X: r.X, Y: r.Y}, High: geom.Vec{X: r.X + r.W, Y: r.Y + r.H}}.Grow(s.layer.Reach() + hair)
}

func (s *layerSource) At(cell grid.Cell) (*physics.CellShape, geom.Vec) {
	tile := s.m.At(s.layer, cell)
	if tile.Tile == nil {
		return nil, geom.Vec{}
	}
	shape, known := s.shapes[tile]
	if !known {
		shape = s.shapeOf(tile)
		s.shapes[tile] = shape
	}
	return shape, s.layer.Corner(cell)
}

// ruleFor returns the index of the rule for a tile's id, or else for its class, or -1.
func (s *layerSource) ruleFor(tile *tilemap.Tile) int {
	if at := slices.IndexFunc(s.solid.Rules, func(r Rule) bool { return r.Class == "" && r.Value == float64(tile.ID) }); at >= 0 {
		return at
	}
	return slices.IndexFunc(s.solid.Rules, func(r Rule) bool { return r.Class != "" && r.Class == tile.Class })
}

func (s *layerSource) shapeOf(tile tilemap.Placed) *physics.CellShape {
	at := s.ruleFor(tile.Tile)
	surface := surfaceOf(at)
	if tile.Properties["one_way"] == true {
		surface++
	}
	if at >= 0 && s.solid.Rules[at].Open {
		return nil
	}
	whole := &physics.CellShape{Parts: []physics.CellPart{{Hull: collide2d.Hull{Points: s.layer.Outline()}, Surface: surface}}}
	if at >= 0 && len(s.solid.Rules[at].Points) > 0 {
		rule := s.solid.Rules[at]
		if slices.Equal(rule.Points, Outlines["full"]) { // the cell need not be a rectangle
			return whole
		}
		rule.Points = tile.Flip(rule.Points)
		shape, _ := rule.shape(s.layer.Size, surface) // it has been checked
		return shape
	}
	if drawn := drawnShape(s.layer.Collision(tile, geom.Vec{}), surface); len(drawn.Parts) > 0 {
		return drawn
	}
	if at < 0 && s.solid.OnlyListed {
		return nil
	}
	return whole
}

// drawnShape converts the shapes from Tiled's collision editor. Points, and pieces too small for the physics, are left out.
func drawnShape(objects []*tilemap.Object, surface int) *physics.CellShape {
	shape := &physics.CellShape{}
	for _, o := range objects {
		own := surface
		if o.Properties["one_way"] == true {
			own |= 1 // the one-way twin
		}
		var outlines []physics.Outline
		if o.Shape == tilemap.PolylineShape {
			outlines = append(outlines, physics.Outline{Shape: physics.Chain, Points: o.Points})
		}
		for _, piece := range o.Pieces {
			outlines = append(outlines, physics.Outline{Shape: physics.Polygon, Points: piece})
		}
		for _, outline := range outlines {
			hulls, _ := outline.Hulls()
			for _, hull := range hulls {
				shape.Parts = append(shape.Parts, physics.CellPart{Hull: hull, Surface: own})
			}
		}
	}
	return shape
}

// modSource has no cells while its mod is not running.
type modSource struct {
	physics.CellSource
	mod    string
	absent map[string]bool
}

func (s modSource) Bounds() grid.Area {
	if s.absent[s.mod] {
		return grid.Area{}
	}
	return s.CellSource.Bounds()
}
