package e2e_test

import (
	"image"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

// The tuning panel, inspector, console and timeline work with a real mouse and keyboard.
func TestTheWorkbenchInAWindow(t *testing.T) {
	testkit.Soak(t)
	needDisplay(t)
	// A shell with no window says where the widgets are.
	layout := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	layout.Click("Play")
	layout.Press("f2", "f4")
	layout.ClickAt("speed", 0.55)
	layout.Click("Mark start", "Mark end")
	at := func(name string, across float64) (x, y int) {
		r := layout.Widget(name).Rect
		return int(r.X + r.W*across), int(r.Center().Y)
	}
	folder := testkit.CounterGame.Write(t, t.TempDir())
	w := openWindow(t, folder, "run", "a_counter")

	w.key("F2")
	x, y := at("speed", 0.55)
	w.drag(x, y, 1275, y)
	w.click(at("Save to tuning.toml", 0.5))
	w.waitFor("the saved value", func() bool {
		return strings.Contains(testkit.ReadText(t, folder, "scripts/a_counter/tuning.toml"), "value = 600,")
	})

	w.key("F3")
	w.click(65, 386) // the game is fitted beside the panel
	w.waitFor("the frame around the chosen entity", func() bool {
		return countPixels(w.shot(), image.Rect(0, 0, 830, 720), func(r, g, b uint8) bool { return r == 0xff && g == 0xc8 && b == 0x57 }) >= 40
	})
	w.key("grave")
	w.do("type", "--delay", "60", `print("speed " .. tune.speed)`)
	w.key("Return", "Escape")
	w.waitForOutput("speed 600")

	w.key("F4")
	w.click(at("Mark start", 0.5))
	w.do("keydown", "space", "sleep", "0.6", "keyup", "space")
	w.click(at("Mark end", 0.5))
	w.click(at("loop", 0.5))
	w.waitFor("three passes", func() bool { return strings.Count(w.output(), "count 1\n") >= 3 })
	edited := strings.NewReplacer("return 1 end", "return 7 end", "state.dot.vx =", "state.dot.vy =").Replace(testkit.CounterGame["scripts/a_counter/main.lua"])
	testkit.Files{"scripts/a_counter/main.lua": edited}.Write(t, folder)
	w.waitForOutput("count 7")
	w.waitForColor(0x6fc8ff, 100) // the old path
}
