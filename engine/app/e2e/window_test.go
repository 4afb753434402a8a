package e2e_test

import (
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"perigee/bindings"
	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

// folderAtScale returns a folder whose home has a render scale set.
func folderAtScale(t *testing.T, scale float64) string {
	return folderWith(t, func(s *session.Settings) { s.RenderScale = scale })
}

func folderWith(t *testing.T, change func(*session.Settings)) string {
	folder := t.TempDir()
	engine, err := session.NewEngine(bindings.API(), os.DirFS(testkit.Checkout), testkit.Checkout, filepath.Join(folder, "home"))
	testkit.Must(t, err)
	settings, err := engine.Home.ReadSettings()
	testkit.Must(t, err)
	change(settings)
	testkit.Must(t, engine.Home.SyncSettings(settings))
	return folder
}

// 75 is no multiple of 30, so only a scaled move can print it.
func TestSensitivityScalesACapturedMouse(t *testing.T) {
	folder := folderWith(t, func(s *session.Settings) { s.Sensitivity = 2.5 })
	w := openWindow(t, testkit.Files{"look.lua": `
on("start", function() input.captured = true end)
on("update", function()
  if input.look() ~= 0 then print(("looked %d,%d."):format(input.look())) end
end)
`}.Write(t, folder), "run", "look.lua")
	w.waitFor("a move of 30 by -10 to be scaled", func() bool {
		w.do("mousemove_relative", "--", "30", "-10")
		return strings.Contains(w.output(), "looked 75,-25.")
	})
}

func TestTheLinuxExportStartsIntoPlayAndTakesMods(t *testing.T) {
	if needDisplay(t); runtime.GOOS != "linux" {
		t.Skip("this is not Linux")
	}
	folder, out := testkit.CounterGame.Write(t, t.TempDir()), t.TempDir()
	testkit.Perigee(t, folder, "export", "a_counter", "--target", "linux", "-o", out).Want(t, 0)
	testkit.Must(t, os.RemoveAll(folder))
	testkit.Files{"mods/five.lua": `wrap("step", function() return 5 end)`}.Write(t, out)
	w := openProgram(t, filepath.Join(out, "a_counter"), t.TempDir())
	w.key("grave", "space") // with the workbench left out, no console opens to take the key
	w.waitForOutput("count 5")
}

// The main job: from the launcher into Breakout, a brick breaks, a rule is edited, and the same rally obeys it.
func TestLauncherToLiveEdit(t *testing.T) {
	needDisplay(t)
	folder := t.TempDir()
	testkit.Must(t, os.CopyFS(filepath.Join(folder, "scripts/breakout"), os.DirFS(filepath.Join(testkit.Checkout, "scripts/breakout"))))
	testkit.Files{"mods/narrator.lua": `--[[mod
games = ["breakout"]
]]
on("start", function() print("breakout started") end)
on("phase_entered", print)
on("served", function() print("served") end)
on("brick_broken", function() print("brick broken") end)
on("paddle_hit", function(ball) print(("left at %.0f"):format(math.deg(math.atan2(ball.vx, -ball.vy)))) end)
wrap("paddle_width", function() return 880 end)
`}.Write(t, folder)

	w := openWindow(t, folder)
	w.chooseGame("breakout")
	w.waitForOutput("breakout started")
	w.key("Return")
	w.waitForOutput("PLAYING")
	w.key("space")
	w.waitForOutput("brick broken")

	path := filepath.Join(folder, "scripts/breakout/bounce.lua")
	source, err := os.ReadFile(path)
	testkit.Must(t, err)
	edited := strings.Replace(string(source), "return offset * tune.paddle.max_angle", `state.paddle.color, state.paddle.gradient = "#00ff00", nil return -37`, 1)
	testkit.Must(t, os.WriteFile(path, []byte(edited), 0o644))
	w.waitForOutput("left at -37")
	w.waitForColor(0x00ff00, 5000)
	if count := strings.Count(w.output(), "served"); count != 1 {
		t.Errorf("the ball was served %d times, so the edit did not come in the same rally", count)
	}
}

// chooseGame starts a game from the launcher's first screen, by keyboard.
func (w *xwindow) chooseGame(id string) {
	layout := testkit.OpenLauncher(w.t, w.t.TempDir())
	for _, other := range testkit.NewEngine(w.t).Games() {
		// With no GPU a frame is slow, and two presses of one key in a frame count as one.
		r := layout.Widget(other).Rect
		card := image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))
		w.waitFor("the card of "+other+" to light up", func() bool {
			return countPixels(w.shot(), card, func(r, _, b uint8) bool { return r > 0x2c && b > 0x60 }) > card.Dx()*card.Dy()/2
		})
		if other == id {
			break
		}
		w.key("Down")
	}
	w.key("Return")
}

func TestAModAndAKeyLastToTheNextRun(t *testing.T) {
	testkit.Soak(t)
	needDisplay(t)
	layout, folder := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir())), testkit.CounterGame.Write(t, t.TempDir())
	w := openWindow(t, folder)
	// A shell with no window follows along, to say where each widget is.
	click := func(names ...string) {
		for _, name := range names {
			at := layout.Widget(name).Rect.Center()
			w.click(int(at.X), int(at.Y))
			layout.Click(name)
		}
	}
	key := func(xName, control string) {
		w.key(xName)
		layout.Press(control)
	}
	click("Mods", "mod ten", "Back", "Options", "Controls", "bind add")
	key("j", "j")
	click("Back", "Back", "Play")
	key("j", "j")
	w.waitForOutput("count 10")
	key("Escape", "escape")
	click("Back to the launcher")
	resume := layout.Widget("Continue").Rect.Center()
	click("Quit")
	<-w.exited

	w = openWindow(t, folder)
	w.click(int(resume.X), int(resume.Y))
	w.key("j")
	w.waitForOutput("count 20")
}

func TestAProfileOfAWindowGivesTheTimeBetweenFrames(t *testing.T) {
	needDisplay(t)
	folder := testkit.CounterGame.Write(t, t.TempDir())
	const line = "From one frame to the next: median"
	testkit.Perigee(t, folder, "run", "a_counter", "--ticks", "60", "--profile").Want(t, 0, line)
	headless := testkit.Perigee(t, folder, "run", "a_counter", "--ticks", "60", "--profile", "--headless")
	headless.Want(t, 0, "A frame: ")
	if strings.Contains(headless.Out, line) {
		t.Errorf("a run with no window gives it too:\n%s", headless.Out)
	}
}
