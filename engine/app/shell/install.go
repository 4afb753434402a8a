package shell

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"perigee/engine/app/share"
	"perigee/engine/base/disk"
	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/mod"
	"perigee/engine/session/session"
)

// Installer puts mods into the mods folder.
type Installer struct {
	engine     *session.Engine
	folder     string
	openFolder func(folder string) error
	notices    *Notices
	library    *Library
	browser    *Browser
	clashes    []clash
}

// clash is a dropped mod that would replace one of the same file name. The launcher asks what to do.
type clash struct {
	name string
	data []byte
}

func newInstaller(c Config, library *Library, browser *Browser) *Installer {
	return &Installer{engine: c.Engine, folder: modFolder(c), openFolder: c.OpenFolder, notices: c.Notices, library: library, browser: browser}
}

// modFolder returns where mods are installed.
func modFolder(c Config) string {
	if len(c.Mods) > 0 {
		return c.Mods[len(c.Mods)-1].Path
	}
	return c.Engine.ModFolders()[0]
}

// installAll installs each of the files and folders, and reports whether the launcher has a question or a download to show.
func (i *Installer) installAll(files fs.FS) (needsLauncher bool) {
	before := len(i.clashes)
	entries, err := fs.ReadDir(files, ".")
	for _, entry := range entries {
		err = errors.Join(err, i.install(files, entry.Name()))
	}
	if err != nil {
		i.notices.Refuse(err)
	}
	_, downloading := i.browser.Busy()
	return len(i.clashes) > before || downloading
}

func (i *Installer) install(files fs.FS, name string) error {
	limits := i.engine.Config.Limits
	name, data, err := i.readDropped(files, name)
	if err != nil {
		return err
	}
	if path.Ext(vfs.Normal(name)) == ".toml" {
		return i.installList(vfs.NewFile(name, data))
	}
	dropped := vfs.NewSet(map[string]*vfs.File{vfs.Normal(name): vfs.NewFile(name, data)})
	if m := mod.Find(dropped, limits)[0]; m.Why != nil {
		return m.Why
	}
	switch old, err := os.ReadFile(filepath.Join(i.folder, name)); {
	case err == nil && bytes.Equal(old, data):
		i.notices.Tell(phrase("{1} is already installed", name))
	case !errors.Is(err, fs.ErrNotExist):
		i.clashes = append(i.clashes, clash{name, data})
	default:
		return i.writeMod(name, data)
	}
	return nil
}

func (i *Installer) installList(f *vfs.File) error {
	list, err := share.ReadList(f, i.engine.Config.Limits)
	if err == nil && !slices.Contains(i.library.GameIDs(), list.Game) && i.library.runningAs(list.Game) == nil {
		err = fault.At(f.Shown, 0, "the list is for the game %q, which is not here", fault.Shorten(list.Game, 80))
	}
	if err == nil {
		i.browser.installList(list)
	}
	return err
}

// readDropped returns the name and content of the file to install. A folder is zipped, since Safari unpacks the zips that it downloads.
func (i *Installer) readDropped(files fs.FS, name string) (string, []byte, error) {
	dropped, err := i.engine.NewScanner([]vfs.Mount{{At: "mod", Path: name, Embedded: files}}).Scan()
	switch file, ending := dropped.Get("mod"), path.Ext(vfs.Normal(name)); {
	case err != nil:
		return "", nil, err
	case vfs.IsJunk(name):
		return "", nil, fault.At(name, 0, "a mod with the name of a hidden or backup file would be ignored; rename it")
	case file == nil:
		if most := i.engine.Config.Limits.ZipBytes; dropped.Size() > most {
			return "", nil, fault.At(name, 0, "%s", fault.OverEngineLimit("the folder is too large", "zip_bytes", most))
		}
		data, err := vfs.Zip(dropped.Sub("mod"))
		return name + ".zip", data, err
	case vfs.Misnamed(name) != "":
		return "", nil, fault.At(name, 0, "%s", vfs.RenameAdvice(name))
	case ending != ".lua" && ending != ".zip" && ending != ".toml":
		return "", nil, fault.At(name, 0, "a mod to drop here is a .lua file, a .zip, a folder or a list of mods")
	default:
		data, err := file.Bytes()
		return name, data, err
	}
}

func (i *Installer) writeMod(name string, data []byte) error {
	if err := disk.Write(filepath.Join(i.folder, name), data); err != nil {
		return fmt.Errorf("cannot install %s: %w", name, err)
	}
	i.library.forget()
	i.notices.Tell(phrase("Installed {1}", name))
	return nil
}

// Clash returns the name of the first dropped file that would replace an installed mod, or "".
func (i *Installer) Clash() string {
	if len(i.clashes) == 0 {
		return ""
	}
	return i.clashes[0].name
}

// SettleClash replaces the installed mod with the dropped one, or leaves it. A replaced file is kept as a backup.
func (i *Installer) SettleClash(replace bool) {
	if len(i.clashes) == 0 {
		return
	}
	dropped := i.clashes[0]
	i.clashes = i.clashes[1:]
	if !replace {
		return
	}
	installed := filepath.Join(i.folder, dropped.name)
	old, err := os.ReadFile(installed)
	if err == nil {
		err = disk.Write(installed+".bak", old) // a copy, so that the mod stays if the next write fails
	}
	if err == nil {
		err = i.writeMod(dropped.name, dropped.data)
	}
	if err != nil {
		i.notices.Refuse(err)
	}
}

// OpenFolder shows the mods folder in the system's file manager.
func (i *Installer) OpenFolder() {
	folder, _ := filepath.Abs(i.folder) // if this fails, so does MkdirAll
	if err := os.MkdirAll(folder, 0o755); err != nil {
		i.notices.Refuse(err)
		return
	}
	i.notices.Tell(folder)
	go func() { // some file managers do not return until they are closed
		if err := i.openFolder(folder); err != nil {
			i.notices.Warn(fmt.Errorf("cannot open %s: %w", folder, err))
		}
	}()
}
