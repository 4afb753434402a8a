package e2e_test

import (
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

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
	testkit.Must(t, png.Encode(&square, image.NewGray(image.Rect(0, 0, 100, 100))))
	return testkit.Files{"game/main.lua": main, "game/square.png": square.String(), "game/flat.kage": fmt.Sprintf(flatShader, "rgb")}.Write(t, t.TempDir())
}

func TestShadersAreLiveAndPerEntity(t *testing.T) {
	needDisplay(t)
	folder := shaderGame(t, `on("start", function()
  world.spawn{ x = 200, y = 200, sprite = "square.png", shader = "flat.kage", uniforms = { Tint = { 1, 0, 0 } } }
  world.spawn{ x = 400, y = 200, sprite = "square.png", shader = "flat.kage", uniforms = { Tint = { 1, 1, 0 } } }
    :tween({ uniforms = { Steps = 64 } }, 0.2)
end)`)
	testkit.Files{
		"mods/blue/main.lua": `on("start", function() world.spawn{ x = 600, y = 200, sprite = "square.png", shader = "own.kage", uniforms = { Steps = 99 } } end)`,
		"mods/blue/own.kage": fmt.Sprintf(flatShader, "rgb"),
	}.Write(t, folder)
	w := openWindow(t, folder, "run", "game")
	w.waitForColor(0x000063, 9000)
	w.waitForColor(0xff0000, 9000)
	w.waitForColor(0xffff40, 9000)

	testkit.Files{"game/flat.kage": fmt.Sprintf(flatShader, "grb")}.Write(t, folder)
	w.waitForColor(0x00ff00, 9000)

	testkit.Files{"game/flat.kage": fmt.Sprintf(flatShader, "nonsense")}.Write(t, folder)
	w.waitForOutput("flat.kage:8: ")
	w.waitForColor(0x00ff00, 5000)

	testkit.Files{"game/flat.kage": fmt.Sprintf(flatShader, "bgr")}.Write(t, folder)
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
		testkit.Files{"game/flat.kage": c.source}.Write(t, folder)
		if got := testkit.Perigee(t, folder, "check", "game"); got.Status != 1 || !strings.Contains(got.Err, c.want) {
			t.Errorf("got %+v, want %q", got, c.want)
		}
	}
}
