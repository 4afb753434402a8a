// Package tiles draws grids, makes grids and tile layers solid, and keeps the changes that scripts make to maps.
package tiles

import (
	"errors"
	"slices"
	"strings"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/content/asset"
	"perigee/engine/content/grid"
	"perigee/engine/content/tilemap"
)

// Maps gives each map as this game has changed it. Only the changes are state, so an edit to the file shows at once beneath them.
type Maps struct {
	library *asset.Library
	roll    *codec.Roll
	loaded  map[string]*tilemap.Map
	refused map[string]error // so that a script which keeps asking does not read a broken map each time
	changed []*layerEdits    // in the order of their first edits
}

type layerEdits struct {
	Map, Layer string
	tilemap.Edits
	CellsNumber int // the grid's number in a snapshot
}

func NewMaps(library *asset.Library, roll *codec.Roll) *Maps {
	return &Maps{library: library, roll: roll, loaded: map[string]*tilemap.Map{}, refused: map[string]error{}}
}

// Load returns the map with a key. It is the same map, with the same layers, for as long as the simulation lasts.
func (ms *Maps) Load(key string) (*tilemap.Map, error) {
	if err := ms.refused[key]; err != nil {
		return nil, err
	}
	if ms.loaded[key] == nil {
		m, err := tilemap.Load(ms.library, key)
		if err != nil {
			if !isMissingLevel(err) { // there is no end to the names of those
				ms.refused[key] = err
			}
			return nil, err
		}
		if ms.loaded[m.Key] == nil { // a level has several names, and one set of edits
			ms.loaded[m.Key] = m.Editable()
		}
		ms.loaded[key] = ms.loaded[m.Key]
	}
	return ms.loaded[key], nil
}

// Reload is Load for a key in a snapshot. A broken map is an error, which refuses the edit that broke it.
// The map of a mod that is gone is nil.
func (ms *Maps) Reload(key string) (*tilemap.Map, error) {
	file, _ := tilemap.SplitLevel(key)
	if strings.Contains(file, ":") && ms.library.File(file) == nil {
		return nil, nil
	}
	m, err := ms.Load(key)
	if err != nil {
		return nil, fault.From(err, key)
	}
	return m, nil
}

// Set changes a cell of a map that has been loaded.
func (ms *Maps) Set(key string, l *tilemap.Layer, cell grid.Cell, tile tilemap.TileRef) {
	m := ms.loaded[key]
	if !l.Edited() {
		edits := &layerEdits{Map: key, Layer: l.ID}
		ms.changed = append(ms.changed, edits)
		m.Attach(l, &edits.Edits)
	}
	m.Set(l, cell, tile)
}

// Revert forgets the changes to a map.
func (ms *Maps) Revert(key string) {
	ms.changed = slices.DeleteFunc(ms.changed, func(edits *layerEdits) bool { return edits.Map == key })
	if m := ms.loaded[key]; m != nil {
		for _, l := range m.Layers {
			m.Attach(l, nil)
		}
	}
}

func (ms *Maps) Reset() {
	for len(ms.changed) > 0 {
		ms.Revert(ms.changed[0].Map)
	}
}

func (ms *Maps) Save() any {
	if len(ms.changed) == 0 {
		return nil
	}
	for _, edits := range ms.changed {
		edits.CellsNumber = ms.roll.Number(edits.Cells)
	}
	return ms.changed
}

// Restore keeps the changes to a map or a layer that is gone, in case it comes back.
func (ms *Maps) Restore(data codec.Raw) error {
	if err := codec.Decode(data, &ms.changed); err != nil {
		return err
	}
	for _, edits := range ms.changed {
		if edits != nil {
			edits.Cells, _ = ms.roll.Get(edits.CellsNumber).(*grid.Grid)
		}
		if edits == nil || edits.Cells == nil {
			return errors.New("the changes to a map have lost their cells")
		}
		if ms.isGone(edits.Map) {
			continue
		}
		m, err := ms.Reload(edits.Map)
		if err != nil {
			return err
		}
		if l := m.TileLayer(edits.Layer); l != nil {
			m.Attach(l, &edits.Edits)
		}
	}
	return nil
}

// isGone reports whether a map's file, or its level, has been deleted.
func (ms *Maps) isGone(key string) bool {
	file, _ := tilemap.SplitLevel(key)
	if ms.library.File(file) == nil {
		return true
	}
	_, err := ms.Load(key)
	return isMissingLevel(err)
}

func isMissingLevel(err error) bool { return errors.As(err, new(tilemap.MissingLevel)) }
