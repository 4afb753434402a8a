package cli

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"perigee/engine/base/vfs"
	"perigee/engine/content/mod"
	"perigee/engine/session/session"
)

// target is a game, or one mod with one game, for test and check.
type target struct {
	*session.Project
	mod  string
	only string // one test file, when that is what was named
}

func (t target) String() string {
	if t.mod != "" {
		return t.mod + " (with " + t.ID + ")"
	}
	return t.ID
}

// targets resolves a game's id, or the path of a game, a mod or a test file. With no argument, it returns every game, and every mod with its games.
func (a *app) targets(args []string, mods modFlags, game string) ([]target, error) {
	mounts, err := mods.mounts(a.Engine)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat("main.lua"); len(args) == 0 && err == nil {
		args = []string{"."}
	} else if len(args) == 0 {
		return a.allTargets(mounts)
	}
	name, only := args[0], ""
	if folder := filepath.Dir(name); filepath.Base(folder) == "tests" && path.Ext(vfs.Normal(name)) == ".lua" {
		if _, err := os.Stat(name); err != nil {
			return nil, usage("there is no test file %s", name)
		}
		only = filepath.Base(name)
		name = filepath.Dir(folder) + string(filepath.Separator) // with the slash, it cannot be taken for an id
	} else if filepath.Base(name) == "tests" && !slices.Contains(a.Engine.Games(), name) {
		name = filepath.Dir(filepath.Clean(name)) + string(filepath.Separator)
	}
	var targets []target
	if m, mount := a.modAt(name, game != ""); m != nil && !slices.Contains(a.Engine.Games(), args[0]) {
		targets, err = a.modTargets(m, append(mounts, mount), game)
	} else {
		var project *session.Project
		project, err = a.Engine.Find(name, mounts)
		targets = []target{{Project: project}}
	}
	for i := range targets {
		targets[i].only = only
	}
	return targets, err
}

// modAt returns the mod at a path, or nil for a game. Unless knownMod is set, a path counts as a mod only if
// it is in a folder named mods, has a manifest or is a zip.
func (a *app) modAt(name string, knownMod bool) (*mod.Mod, vfs.Mount) {
	absolute, _ := filepath.Abs(name) // on failure the path is not found either
	mount := vfs.Mount{At: "mods/" + vfs.Normal(filepath.Base(absolute)), Path: name}
	files, err := a.Engine.NewScanner([]vfs.Mount{mount}).Scan()
	found := mod.Find(files.Sub("mods"), a.Engine.Config.Limits)
	if err != nil || len(found) == 0 {
		return nil, mount
	}
	m := found[0]
	inModsFolder := filepath.Base(filepath.Dir(absolute)) == "mods"
	if knownMod || inModsFolder || m.HasManifest() || filepath.Ext(m.Entry) == ".zip" {
		return m, mount
	}
	return nil, mount
}

func (a *app) modTargets(m *mod.Mod, mounts []vfs.Mount, game string) (targets []target, err error) {
	if m.Why != nil {
		return nil, m.Why
	}
	games := m.Games
	if game != "" {
		games = []string{game}
	} else if len(games) == 0 {
		games = a.Engine.Games()
	}
	for _, id := range games {
		project, err := a.findByID(id, mounts)
		if errors.Is(err, session.ErrUnknownGame) {
			return nil, fmt.Errorf("%s: it is for an %v, with --game", m.Shown, err)
		} else if err != nil {
			return nil, err
		}
		project.Favoured = m.Entry
		targets = append(targets, target{Project: project, mod: m.Name})
	}
	return targets, nil
}

// findByID finds a game that a manifest names, which may be the one in the working folder.
func (a *app) findByID(id string, mounts []vfs.Mount) (*session.Project, error) {
	project, err := a.Engine.Find(id, mounts)
	if errors.Is(err, session.ErrUnknownGame) {
		if here, missing := a.Engine.Find(".", mounts); missing == nil && here.ID == id {
			return here, nil
		}
	}
	return project, err
}

func (a *app) allTargets(mounts []vfs.Mount) (targets []target, err error) {
	ids := a.Engine.Games()
	for _, id := range ids {
		project, err := a.Engine.Find(id, mounts)
		if err != nil {
			return nil, err
		}
		targets = append(targets, target{Project: project})
	}
	files, err := a.Engine.NewScanner(mounts).Scan()
	for _, m := range mod.Find(files.Sub("mods"), a.Engine.Config.Limits) {
		for _, t := range targets[:len(ids)] {
			if m.Why == nil && slices.Contains(m.Games, t.ID) {
				targets = append(targets, target{Project: t.Project, mod: m.Name})
			}
		}
	}
	return targets, err
}
