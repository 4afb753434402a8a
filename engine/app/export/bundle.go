package export

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"perigee/engine/base/vfs"
	"perigee/engine/session/session"
)

// BundleName is the file that holds an exported game. An engine that finds it beside itself plays that game.
const BundleName = "game.perigee"

const (
	manifestName = "export.json"
	bundleFormat = 1
)

// Bundle is an exported game: a zip laid out as the engine's embedded files are.
type Bundle struct {
	Format    int    `json:"format"`
	Game      string `json:"game"`
	Workbench bool   `json:"workbench"`

	Files fs.FS  `json:"-"`
	Root  string `json:"-"` // the folder that holds its mods folder
}

func bundle(project *session.Project, program *session.Program, workbench bool) ([]byte, error) {
	launcher, err := project.Find(session.LauncherID, nil)
	if err != nil {
		return nil, err
	}
	launcherFiles, err := launcher.Scan()
	if err != nil {
		return nil, err
	}
	manifest, _ := json.Marshal(Bundle{Format: bundleFormat, Game: project.ID, Workbench: workbench}) // these types always encode
	files := map[string]*vfs.File{manifestName: vfs.NewFile("", manifest)}
	for i, f := range project.ConfigFiles {
		files[[]string{"engine.toml", session.OverridesName}[i]] = f
	}
	for id, set := range map[string]vfs.Set{project.ID: program.Files, session.LauncherID: launcherFiles} {
		for _, name := range set.Names() {
			switch top, rest, _ := strings.Cut(name, "/"); {
			case top == "game" && !strings.HasPrefix(rest, "tests/") && !strings.HasPrefix(rest, "mods/") && !insideExport(set, name):
				files["scripts/"+id+"/"+rest] = set.Get(name)
			case top == "lib":
				files["scripts/lib/"+rest] = set.Get(name)
			case top == "assets":
				files[name] = set.Get(name)
			}
		}
	}
	return vfs.Zip(vfs.NewSet(files))
}

// insideExport reports whether a file is part of an earlier export that was written into the game's own folder.
func insideExport(files vfs.Set, name string) bool {
	for folder := path.Dir(name); strings.Contains(folder, "/"); folder = path.Dir(folder) {
		if files.Get(folder+"/"+BundleName) != nil || strings.HasSuffix(folder, ".app") {
			return true
		}
	}
	return false
}

// OpenBundle reads what an export wrote.
func OpenBundle(data []byte) (*Bundle, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	b := &Bundle{Files: archive}
	if err == nil {
		data, err = fs.ReadFile(archive, manifestName)
	}
	if err == nil {
		err = json.Unmarshal(data, b)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: the file is damaged: %w", BundleName, err)
	}
	if b.Format > bundleFormat {
		return nil, fmt.Errorf("%s: it is in format %d, from a newer Perigee", BundleName, b.Format)
	}
	return b, nil
}

// Beside returns the exported game that this program came with, or nil.
func Beside() (*Bundle, error) {
	if data := fromPage(); data != nil {
		return OpenBundle(data)
	}
	self, err := os.Executable()
	if err != nil {
		return nil, nil
	}
	folder := filepath.Dir(self)
	places := []struct{ bundle, root string }{{".", "."}, {"../Resources", "../../.."}} // the second is inside a macOS app
	for _, place := range places {
		data, err := os.ReadFile(filepath.Join(folder, place.bundle, BundleName))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		b, err := OpenBundle(data)
		if err == nil {
			b.Root = filepath.Join(folder, place.root)
		}
		return b, err
	}
	return nil, nil
}
