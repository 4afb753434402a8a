package sim

import (
	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/tilemap"
	"perigee/engine/sim/tiles"
)

// ShownMap says which map is drawn. Only its key is state, so an edited map shows at once.
type ShownMap struct {
	Key    string
	Except []string // the classes of objects that scripts draw themselves

	maps   *tiles.Maps
	loaded *tilemap.Map
}

// Show draws the map with a key from now on.
func (m *ShownMap) Show(key string, loaded *tilemap.Map, except []string) {
	m.Key, m.loaded, m.Except = key, loaded, except
}

func (m *ShownMap) Reset() { m.Show("", nil, nil) }

func (m *ShownMap) Save() any {
	if m.Key == "" {
		return nil
	}
	return m
}

// Restore fails on a broken map, which refuses the edit that broke it. The map of a mod that is gone is not drawn.
func (m *ShownMap) Restore(data codec.Raw) error {
	err := codec.Decode(data, m)
	if err == nil {
		m.loaded, err = m.maps.Reload(m.Key)
	}
	return err
}

// Within one depth, a map's layers go behind every entity, or in front of them all.
const behind, inFront = -1e15, 1e15

// paintMap adds the layers of the map that is shown.
func paintMap(s *Sim, sc *Scene) {
	shown := Tilemap.Of(s)
	if shown.loaded == nil {
		return
	}
	m, seconds := shown.loaded, float64(s.Tick)*TickSeconds
	depth, order := 0.0, float64(behind)
	// Our layers have no parallax offset when the camera is at its start; Tiled's have none when it is on the map's parallax origin.
	fromOrigin := s.Size().Scale(0.5).Sub(m.ParallaxOrigin)
	for _, l := range m.Layers {
		defined, named := s.layerNamed(l.Names)
		if named {
			depth, order = defined.Order, behind
		}
		if l.Visible {
			shift := geom.Vec{X: fromOrigin.X * (1 - l.Parallax.X), Y: fromOrigin.Y * (1 - l.Parallax.Y)}
			layer := defined
			layer.Order, layer.Parallax, layer.SortByY = depth, l.Parallax, false
			sc.Paint(sc.NewLayer(layer), order, 0, func(list *drawlist.List) {
				list.View.Offset = list.View.Point(shift)
				m.Draw(list, l, seconds, shown.Except)
			})
		}
		if named {
			order = inFront
		}
	}
}

// layerNamed returns the first of some layers that is defined.
func (s *Sim) layerNamed(names []string) (Layer, bool) {
	for _, name := range names {
		if layer, defined := s.Layers[name]; defined {
			return layer, true
		}
	}
	return Layer{}, false
}
