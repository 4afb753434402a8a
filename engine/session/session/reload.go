package session

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/config"
	"perigee/engine/content/mod"
	"perigee/engine/session/timeline"
)

// change moves the game to a program and does an action, between two ticks. If it is refused, nothing has changed.
func (s *Session) change(program *Program, now *codec.Snapshot, action timeline.Action) *fault.Error {
	m, snapshot, f := s.assemble(program, now, action)
	if f == nil {
		s.accept(m, snapshot, action)
	}
	return f
}

func (s *Session) accept(m *Machine, snapshot *codec.Snapshot, action timeline.Action) {
	s.history.Cut(s.step)
	size := s.Now.Program.replacedBytes(m.Program) + action.Size()
	faults := s.install(m, snapshot)
	if s.history.Opening.Snapshot != snapshot { // trimming may just have made this the opening
		s.history.Events = append(s.history.Events, timeline.Event[*Program]{Step: s.step, Program: m.Program, Action: action, Faults: faults, Bytes: size})
		s.history.Trim()
	}
	s.Failure = nil
	if action.Restart || action.Load != nil {
		s.pending = nil
	}
	if action.Progress != nil {
		s.waitingProgress = nil
	}
	if action.Outside != nil {
		s.outside = *action.Outside
		s.outside.News, s.outside.Muted = nil, nil
	}
}

// catchUp drops the ticks that were rewound, and switches back to the newest code and progress. It reports whether the game can go on.
func (s *Session) catchUp() bool {
	if s.step < s.history.End() {
		s.history.Cut(s.step)
	}
	action := timeline.Action{Reloaded: s.Now.Program != s.latest, Progress: s.progressToApply()}
	if action.Reloaded || action.Progress != nil {
		if f := s.change(s.latest, s.Snapshot(), action); f != nil {
			s.fail(f)
		}
	}
	if s.Failure == nil {
		s.applyOutside()
	}
	return s.Failure == nil
}

// Reload looks at the files, and if any has changed, moves the game to them. It reports whether anything had changed.
// A broken edit changes nothing, and is kept in Rejected.
func (s *Session) Reload() bool {
	files, err := s.Scan()
	if err != nil {
		s.unscanned = true
		s.reject(fault.From(err, ""))
		return true
	}
	if len(s.scanned.Changes(files)) == 0 && !s.unscanned {
		return false
	}
	s.Rejected, s.scanned, s.unscanned = nil, files, false
	s.reloadScanned()
	return true
}

// Rebuild is a reload whether or not a file has changed.
func (s *Session) Rebuild() {
	if !s.Reload() {
		s.Rejected = nil
		s.reloadScanned()
	}
}

func (s *Session) reject(f *fault.Error) {
	s.Rejected = s.quote(f)
	s.notify(Error, f)
}

func (s *Session) reloadScanned() {
	files, held := s.holdBackEmptied(s.scanned)
	if !held || len(s.latest.Files.Changes(files)) > 0 {
		s.reload(files)
	}
}

func (s *Session) reload(files vfs.Set) {
	files = s.keepLastGoodMedia(files)
	now := s.Snapshot()
	action := timeline.Action{Reloaded: true, Progress: s.progressToApply()}
	for {
		program, f := s.Plan(files, s.latest.choicesAfterEdit(files))
		var m *Machine
		var snapshot *codec.Snapshot
		if f == nil {
			m, snapshot, f = s.assemble(program, now, action)
		}
		if f != nil {
			s.reject(f)
			return
		}
		restored := s.lastGoodMods(m.Program)
		if len(restored) == 0 {
			s.accept(m, snapshot, action)
			for _, notice := range m.changedDefaults {
				s.notify(Info, &fault.Error{Message: notice + "; F5 restarts"})
			}
			return
		}
		m.Runtime.Close()
		files = files.With(restored)
	}
}

// keepLastGoodMedia puts the running version in place of each changed image, sound or shader that cannot be used.
func (s *Session) keepLastGoodMedia(files vfs.Set) vfs.Set {
	game, err := s.readGame(files)
	if err != nil {
		return files // planning rejects the whole edit
	}
	restored := map[string]*vfs.File{}
	changes := s.latest.Files.Changes(files)
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		f := changes[name]
		if f == nil {
			continue
		}
		if err := s.CheckFile(name, f, game.Limits); err != nil {
			restored[name] = s.latest.Files.Get(name)
			s.reject(fault.From(err, f.Shown))
		}
	}
	if len(restored) == 0 {
		return files
	}
	return files.With(restored)
}

// CheckFile decodes an image, sound or shader in full.
func (e *Engine) CheckFile(name string, f *vfs.File, limits config.Limits) error {
	if !asset.IsImage(name) {
		return e.CheckMedia(name, f)
	}
	image, err := asset.ReadImage(f, limits.ImageSide)
	if err == nil {
		_, err = image.Decode()
	}
	return err
}

// lastGoodMods returns the running files of each mod that an edit has just broken, so that it goes on as it was.
func (s *Session) lastGoodMods(next *Program) map[string]*vfs.File {
	restored := map[string]*vfs.File{}
	var changes map[string]*vfs.File
	for _, old := range s.latest.Running {
		for _, m := range next.Mods {
			if m.Entry != old.Entry || m.Status != mod.Broken {
				continue
			}
			if changes == nil {
				changes = next.Files.Changes(s.latest.Files)
			}
			count, entry := len(restored), modsAt+"/"+m.Entry
			for name, f := range changes {
				if name == entry || strings.HasPrefix(name, entry+"/") {
					restored[name] = f
				}
			}
			if why := *m.Why; len(restored) > count {
				why.Message = fmt.Sprintf("%s (the mod %s goes on as it was)", why.Message, old.Name)
				s.reject(&why)
			}
		}
	}
	return restored
}

// Choose changes which mods run and what tunables are overridden. A stopped mod stays stopped.
func (s *Session) Choose(edit func(*Choices)) *fault.Error {
	choices := s.latest.Choices
	choices.Switched, choices.Sets, choices.Settings = cloned(choices.Switched), cloned(choices.Sets), cloned(choices.Settings)
	edit(&choices)
	return s.change(s.replan(s.latest, choices), s.Snapshot(), timeline.Action{Reloaded: true, Progress: s.progressToApply()})
}

func cloned[V any](m map[string]V) map[string]V {
	own := map[string]V{}
	maps.Copy(own, m)
	return own
}

// Restart begins the game afresh with the newest code.
func (s *Session) Restart() *fault.Error {
	return s.change(s.latest, s.Snapshot(), timeline.Action{Restart: true, Progress: s.progressToApply()})
}

// Eval runs a line of Lua as the game or a mod. One that fails changes nothing, and one that only reads is not recorded.
func (s *Session) Eval(mod, line string) (string, *fault.Error) {
	now, action := s.Snapshot(), timeline.Action{Eval: line, EvalAs: mod}
	m, after, f := s.assemble(s.Now.Program, now, action)
	if f != nil {
		return "", f
	}
	if after.Hash() != now.Hash() {
		s.carryProgress(m)
		latest := s.latest
		s.accept(m, after, action)
		s.latest = latest
		return m.evaluated, nil
	}
	s.Now.Sim.Cues = append(s.Now.Sim.Cues, m.Sim.Cues...)
	s.commit()
	m.Runtime.Close()
	return m.evaluated, nil
}
