package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/session/session"
)

func runLuaTests(t *testing.T, project *session.Project, mod string) {
	cases, err := project.Tests(mod)
	must(t, err)
	if len(cases) == 0 && mod == "" {
		t.Fatal("there are no tests")
	}
	for _, c := range cases {
		t.Run(strings.TrimSuffix(filepath.Base(c.File), ".lua")+"/"+c.Name, func(t *testing.T) {
			t.Parallel()
			if result := c.Run(); result.Failure != nil {
				t.Fatalf("%s\n%s", result.Failure.Detail(), strings.Join(result.Printed, "\n"))
			}
		})
	}
}

// TestLua runs the Lua tests of each bundled game and its example mods, and of each small game in testdata/games.
func TestLua(t *testing.T) {
	engine := newEngine(t)
	fixtures, err := filepath.Glob("testdata/games/*")
	must(t, err)
	for _, game := range append(engine.Games(), fixtures...) {
		t.Run(filepath.Base(game), func(t *testing.T) {
			project, err := engine.Find(game, engine.ModMounts(""))
			must(t, err)
			runLuaTests(t, project, "")
			files, err := project.Scan()
			must(t, err)
			program, _ := project.Plan(files, session.Choices{})
			for _, m := range program.Mods {
				if strings.HasPrefix(m.Name, "example_") && m.Status != "other game" {
					t.Run(m.Name, func(t *testing.T) { runLuaTests(t, project, m.Name) })
				}
			}
		})
	}
}
