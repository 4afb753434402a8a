// Package bundle reads game.perigee, the file that holds an exported game.
package bundle

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Name is the file that holds an exported game. An engine that finds it beside itself plays that game.
const Name = "game.perigee"

// ManifestName is the file in a bundle that holds a Bundle's own fields.
const ManifestName = "export.json"

// The versions of a bundle. The second adds WaveMethod, and is written only for the web.
const (
	PlainFormat = 1
	Format      = 2
)

// Bundle is an exported game: a zip laid out as the engine's embedded files are.
type Bundle struct {
	Format    int    `json:"format"`
	Game      string `json:"game"`
	Workbench bool   `json:"workbench"`

	Files fs.FS  `json:"-"`
	Root  string `json:"-"` // the folder that holds its mods folder
}

// Open reads what an export wrote.
func Open(data []byte) (*Bundle, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	b := &Bundle{Files: archive}
	if err == nil {
		archive.RegisterDecompressor(WaveMethod, readWave)
		data, err = fs.ReadFile(archive, ManifestName)
	}
	if err == nil {
		err = json.Unmarshal(data, b)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: the file is damaged: %w", Name, err)
	}
	if b.Format > Format {
		return nil, fmt.Errorf("%s: it is in format %d, from a newer Perigee", Name, b.Format)
	}
	return b, nil
}

// Beside returns the exported game that this program came with, or nil.
func Beside() (*Bundle, error) {
	if data := fromPage(); data != nil {
		return Open(data)
	}
	self, err := os.Executable()
	if err != nil {
		return nil, nil
	}
	folder := filepath.Dir(self)
	places := []struct{ bundle, root string }{{".", "."}, {"../Resources", "../../.."}} // the second is inside a macOS app
	for _, place := range places {
		data, err := os.ReadFile(filepath.Join(folder, place.bundle, Name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		b, err := Open(data)
		if err == nil {
			b.Root = filepath.Join(folder, place.root)
		}
		return b, err
	}
	return nil, nil
}
