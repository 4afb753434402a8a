package session

import (
	"cmp"
	"fmt"
	"path"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/mod"
)

// Level is how much a notice matters.
type Level int

const (
	Info     Level = iota
	Warning        // something for the game's maker to fix
	ModFault       // a mod was stopped
	Error          // the game stopped, or an edit or a file was refused
)

// Notice is something to tell the user.
type Notice struct {
	Level Level
	*fault.Error
}

func (s *Session) notify(level Level, f *fault.Error) {
	if s.Notify != nil {
		s.Notify(Notice{level, f})
	}
}

// mostWarnings bounds what a script that warns in a loop can print and hold on to.
const mostWarnings = 1000

func (s *Session) warnOnce(f *fault.Error) {
	if !s.warned[f.Error()] && len(s.warned) < mostWarnings {
		s.warned[f.Error()] = true
		s.notify(Warning, f)
	}
}

// quote adds the source line to a fault in one of the scanned files.
func (s *Session) quote(f *fault.Error) *fault.Error {
	for _, name := range s.scanned.Names() {
		if file := s.scanned.Get(name); f.Source == "" && f.Line > 0 && file.Shown == f.File {
			f.Source = file.Line(f.Line)
		}
	}
	return f
}

// modNotices names each mod that cannot run in the new program, unless the same reason was already given for the old one.
func modNotices(before, after *Program) (notices []*fault.Error) {
	known := map[string]bool{}
	if before != nil {
		for _, m := range before.Mods {
			if m.Why != nil {
				known[m.Entry+m.Why.Error()] = true
			}
		}
	}
	for _, status := range []mod.Status{mod.Broken, mod.Blocked} {
		for _, m := range after.Mods {
			if m.Status == status && !known[m.Entry+m.Why.Error()] {
				notice := *m.Why
				notice.Owner, notice.Message = m.Name, fmt.Sprintf("the mod %s is stopped: %s", m.Name, m.Why.Message)
				notice.File = cmp.Or(notice.File, m.Shown) // the engine's work for a mod's entities has no line
				notices = append(notices, &notice)
			}
		}
	}
	return notices
}

// warnOfFiles warns of mistakes in files that would otherwise go unnoticed, since they cause no error.
func (s *Session) warnOfFiles(program *Program) {
	s.warnOfText(program.Sources.Game.Files)
	for i, m := range program.Running {
		for _, warning := range m.Warnings {
			s.warnOnce(warning)
		}
		s.warnOfText(m.Files)
		s.warnOfCase(program.Library, program.Library.Mods[i])
	}
}

// warnOfText finds files that are not UTF-8, or to which an editor has added an extension such as .txt.
func (s *Session) warnOfText(folder vfs.Set) {
	for _, name := range folder.Names() {
		f := folder.Get(name)
		if ext := path.Ext(name); (ext == ".lua" || ext == ".toml") && f.NotUTF8() != nil {
			s.warnOnce(f.NotUTF8())
		} else if meant := vfs.Misnamed(name); meant != "" && folder.Get(meant) == nil {
			s.warnOnce(fault.At(f.Shown, 0, "it is not used: %s", vfs.RenameAdvice(name)))
		}
	}
}

// warnOfCase finds a mod's assets whose names differ from the game's only in upper and lower case.
func (s *Session) warnOfCase(library *asset.Library, source asset.Source) {
	for _, folder := range source.Folders {
		for _, name := range folder.Names() {
			if asset.Structural(name) {
				continue
			}
			if key := library.Respell(name); key != "" && key != name {
				s.warnOnce(fault.At(folder.Get(name).Shown, 0, "it does not replace the game's %q, as the case of its name differs", key))
			}
		}
	}
}
