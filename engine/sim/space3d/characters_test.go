package space3d_test

import (
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/drawlist"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

// characters has twenty heroes in view, each of which fades to another clip twice a second.
const characters = `
define("model", "hero", { parts = { { file = "explore:hero.glb", yaw = 180 } } })
define("model", "ground", { parts = { { y = -1, w = 40, h = 1 } } })
on("start", function()
  space.set(world.spawn {}, { model = "ground", blocks = "all" })
  for i = 0, 19 do space.set(world.spawn { tags = { "hero" } }, { model = "hero", x = i % 5 * 1.5 - 3, z = -math.floor(i / 5), yaw = 40 * i }) end
  orbit.lock({ x = 0, y = 3, z = 6, look_x = 0, look_y = 1, look_z = 0 }, 0)
end)
on("update", function()
  for i, hero in ipairs(world.all("hero")) do hero.clip = (game.tick + 3 * i) % 60 < 30 and "hero.run" or "hero.wave" end
end)`

// BenchmarkTwentyCharacters is the engine's Go time for a frame: a tick, the draw list, and the skinned and projected
// triangles of the view and the moving shadows. What Ebitengine then spends on handing them to the GPU is not in it.
func BenchmarkTwentyCharacters(b *testing.B) {
	game := testkit.Files{"game.toml": `borrow = ["explore"]`, "main.lua": characters}.Write(b, b.TempDir())
	s := testkit.Start(b, game, "", session.Options{})
	var (
		list          drawlist.List
		seen, casting drawlist.Triangles
		stage         *drawlist.Stage
	)
	for b.Loop() {
		testkit.Idle(b, s, 1)
		s.Scene(0.5).Finish(&list, sim.Picture{Scale: 1, Effects: &fx.Effects{}})
		stage = list.Batches[0].Command.(*drawlist.Stage)
		seen.Project(stage, stage.Lens.Projection(list.Size, stage.Sky.FogEnd))
		casting.Cast(stage, drawlist.MovingShadows)
	}
	b.ReportMetric(float64(len(stage.Things[1].Meshes[0].Indices)/3), "triangles/character")
	b.ReportMetric(float64(len(stage.Things[1].Meshes[0].Vertices)), "vertices/character")
	b.ReportMetric(float64(len(seen.Surfaces[0].Indices)/3), "drawn/frame")
}
