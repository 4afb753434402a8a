package e2e_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"perigee/engine/app/testkit"
)

func TestCutOutAndBlendedSurfaces(t *testing.T) {
	greenThenClear := image.NewNRGBA(image.Rect(0, 0, 64, 1))
	for x := range 32 {
		copy(greenThenClear.Pix[4*x:], []byte{0, 255, 0, 255})
	}
	var texture bytes.Buffer
	testkit.Must(t, png.Encode(&texture, greenThenClear))
	shot := shotOf(t, 640, 360, testkit.Files{"game/leaf.png": texture.String(), "game/main.lua": `
define("model", "all", { parts = {
  { x = -2, y = -1, w = 2, h = 2, d = 0.01, texture = "leaf.png", cutout = 0.5, glow = 1 },
  { x = 2, y = -1, w = 2, h = 2, d = 0.01, color = "#f00", alpha = 0.5, glow = 1 },
  { y = -10, z = -1, w = 30, h = 20, d = 0.1, color = "#00f", glow = 1 },
} })
on("start", function()
  space.set(world.spawn {}, { model = "all" })
  orbit.lock({ x = 0, y = 0, z = 5, look_x = 0, look_y = 0, look_z = 0 }, 0)
end)`})
	wantPatches(t, shot, map[string]patch{
		"the leaf":                   {150, 170, 20, 20, 0x00ff00, 2},
		"the wall through its hole":  {215, 170, 20, 20, 0x0000ff, 2},
		"the wall through red glass": {435, 170, 20, 20, 0x800080, 3},
	})
}
