package session

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
)

// Where a project's files are in its set. Recordings name files by these.
const (
	gameAt   = "game"
	libAt    = "lib"
	assetsAt = "assets"
	modsAt   = "mods"
)

// Project is where one game's files and mods are.
type Project struct {
	*Engine
	ID   string
	Path string // the folder or file, for a game that was not found by id

	// Favoured is an entry of the mods folder that hides any other mod of its name, as when it is the one being checked.
	Favoured string

	mounts   []vfs.Mount
	borrow   []string
	scanner  *vfs.Scanner
	scanning sync.Mutex // several runs may share a project
}

func (p *Project) mountPath(name string, isFolder bool) error {
	if !isFolder && vfs.Normal(filepath.Base(name)) == "main.lua" {
		name, isFolder = filepath.Dir(name), true
	}
	absolute, err := filepath.Abs(name)
	if err != nil {
		return err
	}
	p.Path, p.ID = absolute, vfs.Composed(filepath.Base(absolute))
	if isFolder {
		p.mounts = []vfs.Mount{{At: gameAt, Path: name}}
		return needMain(name)
	}
	if vfs.Misnamed(p.ID) != "" {
		return fault.At(name, 0, "%s", vfs.RenameAdvice(p.ID))
	}
	if !strings.EqualFold(filepath.Ext(name), ".lua") {
		return fault.At(name, 0, "a game is a folder with main.lua, or a .lua file")
	}
	p.ID = strings.TrimSuffix(p.ID, filepath.Ext(name))
	p.mounts = []vfs.Mount{{At: gameAt + "/main.lua", Path: name}, {At: gameAt + "/assets", Path: filepath.Join(filepath.Dir(name), "assets")}}
	return nil
}

func needMain(folder string) error {
	entries, _ := os.ReadDir(folder) // an unreadable folder has no main.lua either
	cause := ""
	for _, entry := range entries {
		if vfs.Normal(entry.Name()) == "main.lua" {
			return nil
		} else if vfs.Misnamed(entry.Name()) == "main.lua" {
			cause = ": " + vfs.RenameAdvice(entry.Name())
		}
	}
	return fault.At(folder, 0, "this folder has no main.lua, so it is not a game%s", cause)
}

// Scan reads the files as they are now.
func (p *Project) Scan() (vfs.Set, error) {
	p.scanning.Lock()
	defer p.scanning.Unlock()
	for {
		p.scanner.Mounts = slices.Clone(p.mounts)
		for _, id := range append([]string{p.ID}, p.borrow...) {
			p.scanner.Mounts = append(p.scanner.Mounts, p.layered(assetsAt+"/"+vfs.Composed(id), "assets", p.Config.Folders.Assets, id)...)
		}
		files, err := p.scanner.Scan()
		if err != nil {
			return files, err
		}
		game, err := p.readGame(files)
		if err != nil || slices.Equal(game.Borrow, p.borrow) {
			return files, nil // a fault in game.toml is reported when the program is planned
		}
		p.borrow = game.Borrow
	}
}

// readGame reads the game.toml among a project's files.
func (p *Project) readGame(files vfs.Set) (config.Game, error) {
	game, err := config.ReadGame(files.Get(gameAt+"/game.toml"), p.ID, &p.Config)
	if p.isLauncher() {
		// The pause menu shares the heap with the paused game, which may have raised its own limit.
		game.Limits.MemoryMB = p.Config.Ceilings.MemoryMB
	}
	return game, err
}

func (p *Project) isLauncher() bool { return p.ID == LauncherID && p.Path == "" }

// Watched returns the paths on disk whose changes matter, as of the last scan.
func (p *Project) Watched() (paths []string) {
	for _, m := range p.scanner.Mounts {
		if m.Embedded == nil {
			paths = append(paths, m.Path)
		}
	}
	return paths
}
