package device

import (
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

// mostFingers is as many as two hands have.
const mostFingers = 10

// touchEvent is a finger that lands, moves or lifts.
type touchEvent struct {
	systemID int // the system may give it to the next finger too
	at       geom.Vec
	lifts    bool
}

type fingers struct {
	waiting   []touchEvent
	down      []input.Touch
	systemIDs []int // of each of those
	lastID    int
}

// take returns the fingers of one tick. It leaves events for later ticks where it must, so that a tick sees where each finger lands,
// one sees where it lifts, and one sees the gap between two quick taps.
func (f *fingers) take() []input.Touch {
	newestBefore, moved, lifted := f.lastID, map[int]bool{}, false
	for ; len(f.waiting) > 0; f.waiting = f.waiting[1:] {
		e := f.waiting[0]
		i := slices.Index(f.systemIDs, e.systemID)
		switch {
		case i < 0 && (e.lifts || len(f.down) == mostFingers):
		case i < 0 && lifted, i >= 0 && (f.down[i].ID > newestBefore || e.lifts && moved[e.systemID]):
			return slices.Clone(f.down)
		case i < 0:
			f.lastID++
			f.down, f.systemIDs = append(f.down, input.Touch{ID: f.lastID, X: int(e.at.X), Y: int(e.at.Y)}), append(f.systemIDs, e.systemID)
		case e.lifts:
			f.down, f.systemIDs, lifted = slices.Delete(f.down, i, i+1), slices.Delete(f.systemIDs, i, i+1), true
		default:
			f.down[i].X, f.down[i].Y, moved[e.systemID] = int(e.at.X), int(e.at.Y), true
		}
	}
	return slices.Clone(f.down)
}
