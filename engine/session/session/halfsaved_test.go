package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

const ringing = `on("start", function() after(0.1, "ring") end) on("ring", function() state.rang = true end)`

func TestAnEmptiedFileIsHeldBack(t *testing.T) {
	files := testkit.Files{
		"game/main.lua": `require("part") ` + ringing, "game/part.lua": `on("ring", function() state.part = tune.n .. asset.text("a.txt") end)`,
		"game/tuning.toml": "n = 7", "game/game.toml": "width = 320", "game/a.txt": "text", "mods/m.lua": ringing,
	}
	for name := range files {
		for _, empty := range []string{"", "\ufeff"} {
			s, err := startIn(t, files)
			testkit.Must(t, err)
			root := filepath.Dir(s.Path)
			testkit.Idle(t, s, 1)
			testkit.Files{name: empty}.Write(t, root)
			s.Reload()
			testkit.Idle(t, s, 20)
			wantError(t, s.Rejected, filepath.Base(name)+":1: the file is empty")
			testkit.WantReplay(t, s, s.Recording())
			files.Write(t, root)
			s.Reload()
			inMod, _ := s.Eval("m", "state.rang")
			if got := testkit.Eval(t, s, "state.rang, state.part, game.width") + ", " + inMod; got != `true, "7text", 320, true` || s.Rejected != nil {
				t.Errorf("after emptying %s: %s, %v", name, got, s.Rejected)
			}
		}
	}
}

func TestAModThatIsRemovedAndComesBackEmptyKeepsItsTimers(t *testing.T) {
	m := testkit.StartModded(t, testkit.Files{"m.lua": ringing})
	testkit.Idle(t, m.Session, 1)
	testkit.Must(t, os.Remove(filepath.Join(m.ModsFolder, "m.lua")))
	m.Reload()
	m.Edit(testkit.Files{"m.lua": ""})
	testkit.Idle(t, m.Session, 70)
	m.Edit(testkit.Files{"m.lua": ringing})
	testkit.Idle(t, m.Session, 70) // the timers of an absent mod wait a second at a time
	if rang, _ := m.Eval("m", "state.rang"); rang != "true" {
		t.Error("the timer was lost")
	}
}

func TestABlankLineEmptiesAScriptOnPurpose(t *testing.T) {
	m := testkit.StartModded(t, testkit.Files{"m.lua": `wrap("gain", function() return 5 end)`})
	m.Edit(testkit.Files{"m.lua": "\n"})
	m.Want("rules.gain()", "1")
}

func TestAHalfWrittenMapIsNamed(t *testing.T) {
	files := testkit.Files{
		"game/main.lua": `on("start", function() tilemap.show("a.tmx") end)`, "game/a.png": testkit.PatternPNG(8, 8, 0),
		"game/a.tsx": `<tileset name="a" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="a.png" width="8" height="8"/></tileset>`,
		"game/a.tmx": `<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="a.tsx"/>
<layer><data encoding="csv">1</data></layer></map>`,
	}
	for _, name := range []string{"a.tmx", "a.tsx"} {
		s, err := startIn(t, files)
		testkit.Must(t, err)
		testkit.Idle(t, s, 1)
		whole := files["game/"+name]
		for length := 1; length < len(whole); length += 13 {
			testkit.Files{name: whole[:length]}.Write(t, s.Path)
			s.Reload()
			if f := s.Rejected; f == nil || filepath.Base(f.File) != name || f.Line == 0 || strings.Contains(f.Message, "saved state") {
				t.Fatalf("%d bytes of %s gave %v", length, name, f)
			}
		}
		testkit.Idle(t, s, 1)
	}
}
