package testkit

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// Files is the content of a folder, by path.
type Files map[string]string

// Write puts the files in a folder, and returns it.
func (f Files) Write(t testing.TB, folder string) string {
	t.Helper()
	for name, content := range f {
		path := filepath.Join(folder, name)
		Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Must(t, os.WriteFile(path, []byte(content), 0o644))
	}
	return folder
}

func ModHeader(toml string) string { return "--[[mod\n" + toml + "\n]]\n" }

func Zipped(t *testing.T, content Files) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		entry, err := archive.Create(name)
		Must(t, err)
		_, err = entry.Write([]byte(content[name]))
		Must(t, err)
	}
	Must(t, archive.Close())
	return data.String()
}

// PatternPNG is a picture in which no two pixels are alike, so that any flip or offset shows.
func PatternPNG(w, h int, blue uint8) string {
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		picture.SetNRGBA(i%w, i/w, color.NRGBA{R: uint8(i % w * 255 / w), G: uint8(i / w * 255 / h), B: blue, A: 255})
	}
	var data bytes.Buffer
	png.Encode(&data, picture) // writing to memory cannot fail
	return data.String()
}

func ReadText(t testing.TB, path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	Must(t, err)
	return string(data)
}
