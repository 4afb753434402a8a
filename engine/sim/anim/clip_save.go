package anim

import (
	"cmp"
	"fmt"

	"perigee/engine/base/codec"
	"perigee/engine/sim/world"
)

type savedClip struct {
	_      struct{} `cbor:",toarray"`
	Entity world.ID
	Data   Playing
}

// Save must follow the world's Sweep.
func (cs *Clips) Save() any {
	saved := make([]savedClip, 0, len(cs.table.Hot))
	for place := range cs.table.Hot {
		if clock, seldom := cs.table.At(place); seldom != nil {
			saved = append(saved, savedClip{Entity: cs.table.IDAt(place), Data: Playing{clock, seldom}})
		}
	}
	if len(saved) == 0 {
		return nil
	}
	return saved
}

func (cs *Clips) Restore(data codec.Raw) error {
	var saved []savedClip
	if err := codec.Decode(data, &saved); err != nil {
		return err
	}
	for _, row := range saved {
		e := cs.world.Get(row.Entity)
		if e == nil || row.Data.Clock == nil {
			return fmt.Errorf("data for entity %d, which does not exist", row.Entity)
		}
		clock, seldom := cs.table.Add(e)
		*clock, *seldom = *row.Data.Clock, *cmp.Or(row.Data.Seldom, &Seldom{})
		if err := cs.resume(e, Playing{clock, seldom}); err != nil {
			return err
		}
	}
	return nil
}

// resume fits saved progress to the clip as it is defined now.
func (cs *Clips) resume(e *world.Entity, p Playing) error {
	if !(p.Rate >= 0 && p.Rate <= FastestClip && p.Elapsed > -1) {
		return fmt.Errorf("the clip %q is %v s into a frame, at a rate of %v", p.Clip, p.Elapsed, p.Rate)
	}
	p.clip, p.slot = cs.Defined[p.Clip], e.Slot()
	if p.clip != nil {
		p.Position = uint16(min(int(p.Position), len(p.clip.Frames)-1))
		// If an edit has shortened the frame, drop the extra time. Catching up would raise several events at once.
		p.Elapsed = min(p.Elapsed, p.clip.Durations[p.Position])
	}
	cs.marksRemoved = cs.marksRemoved || p.isPlainLoop() && len(p.Fired) > 0
	if p.Fresh {
		cs.fresh = append(cs.fresh, e)
	}
	return nil
}
