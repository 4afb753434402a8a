package session_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"weak"

	"perigee/engine/app/testkit"
	"perigee/engine/content/asset"
	"perigee/engine/content/mesh"
	"perigee/engine/content/tilemap"
	"perigee/engine/session/session"
)

func alive[T any](pointers []weak.Pointer[T]) (count int) {
	runtime.GC()
	for _, p := range pointers {
		if p.Value() != nil {
			count++
		}
	}
	return count
}

const texturedTriangle = `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],
"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],"textures":[{"source":0}],"images":[{"uri":"a.png"}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],"bufferViews":[{"buffer":0,"byteLength":36}],
"buffers":[{"byteLength":36,"uri":"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}`

func TestWhatWasMadeFromAReplacedFileIsFreed(t *testing.T) {
	version := func(i int) testkit.Files {
		return testkit.Files{
			"a.png": testkit.PatternPNG(8, 8, uint8(i)),
			"a.tmx": fmt.Sprintf(`<map width="1" height="1" tilewidth="%d" tileheight="8"></map>`, 1+i),
		}
	}
	game := version(0)
	game["a.gltf"] = texturedTriangle
	game["main.lua"] = `define("model", "freed", { parts = { { file = "a.gltf" }, { texture = "a.png" } } })
on("start", function()
  tilemap.show("a.tmx")
  world.spawn { sprite = "a.png" }
  orbit.follow(space.set(world.spawn {}, { model = "freed" }))
end)`
	s := testkit.Start(t, game.Write(t, t.TempDir()), "", session.Options{Record: true})
	var images []weak.Pointer[asset.Image]
	var meshes []weak.Pointer[mesh.File]
	var maps []weak.Pointer[tilemap.Map]
	use := func() {
		testkit.DrawnFrame(s)
		image, imageErr := s.Now.Library.Image("a.png")
		model, modelErr := mesh.Load(s.Now.Library, "a.gltf")
		tiles, mapErr := tilemap.Load(s.Now.Library, "a.tmx")
		testkit.Must(t, errors.Join(imageErr, modelErr, mapErr))
		images = append(images, weak.Make(image))
		meshes = append(meshes, weak.Make(model))
		maps = append(maps, weak.Make(tiles))
	}
	wantOneOfEach := func() {
		t.Helper()
		if got := [3]int{alive(images), alive(meshes), alive(maps)}; got != [3]int{1, 1, 1} {
			t.Errorf("images, meshes and maps in memory: %v", got)
		}
	}
	for i := range 8 {
		version(i).Write(t, s.Path)
		s.Reload()
		testkit.Idle(t, s, 2)
		use()
	}
	wantOneOfEach()
	for s.Steps() > 2 {
		s.Rewind(3)
		use()
	}
	testkit.Idle(t, s, 1)
	images, meshes, maps = images[8:], meshes[8:], maps[8:] // the newest version may be listed twice otherwise
	use()
	wantOneOfEach()
	testkit.WantReplay(t, s, s.Recording())
}

func TestTheHistoryHoldsReplacedFilesWithinItsMemory(t *testing.T) {
	for _, ticksBetween := range []int{0, 3} { // with none, the game is paused
		root := testkit.Files{"engine.toml": "[rewind]\nmemory_mb = 1", "game/main.lua": `on("reload", function() state.n = (state.n or 0) + 1 end)`}
		project, err := household{t, root.Write(t, t.TempDir())}.project()
		testkit.Must(t, err)
		s, err := project.Start(session.Options{})
		testkit.Must(t, err)
		defer s.Close()
		var programs []weak.Pointer[session.Program]
		for i := range 30 {
			testkit.Files{"data.txt": strings.Repeat("x", 100_000+i)}.Write(t, s.Path)
			s.Reload()
			testkit.Idle(t, s, ticksBetween)
			programs = append(programs, weak.Make(s.Latest()))
		}
		if count := alive(programs); count > 7 {
			t.Errorf("%d versions of 100 KB are in memory", count)
		}
		if first, last := s.Reach(); last-first < 4*ticksBetween {
			t.Errorf("it rewinds only from %d to %d", last, first)
		}
		testkit.Idle(t, s, 1)
		testkit.WantReplay(t, s, s.Recording())
	}
}
