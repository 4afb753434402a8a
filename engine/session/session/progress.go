package session

import (
	"bytes"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/lua/script"
	"perigee/engine/session/timeline"
)

// NewestProgress returns the player's progress. After a rewind, that is not the progress of the tick on screen.
func (s *Session) NewestProgress() (codec.Raw, *fault.Error) {
	if s.waitingProgress != nil {
		return s.waitingProgress, nil
	}
	return s.Now.Runtime.Store.SaveProgress()
}

// holdProgress remembers the progress before a rewind, so that play goes on with it.
func (s *Session) holdProgress() {
	if s.LastingProgress {
		s.waitingProgress, _ = s.NewestProgress() // this fails only for a tick that is about to be undone
	}
}

// progressToApply returns the waiting progress for an Action, or nil if there is none or the game has it already.
func (s *Session) progressToApply() codec.Raw {
	if s.waitingProgress == nil || s.Rehearsing {
		return nil
	}
	current, _ := s.Now.Runtime.Store.SaveProgress() // nil if it fails, which differs too
	if bytes.Equal(current, s.waitingProgress) {
		s.waitingProgress = nil
		return nil
	}
	return script.ReplacingProgress(current, s.waitingProgress)
}

// carryProgress repeats in the waiting progress what a console line has changed in the progress of a past tick.
func (s *Session) carryProgress(after *Machine) {
	if s.waitingProgress == nil {
		return
	}
	before, _ := s.Now.Runtime.Store.SaveProgress() // both machines have just given a snapshot, so neither fails
	changed, _ := after.Runtime.Store.SaveProgress()
	if merged, err := after.Runtime.Store.MergeProgress(before, changed, s.waitingProgress); err == nil {
		s.waitingProgress = merged
	}
}

func (h *Home) progressFile(game string) keptFile {
	return keptFile{h, timeline.ProgressFile, h.gameFile(game, "progress"), script.CheckProgress}
}

// ReadProgress returns a game's progress, or nil. The error is for a notice.
func (h *Home) ReadProgress(game string) (codec.Raw, error) { return h.progressFile(game).load() }

// SyncProgress stores each key of the progress that has changed since it was last read or stored, and leaves the file's other keys alone.
// What other processes have changed reaches the game before its next tick. What could not be stored is tried again by the next call.
func (s *Session) SyncProgress() error {
	ours, f := s.NewestProgress()
	if f != nil {
		return f
	}
	merge := func(stored codec.Raw) (codec.Raw, error) {
		return s.Now.Runtime.Store.MergeProgress(s.syncedProgress, ours, stored)
	}
	merged, err := s.Home.progressFile(s.ID).update(s.syncedProgress, ours, merge)
	if merged == nil {
		return err
	}
	s.syncedProgress = merged
	if !bytes.Equal(merged, ours) {
		s.waitingProgress = merged
	}
	return err
}
