package workbench_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/shell"
	"perigee/engine/app/testkit"
	"perigee/engine/app/workbench"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

// overlayShell runs a game with the designer's tools, and no window.
type overlayShell struct{ *shell.Shell }

func openOverlayShell(t *testing.T, game string) overlayShell {
	d, err := shell.New(shell.Config{
		Engine: testkit.NewEngine(t), Out: io.Discard, Notices: shell.NewNotices(io.Discard), Speaker: testkit.Silence{}, Tools: workbench.Tools(),
		Watch: func([]string) (<-chan struct{}, func()) { return nil, func() {} },
	})
	testkit.Must(t, err)
	project, err := d.Engine.Find(game, nil)
	testkit.Must(t, err)
	testkit.Must(t, d.Play(project, session.Options{Seed: 1}))
	return overlayShell{d}
}

// tap presses a control, if one is named, with the pointer at a place. It returns the colours and texts then drawn in the game.
func (d overlayShell) tap(control string, at geom.Vec) (colors [][4]float32, texts []string) {
	for _, held := range []map[string]float64{{}, {control: 1}, {}} {
		d.Tick(input.Hardware{Held: held, X: int(at.X), Y: int(at.Y)})
	}
	first := true
	d.Draw(&drawlist.List{}, 1, func(list *drawlist.List, _ geom.Rect, _ geom.Color) {
		if !first {
			return
		}
		first = false
		for _, v := range list.Vertices {
			colors = append(colors, v.Color)
		}
		for _, batch := range list.Batches {
			if words, ok := batch.Command.(*drawlist.Text); ok {
				texts = append(texts, words.Lines[0].Text)
			}
		}
	})
	return colors, texts
}

func (d overlayShell) switchAt(t *testing.T, id string) geom.Vec {
	for _, tool := range d.Tools {
		if screen := tool.Screen(); screen != nil && screen.Target(id) != nil {
			return screen.Target(id).Rect.Center()
		}
	}
	t.Fatalf("there is no switch for %s", id)
	return geom.Vec{}
}

func TestOverlaySwitchesShowPartsAndChangeNothing(t *testing.T) {
	game := testkit.Files{"game.toml": "[actions]\nfire = [\"mouse_left\"]", "main.lua": `
		define("overlay", "nests", { color = "#123456" })
		on("start", function() world.spawn { x = 300, y = 300, body = { type = "static", w = 50, h = 50 } } end)
		on("update", function() state.fired = state.fired or input.down("fire") end)
		on("draw", function() overlay.rect("nests", 10, 10, 40, 40, "big") overlay.point("nests", 90, 90) end)`}.Write(t, t.TempDir())
	used, untouched := openOverlayShell(t, game), openOverlayShell(t, game)
	step := func(control string, at geom.Vec, wantCollision, wantNests bool) {
		t.Helper()
		colors, texts := used.tap(control, at)
		has := func(c geom.Color) bool { return slices.Contains(colors, c.Premultiplied(1)) }
		if has(0x4dff88ff) != wantCollision || has(0x123456ff) != wantNests || slices.Contains(texts, "big") != wantNests {
			t.Errorf("after %s: collision %v, nests %v, texts %v", control, has(0x4dff88ff), has(0x123456ff), texts)
		}
		if untouched.tap("", at); used.Game.Snapshot().Hash() != untouched.Game.Snapshot().Hash() {
			t.Errorf("after %s, the overlay has changed the game", control)
		}
	}
	step("", geom.Vec{}, false, false)
	step("f1", geom.Vec{}, true, true)
	step("mouse_left", used.switchAt(t, "nests"), true, false)
	step("mouse_left", used.switchAt(t, "<collision>"), false, false)
	step("mouse_left", used.switchAt(t, "nests"), false, true)
	step("f1", geom.Vec{}, false, false)
}

// Every game has the engine's switches, and the brawler adds its own.
func TestOverlayOpensInEveryGame(t *testing.T) {
	for _, game := range testkit.NewEngine(t).Games() {
		d := openOverlayShell(t, game)
		d.tap("f1", geom.Vec{})
		parts := "<collision> <bodies> <sensors> <camera>"
		if game == "brawler" {
			parts += " player_bounds hurtboxes hitboxes spawn_points battle_zones camera_ranges"
		}
		for part := range strings.FieldsSeq(parts) {
			d.switchAt(t, part)
		}
		if d.Game.Failure != nil {
			t.Errorf("%s: %s", game, d.Game.Failure.Detail())
		}
	}
}

func TestOverlaySwitchesWorkBesideTheInspector(t *testing.T) {
	d := openOverlayShell(t, testkit.Files{"main.lua": `
		define("overlay", "nests", {})
		on("draw", function() overlay.rect("nests", 10, 10, 40, 40, "big") end)`}.Write(t, t.TempDir()))
	d.tap("f3", geom.Vec{})
	if _, texts := d.tap("f1", geom.Vec{}); !slices.Contains(texts, "big") || d.switchAt(t, "nests").X > d.switchAt(t, "Tuning").X {
		t.Errorf("the part is hidden, or its switch is under the inspector: %v", texts)
	}
	if _, texts := d.tap("mouse_left", d.switchAt(t, "nests")); slices.Contains(texts, "big") {
		t.Error("the click did not reach the switch")
	}
}
