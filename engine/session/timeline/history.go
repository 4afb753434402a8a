package timeline

import (
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/content/input"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/ui"
)

// Keyframe is a place from which ticks can be run again. P is the code and files that were running there.
type Keyframe[P any] struct {
	Step     int
	Program  P
	Snapshot *codec.Snapshot
	Widgets  []ui.Item // what was on screen, which no snapshot holds
	Outside  sim.Outside
	// Break is set after a change such as a reload. Running ticks from the keyframe before does not lead to this one.
	Break bool

	bytes int // the memory that it takes beyond the keyframe before it
}

// Event is a change, with the program that ran after it.
type Event[P any] struct {
	Step    int
	Program P
	Action  Action
	Faults  []string
	// Bytes is the memory that it takes to go back past this event: the files that it replaced, and its action.
	Bytes int
}

// History is the past of one run. Steps count the ticks run, which differs from the game's own count once a save is loaded.
type History[P any] struct {
	// Whole keeps the input back to the opening, for a recording. Keyframes are dropped all the same.
	Whole     bool
	MostSteps int
	MostBytes int

	Opening Keyframe[P]
	// Shortened is set once the opening is no longer the start of the run.
	Shortened bool
	Frames    []input.Frame // from the opening on
	Events    []Event[P]
	Checks    []Check
	Marks     []Mark // one for each frame, when it is Whole

	keyframes []Keyframe[P]
	bytes     int
	encoding  *encoding[P] // the newest keyframe, if it has yet to join the others
}

// First returns the earliest step that can be gone back to.
func (h *History[P]) First() int { return h.keyframes[0].Step }

// End returns the latest step.
func (h *History[P]) End() int { return h.Opening.Step + len(h.Frames) }

// Bytes returns the size of the keyframes.
func (h *History[P]) Bytes() int { return h.bytes }

// Frame returns the input of the tick that follows a step.
func (h *History[P]) Frame(step int) input.Frame { return h.Frames[step-h.Opening.Step] }

func (h *History[P]) find(step int) (int, bool) {
	return slices.BinarySearchFunc(h.keyframes, step, func(k Keyframe[P], step int) int { return k.Step - step })
}

// Before returns the last keyframe at or before a step.
func (h *History[P]) Before(step int) Keyframe[P] {
	if h.encoding != nil && h.encoding.Step <= step {
		h.Settle()
	}
	at, exact := h.find(step)
	if !exact {
		at--
	}
	return h.keyframes[max(0, at)]
}

// Keep adds a keyframe, in place of any at its step.
func (h *History[P]) Keep(k Keyframe[P]) {
	h.Settle()
	if len(h.keyframes) == 0 {
		h.Opening = k
	}
	at, taken := h.find(k.Step)
	if taken {
		k.Break = k.Break || h.keyframes[at].Break
		h.drop(at)
	}
	k.bytes = 0
	h.keyframes = slices.Insert(h.keyframes, at, k)
	h.weigh(at)
	h.weigh(at + 1)
}

// weigh counts a keyframe again, if there is one there, since the one before it has changed.
func (h *History[P]) weigh(at int) {
	if at >= len(h.keyframes) {
		return
	}
	k, earlier := &h.keyframes[at], &codec.Snapshot{}
	if at > 0 {
		earlier = h.keyframes[at-1].Snapshot
	}
	h.bytes -= k.bytes
	k.bytes = k.Snapshot.SizeAfter(earlier)
	h.bytes += k.bytes
}

func (h *History[P]) drop(at int) {
	h.bytes -= h.keyframes[at].bytes
	h.keyframes = slices.Delete(h.keyframes, at, at+1)
	h.weigh(at)
}

// Cut forgets everything after a step.
func (h *History[P]) Cut(step int) {
	h.Settle()
	for last := len(h.keyframes) - 1; last > 0 && h.keyframes[last].Step > step; last-- {
		h.drop(last)
	}
	h.Frames = h.Frames[:step-h.Opening.Step]
	h.Marks = h.Marks[:min(len(h.Marks), len(h.Frames))]
	h.Events = slices.DeleteFunc(h.Events, func(e Event[P]) bool { return e.Step > step })
	h.Checks = slices.DeleteFunc(h.Checks, func(c Check) bool { return c.Step > step })
}

// Trim keeps the history within its bounds. To save memory it first drops keyframes that are close together, then the oldest.
func (h *History[P]) Trim() {
	for len(h.keyframes) > 1 && h.keyframes[1].Step <= h.End()-h.MostSteps {
		h.drop(0)
	}
	for len(h.keyframes) > 1 && h.eventBytes(h.First()+1) > h.mostEventBytes() {
		h.drop(0)
	}
	room := h.MostBytes - h.eventBytes(h.First()+1)
	for len(h.keyframes) > 1 && h.bytes > room {
		crowded, least := 0, h.MostSteps
		for i := 1; i < len(h.keyframes)-1; i++ {
			if gap := h.keyframes[i+1].Step - h.keyframes[i-1].Step; gap < least && !h.keyframes[i].Break {
				crowded, least = i, gap
			}
		}
		h.drop(crowded)
	}
	first := h.keyframes[0]
	// Many events can share one step, when files are edited while the game is paused.
	if !h.Whole && (first.Step > h.Opening.Step || h.eventBytes(first.Step) > h.mostEventBytes()) {
		h.Shortened = true
		h.Frames, h.Opening = h.Frames[first.Step-h.Opening.Step:], first
		h.Events = slices.DeleteFunc(h.Events, func(e Event[P]) bool { return e.Step <= first.Step })
		h.Checks = slices.DeleteFunc(h.Checks, func(c Check) bool { return c.Step <= first.Step })
	}
}

// mostEventBytes leaves half of the memory for keyframes.
func (h *History[P]) mostEventBytes() int { return h.MostBytes / 2 }

// eventBytes returns the memory that dropping the events from a step on would free. A whole history keeps them, so that is none.
func (h *History[P]) eventBytes(from int) (size int) {
	if h.Whole {
		return 0
	}
	for _, e := range slices.Backward(h.Events) {
		if e.Step < from {
			break
		}
		size += e.Bytes
	}
	return size
}
