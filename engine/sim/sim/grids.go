package sim

import (
	"fmt"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/grid"
	"perigee/engine/sim/noise"
	"perigee/engine/sim/tiles"
)

// RestoreObjects fills the roll from a snapshot. It comes before Restore.
func (s *Sim) RestoreObjects(objects []codec.Object) error {
	room := int(min(s.Limits.MemoryMB<<20/8, 1<<30)) // in cells
	for _, object := range objects {
		switch object.Kind {
		case grid.Kind:
			g, err := grid.Restore(object, room)
			if err != nil {
				return err
			}
			room -= g.Len()
			s.Roll.Number(g)
		case noise.StreamKind:
			stream, err := noise.RestoreStream(object)
			if err != nil {
				return err
			}
			s.Roll.Number(stream)
		default:
			return fmt.Errorf("it holds an unknown kind of object, %q", fault.Shorten(object.Kind, 40))
		}
	}
	return nil
}

// mostGridCells is how many cells all the grids of a frame may draw.
const mostGridCells = 1 << 20

// paintGrids adds the grids that are shown. On a layer that is sorted by y, each row is sorted by its middle.
func paintGrids(s *Sim, sc *Scene, list *drawlist.List) {
	room := mostGridCells
	for _, row := range Views.Of(s).Rows() {
		e := row.Entity
		if !row.Live() || e.Hidden || e.Alpha <= 0 || row.Data.OnlyWithMod && s.Absent[e.Owner] {
			continue
		}
		pose, index := e.Between(sc.Between), sc.layer(e.Layer, e.Screen)
		p := &tiles.Painter{
			View: &row.Data, Place: row.Data.Grid.Place, Tint: e.Color.Premultiplied(min(e.Alpha, 1)),
			Additive: e.Additive, Seconds: float64(s.Tick) * TickSeconds,
		}
		p.Place.Origin = p.Place.Origin.Add(geom.Vec{X: pose.X, Y: pose.Y})
		list.View = sc.View(sc.layers[index])
		cells, count := p.Choose(list.Visible())
		if count > room {
			continue
		}
		room -= count
		if !sc.layers[index].SortByY {
			sc.Paint(index, e.Order, 0, func(list *drawlist.List) { p.Paint(list, cells) })
			continue
		}
		for y := cells.Min.Y; y < cells.Max.Y; y += p.Stride {
			strip := cells
			strip.Min.Y, strip.Max.Y = y, y+1
			sc.Paint(index, e.Order, p.Place.Center(strip.Min).Y, func(list *drawlist.List) { p.Paint(list, strip) })
		}
	}
}
