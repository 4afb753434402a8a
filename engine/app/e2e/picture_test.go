package e2e_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"perigee/engine/app/testkit"
)

func TestDepthInAWindow(t *testing.T) {
	game := filepath.Join(testkit.Checkout, "engine/sim/space3d/testdata/games/space")
	for _, scale := range []float64{1, 0.5} {
		t.Run(fmt.Sprint("render scale ", scale), func(t *testing.T) {
			w := openWindow(t, folderAtScale(t, scale), "run", game)
			w.waitForColor(0x00ff00, 1000)
			shot := w.shot()
			matching := func(area image.Rectangle, color uint32) int {
				return countPixels(shot, area, func(r, g, b uint8) bool { return uint32(r)<<16|uint32(g)<<8|uint32(b) == color })
			}
			for what, want := range map[string]struct {
				area  image.Rectangle
				color uint32
			}{
				"the blue box, nearer on the left":       {image.Rect(480, 320, 637, 440), 0x0000ff},
				"the red box, nearer on the right":       {image.Rect(643, 320, 800, 440), 0xff0000},
				"a poster 2 cm before a wall, 60 m away": {image.Rect(250, 220, 345, 315), 0x00ff00},
				"a 2D entity in front of it all":         {image.Rect(634, 294, 646, 306), 0xffff00},
				"the shadow of the boxes":                {image.Rect(300, 490, 380, 495), 0x404040},
				"the sunlit floor, under the camera":     {image.Rect(0, 600, 1280, 710), 0xacacac},
			} {
				if got, all := matching(want.area, want.color), want.area.Dx()*want.area.Dy(); got != all {
					t.Errorf("%s fills %d of %d pixels; its corner is %v", what, got, all, shot.At(want.area.Min.X, want.area.Min.Y))
				}
			}
			seam := image.Rect(630, 400, 650, 401)
			if blurred := seam.Dx() - matching(seam, 0xff0000) - matching(seam, 0x0000ff); (blurred > 0) != (scale < 1) {
				t.Errorf("%d pixels of the seam are blurred", blurred)
			}
		})
	}
}

func TestAHeadlessShotReportsAnImageThatItCannotDraw(t *testing.T) {
	needDisplay(t)
	folder := testkit.Files{
		"game/a.png": testkit.PatternPNG(64, 64, 0)[:60], "game/main.lua": `on("start", function() world.spawn { sprite = "a.png" } end)`,
	}.Write(t, t.TempDir())
	testkit.Perigee(t, folder, "run", "game", "--headless", "--ticks", "2", "--shot", "shot.png").Want(t, 0, "a.png: not a whole PNG image")
}

// Before anything pushes them, the pieces of a sprite look just as it did.
func TestPiecesLookLikeTheirSprite(t *testing.T) {
	needDisplay(t)
	rock, err := os.ReadFile(filepath.Join(testkit.Checkout, "assets/harvest/iron_rock.png"))
	testkit.Must(t, err)
	shot := func(then string) image.Image {
		folder := testkit.Files{"game/rock.png": string(rock), "game/game.toml": "pixel_art = true", "game/main.lua": `on("start", function()
  world.speed = 0
  local rock = world.spawn{ x = 600, y = 500, sprite = "rock.png", scale = 10, flip_x = true, angle = 90, origin_y = 0.75 }
  ` + then + `
end)`}.Write(t, t.TempDir())
		if got := testkit.Perigee(t, folder, "run", "game", "--headless", "--ticks", "2", "--shot", "shot.png"); got.Status != 0 {
			t.Fatalf("got %+v", got)
		}
		return readShot(t, folder)
	}
	whole, pieces := shot(""), shot("physics.shatter(rock, { pieces = 12 }) rock:destroy()")
	drawn, differing := 0, 0
	for y := range whole.Bounds().Dy() {
		for x := range whole.Bounds().Dx() {
			if whole.At(x, y) != whole.At(0, 0) {
				drawn++
			}
			if whole.At(x, y) != pieces.At(x, y) {
				differing++
			}
		}
	}
	if drawn < 40_000 || differing > drawn/100 {
		t.Errorf("%d of the sprite's %d pixels differ", differing, drawn)
	}
}

// A resized window keeps the game's shape, draws it at full resolution, and maps the pointer back. An edited image shows.
func TestResizingAndReloadingAnImage(t *testing.T) {
	solid := func(c color.Color) string {
		var data bytes.Buffer
		testkit.Must(t, png.Encode(&data, &image.Paletted{Pix: make([]byte, 16), Stride: 4, Rect: image.Rect(0, 0, 4, 4), Palette: color.Palette{c}}))
		return data.String()
	}
	folder := testkit.Files{
		"game/game.toml": "width = 200\nheight = 100\nbackground = '#0000ff'", "game/assets/a.png": solid(color.RGBA{R: 255, A: 255}),
		"game/main.lua": `on("start", function() world.spawn{ sprite = "a.png", x = 50, y = 50, w = 100, h = 100 } end)
on("update", function() if input.pressed("ui_click") then print(input.pointer()) end end)`,
	}.Write(t, t.TempDir())
	w := openWindow(t, folder, "run", "game")
	w.do("windowsize", w.id, "600", "600")
	w.waitFor("a red half and a blue half between black bars", func() bool {
		shot := w.shot()
		return countPixels(shot, image.Rect(0, 150, 300, 450), func(r, g, b uint8) bool { return r == 255 && b == 0 }) == 300*300 &&
			countPixels(shot, shot.Bounds(), func(r, g, b uint8) bool { return r|g|b == 0 }) == 600*300
	})
	w.click(451, 226)
	w.waitForOutput("150\t25")
	testkit.Files{"game/assets/a.png": solid(color.RGBA{G: 255, A: 255})}.Write(t, folder)
	w.waitForColor(0x00ff00, 80000)
}

func TestASheetChoosesItsOwnFilter(t *testing.T) {
	var stripes bytes.Buffer
	testkit.Must(t, png.Encode(&stripes, &image.Paletted{Pix: []byte{0, 1}, Stride: 2, Rect: image.Rect(0, 0, 2, 1), Palette: color.Palette{color.White, color.RGBA{B: 255, A: 255}}}))
	folder := testkit.Files{"game/a.png": stripes.String(), "game/main.lua": `
define("sheet", "sharp", { image = "a.png", w = 2, h = 1, pixel_art = true })
on("start", function()
  world.spawn{ sprite = "sharp", x = 200, y = 100, w = 200, h = 100 }
  world.spawn{ sprite = "a.png", x = 200, y = 300, w = 200, h = 100 }
end)`}.Write(t, t.TempDir())
	shot := openWindow(t, folder, "run", "game").shot()
	blended := func(r, _, b uint8) bool { return b == 255 && r > 0 && r < 255 }
	if sharp, smooth := countPixels(shot, image.Rect(0, 0, 400, 200), blended), countPixels(shot, image.Rect(0, 200, 400, 400), blended); sharp > 200 || smooth < 9000 {
		t.Errorf("%d pixels of the sharp sprite are blended, and %d of the smooth one", sharp, smooth)
	}
}
