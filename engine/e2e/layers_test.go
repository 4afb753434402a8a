package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers lists the engine's packages from the bottom up. One may import those in its own row or an earlier one.
var layers = [][]string{
	{"fault", "geom", "value", "vfs", "split"},
	{"world", "event", "input", "drawlist", "text", "mod", "asset", "config", "mesh"},
	{"physics", "anim", "camera", "inventory", "space3d", "ui", "fx", "search", "steer", "tilemap", "solid"},
	{"sim"},
	{"luavm", "script", "timeline", "host", "survey", "reference", "desk"},
	{"render", "audio", "device", "watch"},
	{"cli", "window", "workbench", "export", "e2e"},
}

var onlyImportedBy = map[string][]string{
	"github.com/hajimehoshi/ebiten": slices.Concat(layers[5], layers[6]),
	"github.com/yuin/gopher-lua":    {"luavm", "script", "bindings"},
	"github.com/jakecoffman/cp":     {"physics"},
	"perigee/bindings":              {"perigee"},
}

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

func TestImportsPointDownTheLayers(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Dir = checkout
	output, err := list.Output()
	must(t, err)
	for line := range strings.Lines(string(output)) {
		imports := strings.Fields(line)
		name, inEngine := strings.CutPrefix(imports[0], "perigee/engine/")
		if name = strings.TrimPrefix(name, "perigee/"); inEngine && layerOf(name) < 0 {
			t.Errorf("%s is in no layer", name)
		}
		for _, imported := range imports[1:] {
			if other, ours := strings.CutPrefix(imported, "perigee/engine/"); inEngine && ours && layerOf(other) > layerOf(name) {
				t.Errorf("%s imports %s, which is above it", name, other)
			}
			for prefix, allowed := range onlyImportedBy {
				if strings.HasPrefix(imported, prefix) && !slices.Contains(allowed, name) {
					t.Errorf("%s may not import %s", name, imported)
				}
			}
		}
	}
}

func TestTheEngineKnowsNoGamesNouns(t *testing.T) {
	nouns := regexp.MustCompile(`(?i)paddle|\bbricks?\b|pickaxe|hatchet|healer|battle.?zone|keepsake`)
	for _, pattern := range []string{"engine/*/*.go", "bindings/*.go"} {
		paths, err := filepath.Glob(filepath.Join(checkout, pattern))
		must(t, err)
		for _, path := range paths {
			source, err := os.ReadFile(path)
			must(t, err)
			if noun := nouns.Find(source); noun != nil && !strings.HasSuffix(path, "_test.go") {
				t.Errorf("%s speaks of %q", path, noun)
			}
		}
	}
}
