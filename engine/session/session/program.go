package session

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/config"
	"perigee/engine/content/input"
	"perigee/engine/content/mod"
	"perigee/engine/lua/script"
	"perigee/engine/session/timeline"
)

// Choices are what a player or designer has chosen, besides the files.
type Choices struct {
	Switched map[string]bool // mods, over their manifests
	OnlyMods bool            // mods that Switched does not name are off
	// Sets override tunables, as "a.b" or "mod:a.b". Settings do too, but one that is no longer valid is ignored.
	Sets, Settings map[string]string

	stopped map[string]stoppedMod
}

// stoppedMod stays off until its files change.
type stoppedMod struct {
	why   *fault.Error
	stamp string
}

// Program is one version of a game's files with the choices made: all that a machine is built from. It never changes.
type Program struct {
	Files   vfs.Set
	Choices Choices
	Game    config.Game
	// Mods is every mod found, and Running those that load, in order.
	Mods, Running []*mod.Mod
	Library       *asset.Library
	Sources       script.Sources

	found []*mod.Mod
	sets  map[string]string // those in effect
}

// Plan works out the program of some files. A mod whose manifest or tuning is at fault is left off.
func (p *Project) Plan(files vfs.Set, choices Choices) (*Program, *fault.Error) {
	game, err := p.readGame(files)
	if err != nil {
		return nil, fault.From(err, "")
	}
	found := mod.Find(files.Sub(modsAt), p.Config.Limits)
	if at := slices.IndexFunc(found, func(m *mod.Mod) bool { return m.Entry == p.Favoured }); at >= 0 {
		favoured := found[at]
		found = slices.DeleteFunc(found, func(m *mod.Mod) bool { return m != favoured && m.Name == favoured.Name })
	}
	choices.stopped = maps.Clone(choices.stopped)
	for name, stop := range choices.stopped {
		if !slices.ContainsFunc(found, func(m *mod.Mod) bool { return m.Name == name && m.Stamp() == stop.stamp }) {
			delete(choices.stopped, name)
		}
	}
	for _, m := range found {
		if _, err := config.ReadTuning(m.Files.Get("tuning.toml"), game.Limits); err != nil && m.Status == mod.On {
			m.Status, m.Why = mod.Broken, fault.From(err, m.Shown)
		}
	}
	return p.plan(files, game, found, choices)
}

func (p *Project) plan(files vfs.Set, game config.Game, found []*mod.Mod, choices Choices) (*Program, *fault.Error) {
	limits, own := game.Limits, files.Sub(gameAt)
	stopped := map[string]*fault.Error{}
	for name, stop := range choices.stopped {
		stopped[name] = stop.why
	}
	program := &Program{Files: files, Choices: choices, Game: game, found: found, sets: map[string]string{}}
	program.Mods, program.Running = mod.Resolve(found, mod.Choices{Game: p.ID, Switched: choices.Switched, Only: choices.OnlyMods, Stopped: stopped})
	program.Library = &asset.Library{Limits: limits, Game: asset.Source{Folders: []vfs.Set{own.Folder("assets"), own, files.Sub(assetsAt + "/" + p.ID)}}}
	for _, id := range game.Borrow {
		program.Library.Borrowed = append(program.Library.Borrowed, asset.Source{Name: id, Folders: []vfs.Set{files.Sub(assetsAt + "/" + id)}})
	}
	sources := script.Sources{Game: script.Source{Name: p.ID, Files: own}, Lib: files.Sub(libAt), Launcher: p.isLauncher()}
	var err error
	sources.Game.Tuning, err = program.tuning("", own, limits)
	if err != nil {
		return nil, fault.From(err, "")
	}
	actions := []input.Bindings{game.Actions}
	for _, m := range program.Running {
		source := script.Source{Name: m.Name, Version: m.Version, Files: m.Files, Uses: m.Uses()}
		source.Tuning, err = program.tuning(m.Name+":", m.Files, limits)
		if err != nil {
			return nil, fault.From(err, "")
		}
		sources.Mods, actions = append(sources.Mods, source), append(actions, m.Actions)
		program.Library.Mods = append(program.Library.Mods, asset.Source{Name: m.Name, Folders: []vfs.Set{m.Files.Folder("assets"), m.Files}})
	}
	all := input.Combine(actions...)
	sources.Scheme = input.Scheme{Actions: all, Shares: game.Keyboard, Touch: game.Touch.Arrange(game.Actions, all)}
	program.Sources = sources
	return program, nil
}

// tuning reads an owner's tunables and applies the overrides whose names begin with prefix.
func (p *Program) tuning(prefix string, files vfs.Set, limits config.Limits) ([]config.Tunable, error) {
	tunables, err := config.ReadTuning(files.Get("tuning.toml"), limits)
	tunables = slices.Clone(tunables)
	for i, t := range tunables {
		name := prefix + t.Name()
		text, set := p.Choices.Sets[name]
		if setting, chosen := p.Choices.Settings[name]; !set && chosen && t.Setting {
			text, set = setting, true
		}
		if v, err := t.Parse(text); set && err == nil {
			tunables[i].Value, p.sets[name] = v, text
		}
	}
	return tunables, err
}

// Tunables returns every tunable by the name that overrides it, with the names in the order of their files.
func (p *Program) Tunables() (names []string, byName map[string]config.Tunable) {
	byName = map[string]config.Tunable{}
	for i, source := range append([]script.Source{p.Sources.Game}, p.Sources.Mods...) {
		for _, t := range source.Tuning {
			name := t.Name()
			if i > 0 {
				name = source.Name + ":" + name
			}
			names, byName[name] = append(names, name), t
		}
	}
	return names, byName
}

// CheckSet refuses an override of an unknown tunable, or outside its range.
func (p *Program) CheckSet(name, text string) error {
	names, byName := p.Tunables()
	if _, known := byName[name]; !known {
		return errors.New(fault.Unknown("tunable", name, names))
	}
	_, err := byName[name].Parse(text)
	return err
}

// Versions returns the running mods' versions by name.
func (p *Program) Versions() map[string]string {
	versions := map[string]string{}
	for _, m := range p.Running {
		versions[m.Name] = m.Version
	}
	return versions
}

func (p *Program) setup() timeline.Setup { return timeline.Setup{Mods: p.Versions(), Sets: p.sets} }

// choicesFor returns the choices that give a recorded setup.
func choicesFor(setup timeline.Setup) Choices {
	choices := Choices{Switched: map[string]bool{}, OnlyMods: true, Sets: setup.Sets}
	for name := range setup.Mods {
		choices.Switched[name] = true
	}
	return choices
}

// Mod returns a running mod, or nil.
func (p *Program) Mod(name string) *mod.Mod {
	if i := slices.IndexFunc(p.Running, func(m *mod.Mod) bool { return m.Name == name }); i >= 0 {
		return p.Running[i]
	}
	return nil
}

// replan returns the program with other choices. The files were planned before, so it cannot fail.
func (p *Project) replan(program *Program, choices Choices) *Program {
	next, _ := p.plan(program.Files, program.Game, program.found, choices)
	return next
}

// stop returns the program without a mod and those that depend on it.
func (p *Project) stop(program *Program, name string, why *fault.Error) *Program {
	choices := program.Choices
	choices.stopped = map[string]stoppedMod{name: {why, program.Mod(name).Stamp()}}
	maps.Copy(choices.stopped, program.Choices.stopped)
	return p.replan(program, choices)
}

// choicesAfterEdit returns the choices for new files. A stopped mod is tried again when code that it builds on has changed,
// since the fault may have been there. One that broke a limit is slow to try, so it waits until its own files change.
func (p *Program) choicesAfterEdit(files vfs.Set) Choices {
	choices := p.Choices
	if len(choices.stopped) == 0 {
		return choices
	}
	changed := map[string]bool{}
	for name := range p.Files.Changes(files) {
		top, inside, _ := strings.Cut(name, "/")
		entry, _, _ := strings.Cut(inside, "/")
		changed[top], changed[top+"/"+entry] = true, true
	}
	gameEdited := changed[gameAt] || changed[libAt] || changed[assetsAt]
	edited := map[string]bool{}
	for _, m := range p.Mods {
		edited[m.Name] = edited[m.Name] || changed[modsAt+"/"+m.Entry]
	}
	choices.stopped = maps.Clone(choices.stopped)
	for _, m := range p.Mods {
		stop, stopped := choices.stopped[m.Name]
		usesEdited := slices.ContainsFunc(m.Uses(), func(name string) bool { return edited[name] })
		if stopped && !stop.why.Limit && (gameEdited || usesEdited) {
			delete(choices.stopped, m.Name)
		}
	}
	return choices
}

// withFirst returns the program with only its first few mods.
func (p *Project) withFirst(program *Program, count int) *Program {
	choices := program.Choices
	choices.Switched, choices.OnlyMods = map[string]bool{}, true
	for _, m := range program.Running[:count] {
		choices.Switched[m.Name] = true
	}
	return p.replan(program, choices)
}

// HasFaultyMod reports whether a mod that should run cannot.
func (p *Program) HasFaultyMod() bool {
	return slices.ContainsFunc(p.Mods, func(m *mod.Mod) bool { return m.Why != nil })
}

// Only returns the choices that switch on some mods and what they depend on, and no others.
func (p *Program) Only(mods ...string) Choices {
	choices := Choices{OnlyMods: true, Switched: map[string]bool{}}
	for mods = slices.Clone(mods); len(mods) > 0; mods = mods[1:] {
		for _, m := range p.Mods {
			if m.Name == mods[0] && !choices.Switched[m.Name] {
				choices.Switched[m.Name], mods = true, slices.AppendSeq(mods, maps.Keys(m.Depends))
			}
		}
	}
	return choices
}

// ModsInOrder returns the mods that are for this game: those that run in load order, then the rest by name.
func (p *Program) ModsInOrder() []*mod.Mod {
	idle := slices.DeleteFunc(slices.Clone(p.Mods), func(m *mod.Mod) bool { return m.Status == mod.On || m.Status == mod.OtherGame })
	return slices.Concat(p.Running, idle)
}
