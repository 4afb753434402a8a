package testkit

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"perigee/engine/session/session"
)

// LuaTests runs the Lua tests of each small game in a folder.
func LuaTests(t *testing.T, folder string) {
	games, err := filepath.Glob(filepath.Join(folder, "*"))
	Must(t, err)
	if len(games) == 0 {
		t.Fatalf("there are no games in %s", folder)
	}
	engine := NewEngine(t)
	for _, game := range games {
		t.Run(filepath.Base(game), func(t *testing.T) {
			project, err := engine.Find(game, engine.ModMounts(""))
			Must(t, err)
			ProjectTests(t, project, "")
		})
	}
}

var seedInName = regexp.MustCompile(`\bseed (\d+)`)

// isFurtherSeed reports whether a test's name says "seed N", with an N other than 1.
func isFurtherSeed(name string) bool {
	found := seedInName.FindStringSubmatch(name)
	return found != nil && found[1] != "1"
}

// ProjectTests runs the Lua tests of a game, or of one of its mods, as parallel subtests.
// Those whose names have a further seed, or end in "(soak)", run only when CI is set.
func ProjectTests(t *testing.T, project *session.Project, mod string) {
	cases, err := project.Tests(mod)
	Must(t, err)
	if len(cases) == 0 && mod == "" {
		t.Fatal("there are no tests")
	}
	for _, c := range cases {
		t.Run(strings.TrimSuffix(filepath.Base(c.File), ".lua")+"/"+c.Name, func(t *testing.T) {
			if isFurtherSeed(c.Name) || strings.HasSuffix(c.Name, "(soak)") {
				Soak(t)
			}
			t.Parallel()
			result := c.Run()
			if result.Failure != nil {
				t.Fatalf("%s\n%s", result.Failure.Detail(), strings.Join(result.Printed, "\n"))
			}
		})
	}
}
