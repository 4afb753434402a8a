package sim

import (
	"cmp"
	"slices"

	"perigee/engine/content/drawlist"
	"perigee/engine/sim/picture"
	"perigee/engine/sim/world"
)

// mostFilters bounds the filters that one frame runs, however many mods ask for them.
const mostFilters = 64

// shownFilter is a filter that runs in this frame.
type shownFilter struct {
	*picture.Filter
	entity *world.Entity
	onView bool // its entity has a view, which it lies over whatever it says itself
}

func (f shownFilter) covers(layer string) bool {
	return f.Over == picture.OverLayer && f.Layer == layer && layer != "" && !f.onView
}

// gatherFilters lists the filters by their entities' order, and then by age.
func (sc *Scene) gatherFilters() {
	filters := Filters.Of(sc.sim)
	for _, row := range filters.Rows() {
		if filter := filters.Shown(row, sc.sim.Absent); filter != nil && len(sc.filters) < mostFilters {
			sc.filters = append(sc.filters, shownFilter{filter, row.Entity, Cameras.Of(sc.sim).Get(row.Entity) != nil})
		}
	}
	slices.SortFunc(sc.filters, func(a, b shownFilter) int {
		return cmp.Or(cmp.Compare(a.entity.Order, b.entity.Order), cmp.Compare(a.entity.ID, b.entity.ID))
	})
}

// passes returns the wanted filters, for a picture that has some pixels to one of the game's.
func (sc *Scene) passes(scale float64, wanted func(shownFilter) bool) (passes []drawlist.Pass) {
	for _, f := range sc.filters {
		if wanted(f) {
			passes = append(passes, drawlist.Pass{Treatment: &f.Treatment, Changed: f.entity.Uniforms, Strength: min(f.entity.Alpha, 1), Scale: scale, Seconds: sc.seconds()})
		}
	}
	return passes
}

// seconds is the game's age in this frame.
func (sc *Scene) seconds() float64 { return (float64(sc.sim.Tick) + sc.Between) * TickSeconds }
