package e2e_test

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

func pngOf(t *testing.T, w, h int, at func(x, y int) uint32) string {
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		c := at(i%w, i/w)
		picture.Set(i%w, i/w, color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255})
	}
	var data strings.Builder
	testkit.Must(t, png.Encode(&data, picture))
	return data.String()
}

func checkers(x, y int) uint32 { return uint32((x+y)%2) * 0xffffff }

// shotOf returns the first frame of the folder "game", in a window of some size.
func shotOf(t *testing.T, w, h int, files testkit.Files) image.Image {
	needDisplay(t)
	files["engine.toml"] = fmt.Sprintf("[window]\nwidth = %d\nheight = %d", w, h)
	folder := files.Write(t, t.TempDir())
	if got := testkit.Perigee(t, folder, "run", "game", "--headless", "--ticks", "1", "--shot", "shot.png"); got.Status != 0 || got.Err != "" {
		t.Fatalf("got %+v", got)
	}
	return readShot(t, folder)
}

// readShot decodes the shot.png that a run wrote in a folder.
func readShot(t *testing.T, folder string) image.Image {
	t.Helper()
	file, err := os.Open(filepath.Join(folder, "shot.png"))
	testkit.Must(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	testkit.Must(t, err)
	return picture
}

// patch is an area whose pixels are all within some steps of a colour.
type patch struct {
	x, y, w, h int
	color      uint32
	within     int
}

func wantPatches(t *testing.T, shot image.Image, patches map[string]patch) {
	t.Helper()
	for what, p := range patches {
		near := func(got uint8, shift int) bool {
			gap := int(got) - int(p.color>>shift&0xff)
			return max(gap, -gap) <= p.within
		}
		got := countPixels(shot, image.Rect(p.x, p.y, p.x+p.w, p.y+p.h), func(r, g, b uint8) bool { return near(r, 16) && near(g, 8) && near(b, 0) })
		if got != p.w*p.h {
			t.Errorf("%s: %d of %d pixels are %06x; the first is %v", what, got, p.w*p.h, p.color, shot.At(p.x, p.y))
		}
	}
}

const secondImageShader = `//kage:unit pixels
package main

var Gain float

func Fragment(_ vec4, at vec2) vec4 {
	return vec4(imageSrc1AtFromSrc0Pos(imageSrc0Origin()+imageSrc1Size()-0.5).rgb*Gain, 1) * imageSrc0At(at).a
}
`

func TestSpritesStylesAndViews(t *testing.T) {
	shot := shotOf(t, 400, 200, testkit.Files{
		"game/game.toml":    "width = 400\nheight = 200\npixel_art = true\nbackground = '#808080'",
		"game/checkers.png": pngOf(t, 8, 8, checkers), "game/second.kage": secondImageShader,
		"game/lines.png":  pngOf(t, 256, 256, func(x, _ int) uint32 { return uint32(max(0, 1-x%8)) * 0xffffff }),
		"game/halves.png": pngOf(t, 70, 35, func(x, _ int) uint32 { return []uint32{0xff0000, 0x00ff00}[x/35] }),
		"game/main.lua": `
define("sheet", "halves", { image = "halves.png", w = 35, h = 35 })
define("layer", "shaded", { order = 1 })
define("layer", "stain", { order = 2, multiply = true, scissor = { 0, 0, 170, 200 } })
define("layer", "icons", { order = 3, hidden = true })
local function box(x, y, fields)
  fields.x, fields.y, fields.w, fields.h, fields.shape = x, y, fields.w or 20, fields.h or 20, not fields.sprite and "rect" or nil
  return world.spawn(fields)
end
on("start", function()
  world.spawn { x = 10.5, y = 10.5, sprite = "checkers.png" }
  world.spawn { x = 30.25, y = 10.75, sprite = "checkers.png", scale = 2 }
  box(60, 20, { sprite = "lines.png", w = 30, h = 30 })
  box(100, 20, { sprite = "halves", frame = 1, w = 6, h = 6 })
  picture.style(box(20, 60, { color = "#ff8000" }), { multiply = true })
  picture.style(box(60, 60, { color = "#0000ff" }), { scissor = { 0, 0, 60, 200 } })
  picture.style(box(100, 60, { sprite = "checkers.png", shader = "second.kage", uniforms = { Gain = 1 } }), { images = { "halves.png" } })
  box(130, 60, { layer = "shaded" })
  picture.filter(world.spawn { alpha = 0.5, uniforms = { Gain = 1 } }, { layer = "shaded", shader = "second.kage", images = { "halves.png" }, uniforms = { Gain = 0 } })
  box(165, 60, { color = "#808080", layer = "stain" })
  box(170, 60, { color = "#808080", layer = "stain" })
  box(2000, 40, { color = "#ff00ff", layer = "icons" })
  box(300, 180, { color = "#ff00ff", layer = "icons" })
  box(2040, 0, { sprite = "halves.png", w = 40 })
  picture.view(world.spawn { x = 300, y = 100, w = 100, h = 100, radius = 20 }, { x = 2000, y = 0, zoom = 0.5, angle = 90, show = { "icons" }, background = "#000080" })
end)
on("draw", function() draw.rect(10, 90, 20, 20, { color = "#00ff00", multiply = true, scissor = { 0, 0, 20, 200 } }) end)`,
	})
	if gray := countPixels(shot, image.Rect(0, 0, 42, 22), func(r, _, _ uint8) bool { return r != 0 && r != 0x80 && r != 0xff }); gray > 0 {
		t.Errorf("%d pixels are blended between whole pixels", gray)
	}
	wantPatches(t, shot, map[string]patch{
		"fine lines, shrunk":                 {46, 6, 28, 28, 0x202020, 2},
		"a shrunken frame beside another":    {97, 17, 6, 6, 0x00ff00, 0},
		"a multiplied shape":                 {11, 51, 18, 18, 0x804000, 1},
		"inside a clip":                      {51, 51, 9, 18, 0x0000ff, 0},
		"outside it":                         {60, 51, 10, 18, 0x808080, 0},
		"a sprite's second image":            {91, 51, 18, 18, 0x00ff00, 0},
		"a layer's shader, at half strength": {121, 51, 18, 18, 0x80ff80, 1},
		"a layer that multiplies once":       {156, 51, 14, 18, 0x404040, 1},
		"outside its clip":                   {170, 51, 12, 18, 0x808080, 0},
		"a multiplied, clipped sketch":       {11, 91, 9, 18, 0x008000, 1},
		"the rest of it":                     {20, 91, 10, 18, 0x808080, 0},
		"a hidden layer, in a turned view":   {316, 96, 8, 8, 0xff00ff, 0},
		"that layer outside the view":        {292, 172, 16, 16, 0x808080, 0},
		"the right of a sprite in that view": {296, 71, 8, 7, 0x00ff00, 0},
		"the view's background":              {250, 110, 100, 15, 0x000080, 0},
		"its rounded corner":                 {250, 50, 4, 4, 0x808080, 0},
	})
}

func TestLightAndShadow(t *testing.T) {
	const bar = 30 // above the game, so that its picture does not start at the window's corner
	shot := shotOf(t, 400, 200+2*bar, testkit.Files{"game/game.toml": "width = 400\nheight = 200", "game/main.lua": `
define("layer", "sky", { order = -1, lit = false })
define("layer", "sparks", { order = 1, lit = false })
on("start", function()
  light.ambient = "#404040"
  world.spawn { x = 200, y = 100, w = 400, h = 200, shape = "rect", color = "#0000ff", layer = "sky" }
  world.spawn { x = 200, y = 110, w = 400, h = 180, shape = "rect", color = "#808080" }
  world.spawn { x = 390, y = 190, w = 10, h = 10, shape = "rect", color = "#ffff00", layer = "sparks" }
  light.add(world.spawn { x = 100, y = 100, body = { type = "static", radius = 5 } }, { radius = 98, falloff = 0, power = 0.75, shadows = true, size = 8 })
  world.spawn { x = 140, y = 100, body = { w = 10, h = 20 } }
  world.spawn { x = 100, y = 60, body = { w = 20, h = 10, sensor = true } }
  grid.from_text("#\n#"):place { x = 55, y = 90, size = 10 }:solid()
  light.add(world.spawn { x = 300, y = 100, flip_x = true }, { radius = 80, falloff = 0, cone = 60, color = "#ff0000", power = 1.25 })
end)`})
	wantPatches(t, shot, map[string]patch{
		"an unlit layer behind":   {0, bar + 0, 400, 18, 0x0000ff, 0},
		"an unlit layer in front": {386, bar + 186, 8, 8, 0xffff00, 0},
		"the dark":                {200, bar + 170, 150, 30, 0x202020, 2},
		"full light":              {90, bar + 120, 20, 60, 0x808080, 2},
		"behind a sensor":         {95, bar + 25, 10, 25, 0x808080, 2},
		"the body itself":         {134, bar + 96, 6, 8, 0x808080, 2},
		"the body's shadow":       {150, bar + 94, 40, 12, 0x202020, 2},
		"that shadow's soft edge": {185, bar + 124, 1, 1, 0x505050, 24},
		"the shadow of cells":     {10, bar + 94, 40, 12, 0x202020, 2},
		"a flipped cone":          {230, bar + 96, 40, 8, 0xc02020, 2},
		"behind the cone":         {304, bar + 60, 60, 80, 0x202020, 2},
	})
}

func TestLightsThatOverlapStopAtTheCeilingAndKeepTheirHue(t *testing.T) {
	shot := shotOf(t, 200, 100, testkit.Files{"game/game.toml": "width = 200\nheight = 100\nbackground = '#808080'", "game/main.lua": `
on("start", function()
  light.ambient, light.ceiling = "#402000", 1.25
  for x = 60, 100, 40 do light.add(world.spawn { x = x, y = 50 }, { radius = 40, falloff = 0, power = 0.75, color = "#ff8000" }) end
end)`})
	wantPatches(t, shot, map[string]patch{
		"the dark": {170, 10, 20, 80, 0x201000, 2}, "one light": {30, 45, 20, 10, 0x804000, 2}, "both": {75, 45, 10, 10, 0xa05000, 2},
	})
}

func TestAShotOfASmallGameIsAWholeMultipleInTheLanguageAskedFor(t *testing.T) {
	needDisplay(t)
	folder := testkit.Files{
		"game/game.toml": "width = 480\nheight = 270\npixel_perfect = true\nbackground = '#000'", "game/locale/fr.toml": `Hello = "."`,
		"game/main.lua": `on("ui", function() ui.label(tr("Hello"), { color = "#fff" }) end)`,
	}.Write(t, t.TempDir())
	ink := func(language string) int {
		testkit.Perigee(t, folder, "run", "game", "--headless", "--ticks", "1", "--shot", "shot.png", "--language", language).Want(t, 0)
		shot := readShot(t, folder)
		if size := shot.Bounds().Size(); size != image.Pt(960, 540) {
			t.Errorf("its size is %v", size)
		}
		return countPixels(shot, shot.Bounds(), func(r, _, _ uint8) bool { return r > 128 })
	}
	if english, french := ink("en"), ink("fr"); french == 0 || english < 10*french {
		t.Errorf("a word has %d pixels, and a full stop %d", english, french)
	}
	testkit.Perigee(t, folder, "run", "game", "--language", "de").Want(t, 2, `unknown language "de"`)
}

func TestPixelPerfect(t *testing.T) {
	const scale, left, top = 4, 11, 5
	shot := shotOf(t, 80*scale+2*left, 45*scale+2*top, testkit.Files{
		"game/game.toml": "width = 80\nheight = 45\npixel_perfect = true\nbackground = '#0000ff'", "game/checkers.png": pngOf(t, 8, 8, checkers),
		"game/main.lua": `
define("layer", "far", { order = -1, parallax_x = 0.5 })
on("start", function()
  camera.x = 40.5
  camera.snap()
  world.spawn { x = 10.4, y = 10.4, sprite = "checkers.png" }
  world.spawn { x = 26, y = 10, sprite = "checkers.png", angle = 30 }
  world.spawn { x = 42.3, y = 10, shape = "circle", radius = 5 }
  world.spawn { x = 10, y = 30, shape = "rect", w = 4, h = 4, color = "#ff0000", layer = "far" }
  world.spawn { x = 10, y = 40, shape = "rect", w = 4, h = 4, color = "#00ff00", screen = true }
end)`})
	// The camera is half a pixel to the right, so the world's grid is two pixels of the window to the left.
	for y := top; y < top+20*scale; y += scale {
		for x := left + scale - 2; x < left+78*scale; x += scale {
			r, g, b, _ := shot.At(x, y).RGBA()
			hard := (r|g|b)%0xffff == 0 && r%0xffff == 0
			if same := countPixels(shot, image.Rect(x, y, x+scale, y+scale), func(R, G, B uint8) bool { return R == uint8(r) && B == uint8(b) }); same != scale*scale || !hard {
				t.Fatalf("the pixel at %d, %d is not one hard block", x, y)
			}
		}
	}
	wantPatches(t, shot, map[string]patch{
		"the bar beside the game":         {0, 0, left, 45 * scale, 0, 0},
		"the game's last column":          {left + 79*scale, top, scale, 45 * scale, 0x0000ff, 0},
		"a far layer, moved half as much": {left + 8*scale - 1, top + 28*scale, 4 * scale, 4 * scale, 0xff0000, 0},
		"the HUD, which has not moved":    {left + 8*scale, top + 38*scale, 4 * scale, 4 * scale, 0x00ff00, 0},
	})
}

func TestBuiltInFilters(t *testing.T) {
	testkit.Soak(t)
	swapRedAndBlue := func(x, y int) uint32 { return uint32(x/4*85<<16 | y*85<<8 | x%4*85) }
	for filter, patches := range map[string]map[string]patch{
		"bloom = 2, bloom_threshold = 0.8": {"beside a bright thing": {111, 48, 2, 4, 0xa07040, 24}, "far from it": {0, 0, 20, 20, 0x804000, 2}},
		"vignette = 1":                     {"a corner": {0, 0, 2, 2, 0, 4}, "the middle": {115, 45, 10, 10, 0x804000, 1}, "the HUD": {190, 90, 8, 8, 0x00ff00, 0}},
		"saturation = 0, over = 'screen'":  {"the world": {0, 0, 50, 50, 0x494949, 1}, "the HUD": {190, 90, 8, 8, 0xb6b6b6, 1}},
		"brightness = 0.5, tint = '#f0f'":  {"the world": {0, 0, 50, 50, 0x400000, 1}},
		"contrast = 0":                     {"the world": {0, 0, 150, 80, 0x808080, 1}},
		"lut = 'table.png', vignette = 0 ": {"the world": {0, 0, 50, 50, 0x004080, 1}},
	} {
		t.Run(filter, func(t *testing.T) {
			wantPatches(t, shotOf(t, 200, 100, testkit.Files{
				"game/game.toml": "width = 200\nheight = 100\nbackground = '#804000'", "game/table.png": pngOf(t, 16, 4, swapRedAndBlue),
				"game/main.lua": `on("start", function()
  world.spawn { x = 100, y = 50, shape = "rect", w = 20, h = 20 }
  world.spawn { x = 194, y = 94, shape = "rect", w = 10, h = 10, color = "#00ff00", screen = true }
  picture.filter(world.spawn {}, { ` + filter + ` })
end)`}), patches)
		})
	}
}

func TestAFiltersShaderIsLiveAndThePointerFindsWholePixels(t *testing.T) {
	testkit.Soak(t)
	needDisplay(t)
	folder := shaderGame(t, `on("start", function() picture.filter(world.spawn {}, { shader = "flat.kage", uniforms = { Tint = { 1, 0, 0 } } }) end)
on("update", function() if input.pressed("ui_click") then print(input.pointer()) end end)`)
	testkit.Files{"game/game.toml": "width = 300\nheight = 150\npixel_perfect = true"}.Write(t, folder)
	w := openWindow(t, folder, "run", "game")
	w.waitForColor(0xff0000, 1200*600)
	w.click(40+4*7+1, 60+4*140+1)
	w.waitForOutput("7\t140")
	testkit.Files{"game/flat.kage": fmt.Sprintf(flatShader, "nonsense")}.Write(t, folder)
	w.waitForOutput("flat.kage:8: ")
	w.waitForColor(0xff0000, 500_000)
	testkit.Files{"game/flat.kage": fmt.Sprintf(flatShader, "grb")}.Write(t, folder)
	w.waitForColor(0x00ff00, 500_000)
}
