package games_test

import (
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

// TestLua runs the Lua tests of scripts/lib, and of each bundled game and its example mods.
func TestLua(t *testing.T) {
	testkit.LuaTests(t, "testdata/games")
	engine := testkit.NewEngine(t)
	for _, game := range engine.Games() {
		t.Run(game, func(t *testing.T) {
			project, err := engine.Find(game, engine.ModMounts(""))
			testkit.Must(t, err)
			testkit.ProjectTests(t, project, "")
			files, err := project.Scan()
			testkit.Must(t, err)
			program, _ := project.Plan(files, session.Choices{})
			for _, m := range program.Mods {
				if strings.HasPrefix(m.Name, "example_") && m.Status != "other game" {
					t.Run(m.Name, func(t *testing.T) { testkit.ProjectTests(t, project, m.Name) })
				}
			}
		})
	}
}
