package e2e

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

// Rule 11: in a real window, the mouse drags a stack from the backpack to the hotbar.
func TestDragAStack(t *testing.T) {
	needDisplay(t)
	folder := files{"mods/porter.lua": `
on("start", function() inventory.add(game.state.player.backpack, "wood", 7) end)
on("inventory_opened", function() print("opened") end)
on("stack_moved", function(player)
  print(("backpack %d, hotbar slot 3 has %d"):format(inventory.count(player.backpack, "wood"), inventory.get(player.hotbar, 3).count))
end)
on("update", function() if ui.dragging() then print("dragging " .. ui.dragging()) end end)
`}.write(t, t.TempDir())

	// The layout is the same with no window, so that says where the slots are.
	layout := start(t, "harvest", "", session.Options{})
	idle(t, layout, 1)
	layout.Step(input.Frame{Held: []input.Held{{Action: "inventory", Strength: 255}}})
	from, to := layout.Now.Sim.UI.Target("backpack:1").Rect.Center(), layout.Now.Sim.UI.Target("hotbar:3").Rect.Center()

	w := openWindow(t, folder, "run", "harvest")
	w.do("keydown", "Tab")
	w.waitForOutput("opened")
	w.do("keyup", "Tab")
	w.moveTo(int(from.X), int(from.Y))
	w.do("mousedown", "1", "sleep", "1")
	w.moveTo(int(to.X), int(to.Y))
	w.waitForOutput("dragging backpack:1")
	w.do("mouseup", "1")
	w.waitForOutput("backpack 0, hotbar slot 3 has 7")
}

const flatShader = `//kage:unit pixels
package main

var Tint vec3
var Steps int

func Fragment(_ vec4, at vec2, color vec4) vec4 {
	return vec4(Tint.%s+vec3(0, 0, float(Steps)/255), 1)
}
`

// shaderGame is a game with a solid image, square.png, and the shader flat.kage.
func shaderGame(t *testing.T, main string) string {
	var square strings.Builder
	must(t, png.Encode(&square, image.NewGray(image.Rect(0, 0, 100, 100))))
	return files{"game/main.lua": main, "game/square.png": square.String(), "game/flat.kage": fmt.Sprintf(flatShader, "rgb")}.write(t, t.TempDir())
}

func TestShadersAreLiveAndPerEntity(t *testing.T) {
	needDisplay(t)
	folder := shaderGame(t, `on("start", function()
  world.spawn{ x = 200, y = 200, sprite = "square.png", shader = "flat.kage", uniforms = { Tint = { 1, 0, 0 } } }
  world.spawn{ x = 400, y = 200, sprite = "square.png", shader = "flat.kage", uniforms = { Tint = { 1, 1, 0 } } }
    :tween({ uniforms = { Steps = 64 } }, 0.2)
end)`)
	files{
		"mods/blue/main.lua": `on("start", function() world.spawn{ x = 600, y = 200, sprite = "square.png", shader = "own.kage", uniforms = { Steps = 99 } } end)`,
		"mods/blue/own.kage": fmt.Sprintf(flatShader, "rgb"),
	}.write(t, folder)
	w := openWindow(t, folder, "run", "game")
	w.waitForColor(0x000063, 9000)
	w.waitForColor(0xff0000, 9000)
	w.waitForColor(0xffff40, 9000)

	files{"game/flat.kage": fmt.Sprintf(flatShader, "grb")}.write(t, folder)
	w.waitForColor(0x00ff00, 9000)

	files{"game/flat.kage": fmt.Sprintf(flatShader, "nonsense")}.write(t, folder)
	w.waitForOutput("flat.kage:8: ")
	w.waitForColor(0x00ff00, 5000)

	files{"game/flat.kage": fmt.Sprintf(flatShader, "bgr")}.write(t, folder)
	w.waitForColor(0x0000ff, 9000)
}

func TestBadUniformsAreNamed(t *testing.T) {
	needDisplay(t)
	folder := shaderGame(t, `on("start", function()
  world.spawn{ x = 200, y = 200, sprite = "square.png", shader = "flat.kage", uniforms = { Tint = { 1, 0 } } }
  world.spawn{ x = 400, y = 200, sprite = "square.png", shader = "flat.kage", uniforms = { Tint = { 0, 1, 0 }, Stepz = 1 } }
end)`)
	w := openWindow(t, folder, "run", "game")
	w.waitForOutput("flat.kage:4: the uniform Tint is a vec3, which a list of 2 cannot fill")
	w.waitForOutput(`unknown uniform "Stepz"`)
	w.waitForColor(0x00ff00, 5000)
}

func TestCheckFindsABrokenShader(t *testing.T) {
	folder, good := shaderGame(t, ""), fmt.Sprintf(flatShader, "rgb")
	for _, c := range []struct{ source, want string }{
		{"\ufeff" + strings.ReplaceAll(fmt.Sprintf(flatShader, "nonsense"), "\n", "\r\n"), "flat.kage:8: "},
		{good + "func {", "flat.kage:10: "},
		{"", "flat.kage:1: "},
		{good + "const many = 1 << 30\nvar Huge [many]float", "flat.kage:11: an array in a shader may have 1024 elements"},
		{good + strings.Repeat("// and so on\n", 30_000), "flat.kage:1: a shader may have 256000 bytes"},
	} {
		files{"game/flat.kage": c.source}.write(t, folder)
		if got := perigee(t, folder, "check", "game"); got.status != 1 || !strings.Contains(got.err, c.want) {
			t.Errorf("got %+v, want %q", got, c.want)
		}
	}
}

// Before anything pushes them, the pieces of a sprite look just as it did.
func TestPiecesLookLikeTheirSprite(t *testing.T) {
	needDisplay(t)
	rock, err := os.ReadFile(filepath.Join(checkout, "assets/harvest/iron_rock.png"))
	must(t, err)
	shot := func(then string) image.Image {
		folder := files{"game/rock.png": string(rock), "game/game.toml": "pixel_art = true", "game/main.lua": `on("start", function()
  world.speed = 0
  local rock = world.spawn{ x = 600, y = 500, sprite = "rock.png", scale = 10, flip_x = true, angle = 90, origin_y = 0.75 }
  ` + then + `
end)`}.write(t, t.TempDir())
		if got := perigee(t, folder, "run", "game", "--headless", "--ticks", "2", "--shot", "shot.png"); got.status != 0 {
			t.Fatalf("got %+v", got)
		}
		file, err := os.Open(filepath.Join(folder, "shot.png"))
		must(t, err)
		defer file.Close()
		picture, err := png.Decode(file)
		must(t, err)
		return picture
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
