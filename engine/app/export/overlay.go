package export

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed player.go.txt
var playerMain []byte

// overlay lays files over a checkout for one build, so that the build leaves out what an export does not need.
type overlay struct {
	checkout, scratch string
	Replace           map[string]string
}

// writeOverlay returns the file for `go build -overlay`.
func writeOverlay(checkout, scratch string, o Options) (string, error) {
	checkout, err := filepath.Abs(checkout)
	if err != nil {
		return "", err
	}
	v := &overlay{checkout, scratch, map[string]string{}}
	main := func(source []byte) []byte { // an export brings its own game
		return bytes.Replace(source, []byte("//go:embed"), []byte("//go:embed engine.toml\n//"), 1)
	}
	if o.Target == "web" && !o.Workbench {
		main = func([]byte) []byte { return playerMain }
	}
	if err := v.edit("main.go", main); err != nil {
		return "", err
	}
	if o.Target == "web" {
		if err := v.dropUnusedFaces(); err != nil {
			return "", err
		}
	}
	listing, _ := json.Marshal(v) // these types always encode
	file := filepath.Join(scratch, "overlay.json")
	return file, os.WriteFile(file, listing, 0o644)
}

func (v *overlay) edit(name string, change func([]byte) []byte) error {
	original, edited := filepath.Join(v.checkout, name), filepath.Join(v.scratch, name)
	source, err := os.ReadFile(original)
	if err != nil {
		return err
	}
	v.Replace[original] = edited
	return os.WriteFile(edited, change(source), 0o644)
}

// The last-resort font's module embeds six faces of 440 KB each, and the engine draws with one.
const (
	fontModule = "github.com/hajimehoshi/bitmapfont/v4"
	usedFace   = "face_zhhans.bin"
	fontCopy   = ".one-face"
)

// dropUnusedFaces shows the build a copy of that module with the one face. Go lays nothing over the module cache itself.
func (v *overlay) dropUnusedFaces() error {
	download := exec.Command("go", "mod", "download", "-json", fontModule)
	download.Dir = v.checkout
	output, err := download.Output()
	var module struct{ Dir string }
	if err == nil {
		err = json.Unmarshal(output, &module)
	}
	if err != nil {
		return fmt.Errorf("finding %s: %w", fontModule, err)
	}
	err = fs.WalkDir(os.DirFS(module.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		unused := strings.HasPrefix(name, "data/") && name != "data/"+usedFace
		if err == nil && !entry.IsDir() && !unused {
			v.Replace[filepath.Join(v.checkout, fontCopy, name)] = filepath.Join(module.Dir, name)
		}
		return err
	})
	if err != nil {
		return err
	}
	return v.edit("go.mod", func(source []byte) []byte { return fmt.Appendf(source, "\nreplace %s => ./%s\n", fontModule, fontCopy) })
}
