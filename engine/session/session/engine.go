// Package session runs games: it finds and loads them, reloads them, undoes failed ticks, blames mods, saves and rewinds.
package session

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
	"perigee/engine/lua/script"
)

// The folders of scripts/ that are not games to play.
const (
	LauncherID  = "launcher"
	BenchFolder = "bench"
	libFolder   = "lib"
)

// OverridesName is where an exported game keeps the engine.toml of its maker.
const OverridesName = "engine.own.toml"

// Engine is what every game in a process shares.
type Engine struct {
	Config config.Engine
	// ConfigFiles are the built-in engine.toml, and then the user's if there is one.
	ConfigFiles []*vfs.File
	API         *script.API
	// Embedded holds engine.toml and the folders scripts, assets and mods.
	Embedded fs.FS
	// Root is the folder on disk whose scripts, assets and mods lie over the embedded ones.
	Root string
	Home *Home
	// CheckMedia refuses a sound or shader that cannot be used. The platform layer supplies it.
	CheckMedia func(name string, f *vfs.File) error
	// Amender prepares a runtime for changes that a debugger made inside a tick. A web export has none, which keeps it small.
	Amender func(*script.Runtime)

	checkout bool // Root is the engine's own source, so the embedded copies are not used
}

// NewEngine reads engine.toml. The defaults lie under the embedded one, which lacks the newer keys when it comes from an older export.
func NewEngine(api *script.API, embedded fs.FS, root, home string, defaults ...*vfs.File) (*Engine, error) {
	e := &Engine{API: api, Embedded: embedded, Root: root, CheckMedia: func(string, *vfs.File) error { return nil }}
	builtIn, err := fs.ReadFile(embedded, "engine.toml")
	if err != nil {
		return nil, err
	}
	e.ConfigFiles = []*vfs.File{vfs.NewFile("engine.toml", builtIn)}
	var written *vfs.File
	if own, err := os.ReadFile(filepath.Join(root, "engine.toml")); err == nil {
		written = vfs.NewFile(filepath.Join(root, "engine.toml"), own)
		e.ConfigFiles = append(e.ConfigFiles, written)
	} else if own, err := fs.ReadFile(embedded, OverridesName); err == nil {
		e.ConfigFiles = append(e.ConfigFiles, vfs.NewFile(OverridesName, own))
	}
	configs := slices.Concat(defaults, e.ConfigFiles)
	e.Config, err = config.ReadEngine(configs[0], configs[1:]...)
	if err != nil {
		return nil, err
	}
	if written != nil {
		if err := e.checkFolders(written); err != nil {
			return nil, err
		}
	}
	e.Home = &Home{Dir: home, mostBytes: e.Config.Limits.FileBytes}
	e.checkout = exists(filepath.Join(root, "go.mod")) && exists(e.onDisk(e.Config.Folders.Scripts, LauncherID, "main.lua"))
	return e, nil
}

// checkFolders refuses a folder that engine.toml names and that does not exist. The default folders may be missing.
func (e *Engine) checkFolders(written *vfs.File) error {
	folders := e.Config.Folders
	for _, pair := range [][2]string{{"scripts", folders.Scripts}, {"assets", folders.Assets}, {"mods", folders.Mods}} {
		if key, folder := pair[0], pair[1]; folder != key && (folder == "" || !exists(e.onDisk(folder))) {
			d, err := config.Read(written, e.Config.Limits)
			if err != nil {
				return err
			}
			return d.Errorf([]string{"folders", key}, "folders.%s is %q, and there is no such folder", key, folder)
		}
	}
	return nil
}

// Checkout reports whether Root is the engine's own source.
func (e *Engine) Checkout() bool { return e.checkout }

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

func (e *Engine) onDisk(folder string, inside ...string) string {
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(e.Root, folder)
	}
	return filepath.Join(append([]string{folder}, inside...)...)
}

// layered mounts a part of one of the three folders: embedded, then from disk.
func (e *Engine) layered(at, embedded, onDisk, inside string) []vfs.Mount {
	disk := vfs.Mount{At: at, Path: e.onDisk(onDisk, inside)}
	if e.checkout {
		return []vfs.Mount{disk}
	}
	return []vfs.Mount{{At: at, Path: path.Join(embedded, inside), Embedded: e.Embedded}, disk}
}

// ModFolders returns the folders on disk in which mods are looked for. The first is where they are installed.
func (e *Engine) ModFolders() []string {
	beside := e.onDisk(e.Config.Folders.Mods)
	switch {
	case e.Home.Dir == "":
		return []string{beside}
	case exists(beside):
		return []string{beside, filepath.Join(e.Home.Dir, "mods")}
	}
	return []string{filepath.Join(e.Home.Dir, "mods"), beside}
}

// ModMounts returns the usual places for mods, or the one folder that is named.
func (e *Engine) ModMounts(folder string) []vfs.Mount {
	if folder != "" {
		return []vfs.Mount{{At: modsAt, Path: folder, Mods: true}}
	}
	var mounts []vfs.Mount
	if !e.checkout {
		mounts = append(mounts, vfs.Mount{At: modsAt, Path: "mods", Embedded: e.Embedded})
	}
	for _, folder := range slices.Backward(e.ModFolders()) {
		mounts = append(mounts, vfs.Mount{At: modsAt, Path: folder, Mods: true})
	}
	return mounts
}

// NewScanner returns a scanner within the engine's limits.
func (e *Engine) NewScanner(mounts []vfs.Mount) *vfs.Scanner {
	return &vfs.Scanner{Mounts: mounts, MostFiles: e.Config.Limits.Files, MostBytes: e.Config.Limits.FileBytes}
}

// Games returns the ids of the bundled games and the user's own, sorted.
func (e *Engine) Games() []string {
	var mains []string
	if !e.checkout {
		mains, _ = fs.Glob(e.Embedded, "scripts/*/main.lua") // it fails only for a malformed pattern
	}
	for _, folder := range e.GameFolders() {
		own, _ := fs.Glob(os.DirFS(folder), "*/[Mm][Aa][Ii][Nn].[Ll][Uu][Aa]")
		mains = append(mains, own...)
	}
	var ids []string
	for _, main := range mains {
		if id := path.Base(path.Dir(main)); id != LauncherID && id != libFolder && !vfs.IsJunk(id) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// GameFolders returns the folders on disk that hold games by id.
func (e *Engine) GameFolders() []string {
	if e.Home.Dir == "" {
		return []string{e.onDisk(e.Config.Folders.Scripts)}
	}
	return []string{e.onDisk(e.Config.Folders.Scripts), filepath.Join(e.Home.Dir, "games")}
}

// ErrUnknownGame is matched by the error for a name that is neither a game's id nor a path.
var ErrUnknownGame = errors.New("unknown game")

type unknownGame string

func (u unknownGame) Error() string     { return string(u) }
func (u unknownGame) Is(err error) bool { return err == ErrUnknownGame }

// Find returns the project of a game's id, folder or Lua file.
func (e *Engine) Find(game string, mods []vfs.Mount) (*Project, error) {
	p := &Project{Engine: e, ID: game}
	_, embedded := fs.Stat(e.Embedded, path.Join("scripts", game, "main.lua"))
	info, onDisk := os.Stat(game)
	isID := filepath.Base(game) == game && path.Base(game) == game || path.Dir(game) == BenchFolder && onDisk != nil
	switch {
	case slices.Contains(e.Games(), game) || isID && embedded == nil && !exists(filepath.Join(game, "main.lua")):
		p.mounts = e.layered(gameAt, "scripts", e.Config.Folders.Scripts, game)
		for _, folder := range e.GameFolders()[1:] {
			p.mounts = append(p.mounts, vfs.Mount{At: gameAt, Path: filepath.Join(folder, game)})
		}
	case onDisk != nil:
		return nil, unknownGame(fault.Unknown("game", game, e.Games()) + ", or give a folder or a .lua file")
	default:
		if err := p.mountPath(game, info.IsDir()); err != nil {
			return nil, err
		}
	}
	p.mounts = slices.Concat(p.mounts, e.layered(libAt, "scripts", e.Config.Folders.Scripts, libFolder), mods)
	p.scanner = e.NewScanner(nil)
	return p, nil
}
