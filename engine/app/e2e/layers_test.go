package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

// layers are the folders of engine/, from the bottom up. A package may import its own layer and those below it.
var layers = []string{"base", "content", "sim", "lua", "session", "platform", "app"}

const testkitPath = "perigee/engine/app/testkit"

// onlyImportedBy gives the folders that may import a library.
var onlyImportedBy = map[string][]string{
	"github.com/hajimehoshi/ebiten": {"perigee/engine/platform/", "perigee/engine/app/"},
	"github.com/yuin/gopher-lua":    {"perigee/engine/lua/", "perigee/bindings/"},
	"github.com/jakecoffman/cp":     {"perigee/engine/sim/physics/"},
}

// layerOf returns the position of a package's layer, or -1 if it is in none.
func layerOf(importPath string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(importPath, "perigee/engine/"+layer+"/") })
}

func TestImportsPointDownTheLayers(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Dir = testkit.Checkout
	output, err := list.Output()
	testkit.Must(t, err)
	for line := range strings.Lines(string(output)) {
		imports := strings.Fields(line)
		name, layer := imports[0], layerOf(imports[0])
		if strings.HasPrefix(name, "perigee/engine/") && layer < 0 {
			t.Errorf("%s is in no layer", name)
		}
		for _, imported := range imports[1:] {
			if layer >= 0 && layerOf(imported) > layer {
				t.Errorf("%s imports %s, which is above it", name, imported)
			}
			if imported == "perigee/bindings" && name != "perigee" && name != testkitPath {
				t.Errorf("%s may not import the bindings", name)
			}
			if strings.HasPrefix(imported, testkitPath) && !strings.HasPrefix(name, testkitPath) {
				t.Errorf("%s imports testkit outside its tests", name)
			}
			for library, folders := range onlyImportedBy {
				allowed := slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name+"/", folder) })
				if strings.HasPrefix(imported, library) && !allowed {
					t.Errorf("%s may not import %s", name, imported)
				}
			}
		}
	}
}

func TestTheEngineKnowsNoGamesNouns(t *testing.T) {
	nouns := regexp.MustCompile(`(?i)paddle|\bbricks?\b|pickaxe|hatchet|healer|battle.?zone|keepsake`)
	for _, pattern := range []string{"engine/*/*/*.go", "bindings/*.go"} {
		paths, err := filepath.Glob(filepath.Join(testkit.Checkout, pattern))
		testkit.Must(t, err)
		for _, path := range paths {
			source, err := os.ReadFile(path)
			testkit.Must(t, err)
			if noun := nouns.Find(source); noun != nil && !strings.HasSuffix(path, "_test.go") {
				t.Errorf("%s speaks of %q", path, noun)
			}
		}
	}
}
