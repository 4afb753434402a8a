package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The main job: from the launcher into Breakout, a brick breaks, a rule is edited, and the same rally obeys it.
func TestLauncherToLiveEdit(t *testing.T) {
	needDisplay(t)
	folder := t.TempDir()
	must(t, os.CopyFS(filepath.Join(folder, "scripts/breakout"), os.DirFS(filepath.Join(checkout, "scripts/breakout"))))
	files{"mods/narrator.lua": `--[[mod
games = ["breakout"]
]]
on("start", function() print("breakout started") end)
on("phase_entered", print)
on("served", function() print("served") end)
on("brick_broken", function() print("brick broken") end)
on("paddle_hit", function(ball) print(("left at %.0f"):format(math.deg(math.atan2(ball.vx, -ball.vy)))) end)
wrap("paddle_width", function() return 880 end)
`}.write(t, folder)

	w := openWindow(t, folder)
	w.chooseGame("breakout")
	w.waitForOutput("breakout started")
	w.key("Return")
	w.waitForOutput("PLAYING")
	w.key("space")
	w.waitForOutput("brick broken")

	path := filepath.Join(folder, "scripts/breakout/bounce.lua")
	source, err := os.ReadFile(path)
	must(t, err)
	edited := strings.Replace(string(source), "return offset * tune.paddle.max_angle", `state.paddle.color, state.paddle.gradient = "#00ff00", nil return -37`, 1)
	must(t, os.WriteFile(path, []byte(edited), 0o644))
	w.waitForOutput("left at -37")
	w.waitForColor(0x00ff00, 5000)
	if count := strings.Count(w.output(), "served"); count != 1 {
		t.Errorf("the ball was served %d times, so the edit did not come in the same rally", count)
	}
}

// chooseGame starts a game from the launcher's first screen, by keyboard.
func (w *xwindow) chooseGame(id string) {
	layout := sitDown(w.t, w.t.TempDir())
	for _, other := range newEngine(w.t).Games() {
		// With no GPU a frame is slow, and two presses of one key in a frame count as one.
		r := layout.widget(other).Rect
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
	needDisplay(t)
	layout, folder := sitDown(t, counting.write(t, t.TempDir())), counting.write(t, t.TempDir())
	w := openWindow(t, folder)
	// A desk with no window follows along, to say where each widget is.
	click := func(names ...string) {
		for _, name := range names {
			at := layout.widget(name).Rect.Center()
			w.click(int(at.X), int(at.Y))
			layout.click(name)
		}
	}
	key := func(xName, control string) {
		w.key(xName)
		layout.press(control)
	}
	click("Mods", "mod ten", "Back", "Options", "Controls", "bind add")
	key("j", "j")
	click("Back", "Back", "Play")
	key("j", "j")
	w.waitForOutput("count 10")
	key("Escape", "escape")
	click("Back to the launcher")
	resume := layout.widget("Continue").Rect.Center()
	click("Quit")
	<-w.exited

	w = openWindow(t, folder)
	w.click(int(resume.X), int(resume.Y))
	w.key("j")
	w.waitForOutput("count 20")
}

// A resized window keeps the game's shape, draws it at full resolution, and maps the pointer back. An edited image shows.
func TestResizingAndReloadingAnImage(t *testing.T) {
	solid := func(c color.Color) string {
		var data bytes.Buffer
		must(t, png.Encode(&data, &image.Paletted{Pix: make([]byte, 16), Stride: 4, Rect: image.Rect(0, 0, 4, 4), Palette: color.Palette{c}}))
		return data.String()
	}
	folder := files{
		"game/game.toml": "width = 200\nheight = 100\nbackground = '#0000ff'", "game/assets/a.png": solid(color.RGBA{R: 255, A: 255}),
		"game/main.lua": `on("start", function() world.spawn{ sprite = "a.png", x = 50, y = 50, w = 100, h = 100 } end)
on("update", function() if input.pressed("ui_click") then print(input.pointer()) end end)`,
	}.write(t, t.TempDir())
	w := openWindow(t, folder, "run", "game")
	w.do("windowsize", w.id, "600", "600")
	w.waitFor("a red half and a blue half between black bars", func() bool {
		shot := w.shot()
		return countPixels(shot, image.Rect(0, 150, 300, 450), func(r, g, b uint8) bool { return r == 255 && b == 0 }) == 300*300 &&
			countPixels(shot, shot.Bounds(), func(r, g, b uint8) bool { return r|g|b == 0 }) == 600*300
	})
	w.click(451, 226)
	w.waitForOutput("150\t25")
	files{"game/assets/a.png": solid(color.RGBA{G: 255, A: 255})}.write(t, folder)
	w.waitForColor(0x00ff00, 80000)
}

func TestASheetChoosesItsOwnFilter(t *testing.T) {
	var stripes bytes.Buffer
	must(t, png.Encode(&stripes, &image.Paletted{Pix: []byte{0, 1}, Stride: 2, Rect: image.Rect(0, 0, 2, 1), Palette: color.Palette{color.White, color.RGBA{B: 255, A: 255}}}))
	folder := files{"game/a.png": stripes.String(), "game/main.lua": `
define("sheet", "sharp", { image = "a.png", w = 2, h = 1, pixel_art = true })
on("start", function()
  world.spawn{ sprite = "sharp", x = 200, y = 100, w = 200, h = 100 }
  world.spawn{ sprite = "a.png", x = 200, y = 300, w = 200, h = 100 }
end)`}.write(t, t.TempDir())
	shot := openWindow(t, folder, "run", "game").shot()
	blended := func(r, _, b uint8) bool { return b == 255 && r > 0 && r < 255 }
	if sharp, smooth := countPixels(shot, image.Rect(0, 0, 400, 200), blended), countPixels(shot, image.Rect(0, 200, 400, 400), blended); sharp > 200 || smooth < 9000 {
		t.Errorf("%d pixels of the sharp sprite are blended, and %d of the smooth one", sharp, smooth)
	}
}
