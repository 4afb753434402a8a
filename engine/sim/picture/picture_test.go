package picture_test

import (
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/drawlist"
	"perigee/engine/session/session"
)

func TestLua(t *testing.T) { testkit.LuaTests(t, "testdata/games") }

func start(t *testing.T, files testkit.Files) *session.Session {
	s := testkit.Start(t, files.Write(t, t.TempDir()), "", session.Options{})
	testkit.Idle(t, s, 1)
	return s
}

// pictures returns how many a frame opens, and fails if it leaves one open.
func pictures(t *testing.T, s *session.Session) (opened int) {
	depth := 0
	for _, batch := range testkit.DrawnFrame(s).Batches {
		switch batch.Command.(type) {
		case drawlist.Open:
			opened, depth = opened+1, depth+1
		case drawlist.Close:
			depth--
		}
	}
	if depth != 0 {
		t.Errorf("%d pictures are left open", depth)
	}
	return opened
}

func TestOnlyWhatIsUsedTakesAPicture(t *testing.T) {
	for use, want := range map[string]int{
		"":                                       0,
		"camera.angle = 30":                      0,
		"light.add(e, {}) light.power = 0":       0,
		"picture.filter(e, {}) e.alpha = 0":      0,
		"picture.style(e, { multiply = true })":  0,
		`light.ambient = "#888"`:                 1,
		"picture.filter(e, { bloom = 1 })":       1,
		`picture.filter(e, { layer = "front" })`: 1,
		"picture.view(e, {})":                    1,
	} {
		s := start(t, testkit.Files{"main.lua": `define("layer", "front", { order = 1 })
on("start", function() local e = world.spawn { shape = "rect", w = 9, h = 9, layer = "front" } ` + use + ` end)`})
		if got := pictures(t, s); got != want {
			t.Errorf("%q opens %d pictures, want %d", use, got, want)
		}
	}
}

func TestLayersThatTakeTurnsOpenFewPictures(t *testing.T) {
	s := start(t, testkit.Files{"game.toml": "pixel_perfect = true", "main.lua": `
define("layer", "a", { order = 1, multiply = true }) define("layer", "b", { order = 1, lit = false })
on("start", function()
  light.ambient = "#888"
  picture.filter(world.spawn {}, { vignette = 1 })
  for i = 1, 1000 do world.spawn { shape = "rect", w = 9, h = 9, layer = i % 2 == 0 and "a" or "b" } end
end)`})
	if got := pictures(t, s); got < 64 || got > 2*64 {
		t.Errorf("%d pictures", got)
	}
}

func TestDrawingShadowsChangesNothing(t *testing.T) {
	files := testkit.Files{"main.lua": `on("start", function()
  for i = 1, 40 do light.add(world.spawn { x = 300 + 9 * i, y = 300, vx = -5 * i, body = { radius = 8 } }, { shadows = true }) end
end)
on("late_update", function() world.all()[1].x = 300 + #physics.in_circle(300, 300, 50) end)`}
	drawn, undrawn := start(t, files), start(t, files)
	for range 20 {
		if calls := testkit.DrawnFrame(drawn).DrawCalls(); calls < 40 {
			t.Fatalf("%d draw calls, so there are no shadows", calls)
		}
		testkit.Idle(t, drawn, 1)
		testkit.Idle(t, undrawn, 1)
	}
	if drawn.Snapshot().Hash() != undrawn.Snapshot().Hash() {
		t.Error("the games differ")
	}
}
