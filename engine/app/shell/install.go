package shell

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/natefinch/atomic"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/mod"
)

// Clash is a dropped mod that would replace one of the same file name. The launcher asks what to do.
type Clash struct {
	Name string
	data []byte
}

// Dropped installs the mods that were dropped on the window.
func (d *Desk) Dropped(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	for _, entry := range entries {
		err = errors.Join(err, d.install(files, entry.Name()))
	}
	if err != nil {
		d.Refuse(err)
	}
}

func (d *Desk) install(files fs.FS, name string) error {
	limits := d.Engine.Config.Limits
	name, data, err := d.readDropped(files, name)
	if err != nil {
		return err
	}
	if m := mod.Find(vfs.NewSet(map[string]*vfs.File{vfs.Normal(name): vfs.NewFile(name, data)}), limits)[0]; m.Why != nil {
		return m.Why
	}
	switch old, err := os.ReadFile(filepath.Join(d.ModFolder(), name)); {
	case err == nil && bytes.Equal(old, data):
		d.Tell(phrase("{1} is already installed", name))
	case !errors.Is(err, fs.ErrNotExist):
		d.Clashes, d.Paused = append(d.Clashes, Clash{name, data}), d.Game != nil
	default:
		return d.writeMod(name, data)
	}
	return nil
}

// readDropped returns the name and content of the file to install. A folder, as Safari makes of a download, is zipped.
func (d *Desk) readDropped(files fs.FS, name string) (string, []byte, error) {
	dropped, err := d.Engine.NewScanner([]vfs.Mount{{At: "mod", Path: name, Embedded: files}}).Scan()
	switch file, ending := dropped.Get("mod"), path.Ext(vfs.Normal(name)); {
	case err != nil:
		return "", nil, err
	case vfs.Litter(name):
		return "", nil, fault.At(name, 0, "a mod with the name of a hidden or backup file would be ignored; rename it")
	case file == nil:
		if most := d.Engine.Config.Limits.ZipBytes; dropped.Size() > most {
			return "", nil, fault.At(name, 0, "%s", fault.OverLimit("the folder is too large", "zip_bytes", most))
		}
		data, err := vfs.Zip(dropped.Sub("mod"))
		return name + ".zip", data, err
	case vfs.Misnamed(name) != "":
		return "", nil, fault.At(name, 0, "%s", vfs.Rename(name))
	case ending != ".lua" && ending != ".zip":
		return "", nil, fault.At(name, 0, "a mod to drop here is a .lua file, a .zip or a folder")
	default:
		data, err := file.Bytes()
		return name, data, err
	}
}

// ModFolder returns where mods are installed.
func (d *Desk) ModFolder() string {
	if len(d.Mods) > 0 {
		return d.Mods[len(d.Mods)-1].Path
	}
	return d.Engine.ModFolders()[0]
}

func (d *Desk) writeMod(name string, data []byte) error {
	err := os.MkdirAll(d.ModFolder(), 0o755)
	if err == nil {
		err = atomic.WriteFile(filepath.Join(d.ModFolder(), name), bytes.NewReader(data))
	}
	if err != nil {
		return fmt.Errorf("cannot install %s: %w", name, err)
	}
	d.forgetCards()
	d.Tell(phrase("Installed {1}", name))
	return nil
}

// SettleClash replaces the installed mod with the dropped one, or leaves it. A replaced file is kept as a backup.
func (d *Desk) SettleClash(replace bool) {
	if len(d.Clashes) == 0 {
		return
	}
	clash := d.Clashes[0]
	if d.Clashes = d.Clashes[1:]; !replace {
		return
	}
	installed := filepath.Join(d.ModFolder(), clash.Name)
	err := os.Rename(installed, installed+".bak")
	if err == nil {
		err = d.writeMod(clash.Name, clash.data)
	}
	if err != nil {
		d.Refuse(err)
	}
}
