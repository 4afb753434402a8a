package shell_test

import (
	"slices"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
)

func playOnly(t *testing.T, main string) *testkit.Player {
	game := testkit.Files{"scripts/a_form/game.toml": "borrow = ['harvest']\n[actions]\njump = ['space']", "scripts/a_form/main.lua": main}
	p := testkit.OpenLauncher(t, game.Write(t, t.TempDir()))
	p.Click("Play")
	return p
}

func TestNoHotkeyFiresWhileAFieldHasTheFocus(t *testing.T) {
	p := playOnly(t, `state.name, state.jumps = "", 0
		on("ui", function() state.name = ui.text_field("Name", state.name) end)
		on("update", function() if input.pressed("jump") then state.jumps = state.jumps + 1 end end)`)
	p.Type("Ann b", "space", "grave", "f2", "f6", "f11")
	before := p.Game.Steps()
	p.Hold(10, "backspace")
	if p.Game.Steps() != before+10 || p.Preferences.Settings.Fullscreen || len(p.Notices.Messages()) > 0 {
		t.Errorf("it went from tick %d to %d, and says %q", before, p.Game.Steps(), p.Notices.Messages())
	}
	p.Type("\u4e2d", "escape")
	p.Want("{ state.name, state.jumps }", "{ \"Ann \u4e2d\", 0 }")
	if p.Paused {
		t.Error("the Esc that leaves the field pauses the game")
	}
	p.Press("escape")
	if !p.Paused {
		t.Error("the next Esc does not pause the game")
	}
}

func TestThePauseMenuWearsTheGamesTheme(t *testing.T) {
	p := playOnly(t, `
		define("font", "pixel", { file = "harvest:font.fnt", crisp = true })
		define("theme", "default", { font = "pixel", panel = "#fff0d0", text = "#101010", muted = "#202020", accent = "#303030", on_accent = "#404040" })`)
	inks := func() (colors []geom.Color, crisp bool) {
		p.Draw(&drawlist.List{}, 1, func(list *drawlist.List, _ geom.Rect, _ geom.Color) {
			for _, batch := range list.Batches {
				if words, isText := batch.Command.(*drawlist.Text); isText {
					colors, crisp = append(colors, words.Color), crisp || words.Crisp
				}
			}
		})
		return slices.Compact(slices.Sorted(slices.Values(colors))), crisp
	}
	p.Press("escape")
	if colors, crisp := inks(); !crisp || !slices.Equal(colors, []geom.Color{0x101010ff, 0x202020ff, 0x303030ff, 0x404040ff}) {
		t.Errorf("its text is in %v; in the game's font: %v", colors, crisp)
	}
	p.Click("Back to the launcher")
	if colors, crisp := inks(); crisp || slices.Contains(colors, 0x101010ff) {
		t.Error("the launcher keeps the theme after the game has closed")
	}
}
